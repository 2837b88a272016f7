// The student places the algorithm's next piece.

import { type Board, type Call, core, type Miss, type Order, type Tromino } from "../../core";
import { framed } from "../../model/camera";
import { type Figure, sceneFigure } from "../../model/figure";
import { aim, EMPTY_HAND, type Hand, type HandAction } from "../../model/hand";
import { onBoard, sameBoard } from "../../model/maths";
import { isFinished } from "../../model/recursion";
import { change, FIRST_DOC, type State } from "../../model/state";

export type Own = {
  /** The board that the score was made on. */
  board: Board;
  hand: Hand;
  /** Pieces found at the first try and without help, out of those placed. */
  score: { right: number; total: number };
  /** The last wrong try at this piece. */
  missed: Tromino | null;
  hints: 0 | 1 | 2;
  feedback: Miss | "right" | "shown" | null;
};

export type Predict = State<Own>;
export type Action =
  HandAction | { type: "hint" | "reveal" | "restart" } | { type: "order"; order: Order };

/** What was said about the last question does not hold for the next. */
const NEW_QUESTION = { missed: null, hints: 0, feedback: null } as const;

export const initial: Own = {
  board: FIRST_DOC.board,
  hand: EMPTY_HAND,
  score: { right: 0, total: 0 },
  ...NEW_QUESTION,
};

export function update(state: Predict, action: Action): Predict {
  const { doc, own } = state;
  if (action.type === "aim" || action.type === "rotate") return aim(state, figure(state), action);
  if (action.type === "restart") return startAt(state, 0n);
  if (action.type === "order")
    return change(state, { doc: { order: action.order }, own: NEW_QUESTION });
  if (isFinished(doc)) return state;
  switch (action.type) {
    case "place": {
      const miss = core.miss(doc, own.hand);
      return miss
        ? change(state, { own: { missed: own.hand, feedback: miss } })
        : accept(state, "right");
    }
    case "hint":
      return change(state, { own: { hints: own.hints === 0 ? 1 : 2, feedback: null } });
    case "reveal":
      return accept(state, "shown");
  }
}

function accept(state: Predict, feedback: "right" | "shown"): Predict {
  const { missed, hints, score, hand } = state.own;
  const unaided = feedback === "right" && !missed && hints === 0;
  return change(state, {
    doc: { step: state.doc.step + 1n },
    motion: { phase: state.visit.reducedMotion ? 1 : 0 },
    own: {
      ...NEW_QUESTION,
      feedback,
      score: { right: score.right + Number(unaided), total: score.total + 1 },
      hand: { ...hand, shown: false },
    },
  });
}

/** Starts a new score. */
export function startAt(state: Predict, step: bigint): Predict {
  const { board } = state.doc;
  const hand = { ...state.own.hand, elbow: onBoard(state.own.hand.elbow, board.k), shown: false };
  return change(state, { doc: { step }, motion: { phase: 1 }, own: { ...initial, board, hand } });
}

export function enter(state: Predict): Predict {
  const { doc, own } = state;
  if (isFinished(doc) || doc.step === 0n) return startAt(state, 0n);
  if (!sameBoard(own.board, doc.board)) return startAt(state, doc.step);
  return change(state, { own: { ...NEW_QUESTION, hand: { ...own.hand, shown: false } } });
}

export function setBoard(state: Predict, board: Board): Predict {
  const next = change(state, { doc: { board }, own: { board, ...NEW_QUESTION } });
  return board.k === state.doc.board.k ? next : startAt(next, 0n);
}

/** The calls down to the one that places the next piece. */
export function nextStack({ doc }: Predict): Call[] {
  return core.stack(doc, doc.step + 1n);
}

export function figure(state: Predict): Figure {
  const { doc, prefs, motion, own } = state;
  const step = motion.phase < 1 ? doc.step - 1n : doc.step;
  // Going to the next call before a hint would give it away.
  const waits = doc.step === 0n || isFinished(doc);
  const stack = own.hints > 0 ? nextStack(state) : waits ? [] : core.stack(doc, doc.step);
  return { ...sceneFigure({ ...doc, step }, prefs), followed: framed(stack) };
}
