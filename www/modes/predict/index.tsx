import "./predict.css";
import * as calls from "../../board/calls";
import * as layers from "../../board/layers";
import type { Pen } from "../../board/pen";
import { core } from "../../core";
import { size } from "../../locales/numbers";
import { handHelp, handHover, handKey, isAimedAt } from "../../model/hand";
import { easeOut, sameSquare } from "../../model/maths";
import { isFinished, topOf } from "../../model/recursion";
import { change } from "../../model/state";
import type { Words } from "../../model/words";
import { SizeChoice } from "../../widgets/choices";
import { PieceBar } from "../../widgets/PieceBar";
import type { Mode } from "../mode";
import { Panel } from "./Panel";
import {
  type Action,
  enter,
  figure,
  initial,
  nextStack,
  type Own,
  type Predict,
  setBoard,
  startAt,
  update,
} from "./rules";

const ARRIVAL_SECONDS = 0.25;

export const predict: Mode<Own, Action> = {
  initial,
  update,
  enter,
  setBoard,
  readLink: (state) => startAt(state, state.doc.step),
  tick: (state, seconds) =>
    change(state, {
      motion: { phase: Math.min(1, state.motion.phase + seconds / ARRIVAL_SECONDS) },
    }),

  key: ({ own }, press) => handKey(own.hand, press),
  // A finger cannot hover, so its first tap shows the piece and its second places it.
  click: ({ own }, { square, touch }) =>
    touch && !isAimedAt(own.hand, square)
      ? [{ type: "aim", to: { elbow: square } }]
      : [{ type: "aim", to: { elbow: square } }, { type: "place" }],
  rightClick: { type: "rotate" },
  hover: ({ own }, square) => handHover(own.hand, square),
  movesDefect: () => true,

  figure,
  layer,
  sentence: (state, t) => ({ text: sentence(state, t) }),
  help: handHelp,
  Setup: ({ state, ...rest }) => (
    <SizeChoice board={state.doc.board} most={core.limits().k} {...rest} />
  ),
  Panel,
  Bar: (props) => <PieceBar {...props} done={props.state.doc.step} />,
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
    calls.dividers(pen, stack.slice(0, -1));
    calls.outline(pen, calls.areaOf(pen, board));
    if (hints > 1) calls.split(pen, board);
    if (hints > 1) layers.holes(pen, [board.hole]);
  }
  if (hand.shown && !isFinished(doc)) {
    layers.inHand(pen, hand, missed?.gap === hand.gap && sameSquare(missed.elbow, hand.elbow));
  }
}

function sentence(state: Predict, { predict: t }: Words): string {
  const { feedback, hints, score } = state.own;
  if (isFinished(state.doc)) return t.finished(score.right, score.total);
  if (feedback !== null) return t.feedback[feedback];
  if (hints === 0) return state.doc.step === 0n ? t.first : t.ask;
  return hints === 1 ? t.whereHint(size(topOf(nextStack(state)).board.k)) : t.howHint;
}
