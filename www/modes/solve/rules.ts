// Free play on any small board, with undo.

import {
  type Board,
  core,
  type Obstacle,
  type Outlook,
  type Position,
  type Size,
  type Square,
  type Tromino,
} from "../../core";
import type { Answer, Job } from "../../core/jobs";
import { size } from "../../locales/numbers";
import type { Figure } from "../../model/figure";
import { aim, EMPTY_HAND, type Hand, type HandAction } from "../../model/hand";
import {
  boardOf,
  type Ground,
  groundOf,
  onBoard,
  sameBoard,
  sameSquare,
  sizeOfK,
} from "../../model/maths";
import { isFinished } from "../../model/recursion";
import { change, FIRST_DOC, type State } from "../../model/state";
import { refit, resized, samePosition, toggled } from "./position";

type Question = "assess" | "hint" | "reveal";

/** A position may have been `revealed` by the page, or `linked` to, and then it is not the student's. */
export type Stage = Position & { revealed?: boolean; linked?: boolean };

export type Own = {
  now: Stage;
  past: Stage[];
  future: Stage[];
  hand: Hand;
  /** What a click on the board does. */
  tool: "pieces" | "edit" | "map";
  /** What the student wants of the search that is under way. */
  question: Question | null;
  /** The latest answers, each with the position it is for. */
  ways: { of: Position; count: number | undefined } | null;
  homes: { of: Position; squares: Square[] } | null;
  feedback:
    | { code: "blocked"; by: Obstacle }
    | { code: "cleared" | "emptied" | "stray" }
    | { code: "hint"; piece: Tromino }
    | Outlook
    | null;
};

export type Solve = State<Own>;
export type Action =
  | HandAction
  | { type: "remove" | "undo" | "redo" | "restart" | "take-off" | Question }
  | { type: "tool"; tool: Own["tool"] }
  | { type: "resize"; size: Size }
  | { type: "edit"; square: Square };

export const initial: Own = {
  now: { ...groundOf(FIRST_DOC.board), placed: [] },
  past: [],
  future: [],
  hand: EMPTY_HAND,
  tool: "pieces",
  question: null,
  ways: null,
  homes: null,
  feedback: null,
};

export function update(state: Solve, action: Action): Solve {
  const { now, past, future, hand, tool, feedback } = state.own;
  switch (action.type) {
    case "aim":
    case "rotate":
      return aim(state, figure(state), action);
    case "place": {
      if (tool !== "pieces") return edit(state, hand.elbow);
      const removes = action.letsGo !== "drag" && core.placedAt(now, hand.elbow);
      const next = removes ? remove(state) : place(state);
      return action.letsGo && next.own.now !== now
        ? change(next, { own: { hand: { ...hand, aimed: false } } })
        : next;
    }
    case "stray":
      return change(state, { own: { feedback: { code: "stray" } } });
    case "remove":
      return tool === "pieces" ? remove(state) : state;
    case "edit":
      return edit(state, action.square);
    case "resize":
      return reshape(state, resized(now, action.size));
    case "tool":
      return change(state, { own: { tool: action.tool, feedback: null, question: null } });
    case "restart":
      return withPieces(state, []);
    case "take-off":
      return feedback?.code === "stuck"
        ? withPieces(
            state,
            now.placed.filter((_, at) => !feedback.culprits.includes(at)),
          )
        : state;
    case "undo": {
      const last = past.at(-1);
      return last ? share(go(state, last, past.slice(0, -1), [now, ...future]), now) : state;
    }
    case "redo":
      return future[0] ? share(go(state, future[0], [...past, now], future.slice(1)), now) : state;
    case "assess":
    case "hint":
    case "reveal":
      return change(state, { own: { question: action.type, tool: "pieces" } });
  }
}

function place(state: Solve): Solve {
  const { now, hand } = state.own;
  const piece = { elbow: hand.elbow, gap: hand.gap };
  const by = core.obstacle(now, piece);
  return by
    ? change(state, { own: { feedback: { code: "blocked", by } } })
    : withPieces(state, [...now.placed, piece]);
}

function remove(state: Solve): Solve {
  const { now, hand } = state.own;
  const under = core.placedAt(now, hand.elbow);
  return under
    ? withPieces(
        state,
        now.placed.filter(({ elbow }) => !sameSquare(elbow, under.elbow)),
      )
    : state;
}

/**
 * On the map, a single defect moves. Otherwise the square is removed or brought back. The map is of
 * the empty board, and so is what a click on it gives.
 */
