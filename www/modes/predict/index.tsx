import "../../locales/predict";
import * as calls from "../../board/calls";
import * as layers from "../../board/layers";
import type { Pen } from "../../board/pen";
import { core, ORDERS, type Order } from "../../core";
import { size } from "../../locales/numbers";
import { handClick, handHelp, handHover, handKey, handTrace, isHandShown } from "../../model/hand";
import { wholeNumber } from "../../model/link";
import { easeOut, sameSquare } from "../../model/maths";
import { isFinished, topOf } from "../../model/recursion";
import { change } from "../../model/state";
import type { Words } from "../../model/words";
import { SizeChoice } from "../../widgets/choices";
import type { Mode } from "../mode";
import { Bar, Panel } from "./Panel";
import {
  type Action,
  enter,
  figure,
  initial,
  nextStack,
  type Own,
  openLink,
  type Predict,
  runOf,
  setBoard,
  update,
} from "./rules";
import { boardOfKey, checkedRuns, keyOf, type Runs, scoreOf } from "./runs";

const ARRIVAL_SECONDS = 0.25;

export const predict: Mode<Own, Action> = {
  initial,
  update,
  enter,
  board: { of: ({ doc }) => doc.board, set: setBoard },
  link: { read: openLink },
  kept: {
    save: ({ runs, last, instead }) => ({
      runs,
      last,
      cleared: instead?.why === "undo" ? savedUndo(instead) : undefined,
    }),
    restore(saved) {
      // The runs may also be stored bare.
      const { runs = saved as Runs, last, cleared } = saved as Partial<Own> & { cleared?: Cleared };
      return {
        ...initial,
        runs: checkedRuns(runs),
        last: last && ORDERS.includes(last.order) ? last : null,
        instead: cleared ? restoredUndo(cleared) : null,
      };
    },
  },
  clock: {
    tick: (state, seconds) =>
      change(state, {
        motion: { phase: Math.min(1, state.motion.phase + seconds / ARRIVAL_SECONDS) },
      }),
  },
  input: {
    click: ({ own }, click) =>
      own.choosingDefect
        ? [{ type: "aim", to: { elbow: click.square } }, { type: "place" }]
        : handClick(own.hand, click),
    key({ own }, press) {
      if (press.ctrl && press.key === "z" && own.instead?.why === "undo")
        return { type: "instead" };
      const stopsChoosing = own.choosingDefect && press.key === "Escape";
      return stopsChoosing ? { type: "choose-defect", on: false } : handKey(own.hand, press);
    },
    help: handHelp,
  },
  hand: {
    hover: ({ own }, square) => handHover(own.hand, square),
    rotate: { type: "rotate" },
    canTrace: ({ own, doc }, square) =>
      !own.choosingDefect && core.numberAt(doc.board, square, doc.order) > doc.step,
    trace: ({ own }, to) => handTrace(own.hand, to),
  },
  screen: {
    figure,
    layer,
    options: ["numbers", "letters", "level"],
    sentence: (state, t) => ({ text: sentence(state, t) }),
    Setup: ({ state, ...rest }) => (
      <SizeChoice board={state.doc.board} most={core.limits().k} {...rest} />
    ),
    Panel,
    Bar,
  },
};

/** What "Start again" has cleared, as it is stored. */
type Cleared = { runs: Runs; key: string; order: Order; step: string };

function savedUndo({ runs, scene }: NonNullable<Own["instead"]>): Cleared {
  return { runs, key: keyOf(scene.board), order: scene.order, step: String(scene.step) };
}

function restoredUndo({ runs, key, order, step: text }: Cleared): Own["instead"] {
  const board = boardOfKey(key);
  const step = board && wholeNumber(text, 0n, core.count(board));
  if (!board || step === undefined || !ORDERS.includes(order)) return null;
  return { why: "undo", runs: checkedRuns(runs), scene: { board, order, step } };
}

function layer(pen: Pen, state: Predict): void {
  const { doc, motion } = state;
  const { hints, hand, missed } = state.own;
  if (motion.phase < 1) {
    const piece = core.piece(doc.board, doc.step, doc.order);
    layers.arrival(pen, piece, piece.level, easeOut(motion.phase));
  }
  if (hints > 0) {
    const stack = nextStack(state);
    const { board } = topOf(stack);
    calls.spotlight(pen, calls.areaOf(pen, board));
    const callers = stack.slice(0, -1).map((call) => calls.areaOf(pen, call.board));
    calls.cuts(pen, callers, 1, []);
    calls.outline(pen, calls.areaOf(pen, board));
    if (hints > 1) calls.split(pen, board);
    if (hints > 1) layers.holes(pen, [board.hole]);
  }
  if (!isHandShown(state)) return;
  if (state.own.choosingDefect) calls.outline(pen, calls.areaOf(pen, { origin: hand.elbow, k: 0 }));
  else if (!isFinished(doc))
    layers.inHand(pen, hand, missed?.gap === hand.gap && sameSquare(missed.elbow, hand.elbow));
}

function sentence(state: Predict, { predict: t, pieces, touch }: Words): string {
  const { feedback, hints, choosingDefect } = state.own;
  if (choosingDefect) return t.chooseDefect(touch);
  if (isFinished(state.doc)) {
    const { right, total } = scoreOf(runOf(state));
    return t.finished(right, total);
  }
  if (feedback === "stray") return pieces.stray;
  if (feedback !== null) return t.feedback[feedback];
  if (hints === 0) return (state.doc.step === 0n ? t.first : t.ask)(pieces.how(touch));
  return hints === 1 ? t.whereHint(size(topOf(nextStack(state)).board.k)) : t.howHint;
}
