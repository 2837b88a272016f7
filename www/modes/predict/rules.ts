// The student places the algorithm's next piece.

import {
  type Board,
  type Call,
  core,
  type Miss,
  type Order,
  type Scene,
  type Tromino,
} from "../../core";
import { framed } from "../../model/camera";
import { type Figure, sceneFigure } from "../../model/figure";
import { aim, EMPTY_HAND, type Hand, type HandAction } from "../../model/hand";
import { onBoard, sameBoard, sizeOfK } from "../../model/maths";
import { isFinished, topOf } from "../../model/recursion";
import { change, type State } from "../../model/state";
import {
  boardOfKey,
  hasResults,
  keyOf,
  NEW_RUN,
  type Run,
  type Runs,
  record,
  runOn,
  stepOf,
} from "./runs";

export type Own = {
  runs: Runs;
  /** The run and the order of the last question. */
  last: { key: string; order: Order } | null;
  /** What Start again has cleared, or what was on screen when the student came back to their run. */
  instead: { why: "undo" | "back"; runs: Runs; scene: Scene } | null;
  hand: Hand;
  /** The last wrong try at this piece. */
  missed: Tromino | null;
  hints: 0 | 1 | 2;
  feedback: Miss | "right" | "shown" | "order" | "board" | "back" | "stray" | null;
  /** Whether the hand holds the defect, and not a piece. */
  choosingDefect: boolean;
};

export type Predict = State<Own>;
export type Action =
  | HandAction
  | { type: "reveal" | "restart" | "instead" }
  | { type: "choose-defect"; on: boolean }
  | { type: "order"; order: Order };

/** What was said about the last question does not hold for the next. */
const NEW_QUESTION = {
  instead: null,
  missed: null,
  hints: 0,
  feedback: null,
  choosingDefect: false,
} as const;

export const initial: Own = { runs: {}, last: null, hand: EMPTY_HAND, ...NEW_QUESTION };

export function runOf({ own, doc }: Predict): Run {
  return runOn(own.runs, doc.board);
}

function withRun(state: Predict, run: Run): Predict {
  // The run that was worked on last comes last.
  const { [keyOf(state.doc.board)]: _, ...others } = state.own.runs;
  const runs = { ...others, [keyOf(state.doc.board)]: run };
  return change(state, { own: { runs, instead: null } });
}

export function update(state: Predict, action: Action): Predict {
  const { doc, own } = state;
  switch (action.type) {
    case "aim":
    case "rotate":
      return aim(state, figure(state), action);
    case "restart":
      return restart(state);
    case "instead": {
      if (!own.instead) return state;
      const { runs, scene } = own.instead;
      return askAt(change(state, { doc: scene, own: { runs } }), scene.step);
    }
    case "choose-defect":
      return change(state, {
        own: {
          choosingDefect: action.on,
          hand: { ...own.hand, elbow: doc.board.defect, aimed: action.on },
        },
      });
    case "order":
      return action.order === doc.order ? state : resume(state, { order: action.order }, "order");
  }
  if (own.choosingDefect && action.type === "place") {
    const board = { ...doc.board, defect: own.hand.elbow };
    const chosen = change(state, { own: { choosingDefect: false } });
    return sameBoard(board, doc.board) ? chosen : setBoard(chosen, board);
  }
  if (isFinished(doc)) return state;
  // A hint is hidden while the defect is chosen, so it may not cost a point.
  if (own.choosingDefect && action.type !== "reveal")
    return change(state, { own: { choosingDefect: false } });
  if (action.type === "stray") return change(state, { own: { feedback: "stray" } });
  const miss = action.type === "place" ? core.miss(doc, own.hand) : undefined;
  if (action.type === "reveal") return accept(state, "shown");
  if (action.type === "place" && !miss) return accept(state, "found");
  const tried = keepPlace(withRun(state, record(runOf(state), doc, "tried")));
  if (miss) return change(tried, { own: { missed: own.hand, feedback: miss } });
  return change(tried, { own: { hints: own.hints === 0 ? 1 : 2, feedback: null } });
}