function edit(state: Solve, square: Square): Solve {
  const { now, tool } = state.own;
  if (tool === "edit") return reshape(state, toggled(now, square));
  const ground =
    now.defects.length === 1 ? { size: now.size, defects: [square] } : toggled(now, square);
  const feedback = now.placed.length > 0 ? ({ code: "emptied" } as const) : null;
  const emptied = share(moveTo(state, { ...ground, placed: [] }), now);
  return change(emptied, { own: { tool: "pieces", feedback } });
}

function reshape(state: Solve, ground: Ground): Solve {
  const { now } = state.own;
  const next = share(moveTo(state, refit(now, ground)), now);
  const lost = next.own.now.placed.length < now.placed.length;
  return lost ? change(next, { own: { feedback: { code: "cleared" } } }) : next;
}

/**
 * A board that the student changes to is the other modes' as well, if the recursion can take it.
 * They keep one that is too large for Solve, since Undo could not bring it back.
 */
function share(state: Solve, before: Position): Solve {
  const { doc } = state;
  const [was, board] = [boardOf(before), boardOf(state.own.now)];
  if (!board || (was && sameBoard(was, board)) || doc.board.k > largestK()) return state;
  const resizedStep = isFinished(doc) ? core.count(board) : 0n;
  return change(state, { doc: { board, step: board.k === doc.board.k ? doc.step : resizedStep } });
}

export function setBoard(state: Solve, board: Board): Solve {
  return board.k > largestK() ? state : reshape(state, groundOf(board));
}

export function largestK(): number {
  return Math.log2(core.limits().solveSide);
}

function withPieces(state: Solve, placed: Tromino[], revealed?: boolean): Solve {
  const { size, defects } = state.own.now;
  return moveTo(state, { size, defects, placed, revealed });
}

/** Goes to a position that Undo can come back from. */
export function moveTo(state: Solve, position: Stage): Solve {
  const { now, past } = state.own;
  return samePosition(now, position) ? state : go(state, position, [...past, now], []);
}

function go(state: Solve, now: Stage, past: Stage[], future: Stage[]): Solve {
  const hand = { ...state.own.hand, elbow: onBoard(state.own.hand.elbow, now.size) };
  return change(state, { own: { now, past, future, hand, question: null, feedback: null } });
}

/** Whether the student has pieces down, or a board of their own making. */
function hasWork({ now }: Own): boolean {
  return now.placed.length > 0 || !boardOf(now);
}

/** Shows a position that comes from outside. Undo brings back any work that it replaces. */
export function open(state: Solve, position: Stage): Solve {
  const { own } = state;
  const calm = change(state, { own: { tool: "pieces", hand: { ...own.hand, aimed: false } } });
  if (hasWork(own) || samePosition(own.now, position)) return moveTo(calm, position);
  return go(calm, position, own.past, own.future);
}

/** Work in hand stays as it was left. Without any, Solve takes up the other modes' board. */
export function enter(state: Solve): Solve {
  if (hasWork(state.own)) return open(state, state.own.now);
  const { board } = state.doc;
  const k = Math.min(board.k, largestK());
  const fitted = open(state, { ...resized(groundOf(board), sizeOfK(k)), placed: [] });
  return k < board.k
    ? change(fitted, { visit: { notice: (t) => t.notice.solveSize(size(k)) } })
    : fitted;
}

export function job({ own: { now, question, tool, ways, homes } }: Solve): Job | null {
  if (question) return { name: "outlook", args: [now] };
  if (tool === "map" && homes?.of !== now) return { name: "homes", args: [now] };
  return ways?.of === now ? null : { name: "ways", args: [now] };
}

export function answer(state: Solve, { name, result }: Answer): Solve {
  const of = state.own.now;
  if (name === "ways") return change(state, { own: { ways: { of, count: result } } });
  if (name === "homes") return change(state, { own: { homes: { of, squares: result } } });
  return name === "outlook" ? change(advise(state, result), { own: { question: null } }) : state;
}

function advise(state: Solve, outlook: Outlook): Solve {
  const { question, now, hand } = state.own;
  if (outlook.code !== "open" || question === "assess")
    return change(state, { own: { feedback: outlook } });
  const [piece] = outlook.finish;
  if (!piece) return state;
  if (question === "reveal") return withPieces(state, [...now.placed, ...outlook.finish], true);
  return change(state, {
    own: { feedback: { code: "hint", piece }, hand: { ...hand, ...piece, aimed: true } },
  });
}

export function figure({ own: { now, tool }, prefs }: Solve): Figure {
  const position = tool === "map" ? { ...now, placed: [] } : now;
  return {
    size: now.size,
    defects: now.defects,
    pieces: { position },
    style: prefs,
    writing: prefs.labels,
  };
}
