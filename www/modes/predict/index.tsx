import * as calls from "../../board/calls";
import * as layers from "../../board/layers";
import type { Pen } from "../../board/pen";
import { core, ORDERS } from "../../core";
import { size } from "../../locales/numbers";
import { handClick, handHelp, handHover, handKey, handTrace, isHandShown } from "../../model/hand";
import { easeOut, sameSquare } from "../../model/maths";
import { isFinished, topOf } from "../../model/recursion";
import { change } from "../../model/state";
import type { Words } from "../../model/words";
import { SizeChoice } from "../../widgets/choices";
import type { Mode } from "../mode";
import { Bar, Panel } from "./Panel";
import {
  type Action,
  askAt,
  enter,
  figure,
  initial,
  nextStack,
  type Own,
  type Predict,
  runOf,
  setBoard,
  update,
} from "./rules";
import { checkedRuns, type Runs, scoreOf } from "./runs";

const ARRIVAL_SECONDS = 0.25;

export const predict: Mode<Own, Action> = {
  initial,
  update,
  enter,
  board: { of: ({ doc }) => doc.board, set: setBoard },
  link: { read: (state) => askAt(state, state.doc.step) },
  kept: {
    save: ({ runs, last }) => ({ runs, last }),
    restore(saved) {
      // The runs may also be stored bare.
      const { runs = saved as Runs, last } = saved as Partial<Own>;
      return {
        ...initial,
        runs: checkedRuns(runs),
        last: last && ORDERS.includes(last.order) ? last : null,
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
    sentence: (state, t) => ({ text: sentence(state, t) }),
    Setup: ({ state, ...rest }) => (
      <SizeChoice board={state.doc.board} most={core.limits().k} {...rest} />
    ),
    Panel,
    Bar,
  },
};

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