function restart(state: Predict): Predict {
  const { board, order, step } = state.doc;
  const fresh = askAt(withRun(state, NEW_RUN), 0n);
  // A second click has nothing to clear, and must leave the first one's Undo.
  const isEmpty = step === 0n && !hasResults(runOf(state));
  const undo = { why: "undo", runs: state.own.runs, scene: { board, order, step } } as const;
  return change(fresh, { own: { instead: isEmpty ? state.own.instead : undo } });
}

function accept(state: Predict, how: "found" | "shown"): Predict {
  const { doc, visit } = state;
  const next = askAt(withRun(state, record(runOf(state), doc, how)), doc.step + 1n);
  return change(keepPlace(next), {
    motion: { phase: visit.reducedMotion ? 1 : 0 },
    own: { feedback: how === "found" ? "right" : "shown" },
  });
}

/** Asks for the piece after `step`. */
function askAt(state: Predict, step: bigint): Predict {
  const { hand } = state.own;
  const { board, order } = state.doc;
  const elbow = onBoard(hand.elbow, sizeOfK(board.k));
  const last = { key: keyOf(board), order };
  return change(state, {
    doc: { step },
    motion: { phase: 1 },
    own: { ...NEW_QUESTION, last, hand: { ...hand, elbow, aimed: false, trace: [] } },
  });
}

function keepPlace(state: Predict): Predict {
  const { order, step } = state.doc;
  const run = runOf(state);
  return step === stepOf(run, order)
    ? state
    : withRun(state, { ...run, steps: { ...run.steps, [order]: String(step) } });
}

/** Goes on from where the student was on another board, or in the other order. */
function resume(
  state: Predict,
  to: { board: Board } | { order: Order },
  feedback: "board" | "order",
): Predict {
  const next = change(keepPlace(state), { doc: to });
  const asking = askAt(next, stepOf(runOf(next), next.doc.order));
  return state.doc.step > 0n ? change(asking, { own: { feedback } }) : asking;
}

/** Another size goes on with the last run of that size, wherever its defect was. */
export function setBoard(state: Predict, board: Board): Predict {
  const boards = Object.keys(keepPlace(state).own.runs).map(boardOfKey);
  const last = board.k === state.doc.board.k ? board : boards.findLast((it) => it?.k === board.k);
  return resume(state, { board: last ?? board }, "board");
}

/** A link to the empty board goes on with its run, since the score is that run's. */
export function openLink(state: Predict): Predict {
  const { doc, own } = state;
  const asking = askAt(state, doc.step || stepOf(runOf(state), doc.order));
  const canUndo = own.instead?.why === "undo" && sameBoard(own.instead.scene.board, doc.board);
  return canUndo ? change(asking, { own: { instead: own.instead } }) : asking;
}

/** Where the student was in a run that they have begun and not finished. */
function workInHand({ runs, last }: Own): Scene | null {
  const board = last && boardOfKey(last.key);
  if (!board) return null;
  const run = runOn(runs, board);
  const scene = { board, order: last.order, step: stepOf(run, last.order) };
  return hasResults(run) && !isFinished(scene) ? scene : null;
}

/** The board on screen asks for its next piece if it is part-way, and else its own run goes on. */
function offered(state: Predict): Scene {
  const { board, order, step } = state.doc;
  const isPartWay = step > 0n && !isFinished(state.doc);
  return { board, order, step: isPartWay ? step : stepOf(runOf(state), order) };
}

/** Work in hand stays as it was left. Without any, Predict takes up the other modes' board. */
export function enter(state: Predict): Predict {
  const [scene, work] = [offered(state), workInHand(state.own)];
  const isSame =
    work &&
    sameBoard(work.board, scene.board) &&
    work.order === scene.order &&
    work.step === scene.step;
  if (!work || isSame) return askAt(state, scene.step);
  return change(askAt(change(state, { doc: work }), work.step), {
    own: { feedback: "back", instead: { why: "back", runs: state.own.runs, scene } },
  });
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
  const shown = own.feedback === "shown" && { in: topOf(core.stack(doc, doc.step)).board };
  return {
    ...sceneFigure({ ...doc, step }, prefs),
    followed: framed(stack),
    newest: shown || undefined,
  };
}
