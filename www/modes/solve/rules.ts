// Free play, with undo.

import {
  type Board,
  core,
  type Obstacle,
  type Outlook,
  type Position,
  type Tromino,
} from "../../core";
import type { Answer, Job } from "../../core/jobs";
import { size } from "../../locales/numbers";
import type { Figure } from "../../model/figure";
import { aim, EMPTY_HAND, type Hand, type HandAction } from "../../model/hand";
import { onBoard, sameBoard, sameSquare } from "../../model/maths";
import { isFinished } from "../../model/recursion";
import { change, FIRST_DOC, type State } from "../../model/state";

type Question = "assess" | "hint" | "reveal";

export type Own = {
  now: Position;
  past: Position[];
  future: Position[];
  hand: Hand;
  /** What the student wants of the search that is under way. */
  question: Question | null;
  /** In how many ways a position can be finished, if that can be counted. */
  ways: { of: Position; count: number | undefined } | null;
  feedback:
    | { code: "blocked"; by: Obstacle }
    | { code: "open" | "cleared" }
    | { code: "stuck"; undo: number }
    | { code: "hint"; piece: Tromino }
    | null;
};

export type Solve = State<Own>;
export type Action = HandAction | { type: "remove" | "undo" | "redo" | "restart" | Question };

export const initial: Own = {
  now: { board: FIRST_DOC.board, placed: [] },
  past: [],
  future: [],
  hand: EMPTY_HAND,
  question: null,
  ways: null,
  feedback: null,
};

export function update(state: Solve, action: Action): Solve {
  const { now, past, future, hand } = state.own;
  switch (action.type) {
    case "aim":
    case "rotate":
      return aim(state, figure(state), action);
    case "place": {
      const piece = { elbow: hand.elbow, gap: hand.gap };
      const by = core.obstacle(now, piece);
      return by
        ? change(state, { own: { feedback: { code: "blocked", by } } })
        : move(state, [...now.placed, piece]);
    }
    case "remove": {
      const under = core.placedAt(now, hand.elbow);
      return under
        ? move(
            state,
            now.placed.filter(({ elbow }) => !sameSquare(elbow, under.elbow)),
          )
        : state;
    }
    case "restart":
      return now.placed.length > 0 ? move(state, []) : state;
    case "undo": {
      const last = past.at(-1);
      return last ? go(state, last, past.slice(0, -1), [now, ...future]) : state;
    }
    case "redo":
      return future[0] ? go(state, future[0], [...past, now], future.slice(1)) : state;
    default:
      return change(state, { own: { question: action.type } });
  }
}

export function job({ own: { now, question, ways } }: Solve): Job | null {
  if (question) return { name: "outlook", args: [now] };
  return ways?.of === now ? null : { name: "ways", args: [now] };
}

export function answer(state: Solve, { name, result }: Answer): Solve {
  if (name === "ways")
    return change(state, { own: { ways: { of: state.own.now, count: result } } });
  return name === "outlook" ? change(advise(state, result), { own: { question: null } }) : state;
}

function advise(state: Solve, outlook: Outlook): Solve {
  const { question, now } = state.own;
  if (outlook.code === "stuck") return change(state, { own: { feedback: outlook } });
  const [piece] = outlook.finish;
  if (!piece) return state;
  if (question === "assess") return change(state, { own: { feedback: { code: "open" } } });
  if (question === "reveal") return move(state, [...now.placed, ...outlook.finish]);
  return change(state, {
    own: { feedback: { code: "hint", piece }, hand: { ...piece, shown: true } },
  });
}

function move(state: Solve, placed: Tromino[]): Solve {
  const { now, past } = state.own;
  return go(state, { ...now, placed }, [...past, now], []);
}

function go(state: Solve, now: Position, past: Position[], future: Position[]): Solve {
  const { doc, own } = state;
  const resizedStep = isFinished(doc) ? core.count(now.board) : 0n;
  return change(state, {
    doc: { board: now.board, step: now.board.k === doc.board.k ? doc.step : resizedStep },
    own: {
      now,
      past,
      future,
      question: null,
      feedback: null,
      hand: { ...own.hand, elbow: onBoard(own.hand.elbow, now.board.k) },
    },
  });
}

/** Puts another position in place of this one, which Undo brings back if it had pieces. */
export function replace(state: Solve, position: Position): Solve {
  const { now, past, future } = state.own;
  return now.placed.length > 0
    ? go(state, position, [...past, now], [])
    : go(state, position, past, future);
}

export function setBoard(state: Solve, board: Board): Solve {
  const { now, feedback } = state.own;
  if (board.k > core.limits().solveK) return state;
  const cleared = now.placed.length > 0 || feedback?.code === "cleared";
  return change(replace(state, { board, placed: [] }), {
    own: { feedback: cleared ? { code: "cleared" } : null },
  });
}

export function enter(left: Solve): Solve {
  const state = change(left, { own: { hand: { ...left.own.hand, shown: false } } });
  const { board } = state.doc;
  const k = Math.min(board.k, core.limits().solveK);
  if (sameBoard(board, state.own.now.board)) return state;
  const fitted = setBoard(state, { k, defect: onBoard(board.defect, k) });
  return k < board.k
    ? change(fitted, { visit: { notice: (t) => t.notice.solveSize(size(k)) } })
    : fitted;
}

export function remaining({ board, placed }: Position): number {
  return Number(core.count(board)) - placed.length;
}

export function figure({ own: { now }, prefs: { theme, colour, labels } }: Solve): Figure {
  return { ...now.board, pieces: { position: now }, style: { theme, colour }, writing: labels };
}
