// Solve: free play, with undo.

import { core } from "../core";
import type { Board } from "../core/types";
import { sameSquare } from "../maths";
import type { Position, Solve, State } from "./state";

export const MAX_SOLVE_K = 4;

export type SolveAction = {
  type: "place" | "remove" | "undo" | "redo" | "restart" | "assess" | "hint" | "reveal";
};

export function solve(state: State, mode: Solve, action: SolveAction): State {
  const { board, cursor } = state;
  const { placed, past, future } = mode;
  const now = { board, placed };
  const say = (feedback: Solve["feedback"]): State => ({ ...state, mode: { ...mode, feedback } });
  const move = (pieces: Position["placed"]): State =>
    go(state, { board, placed: pieces }, [...past, now], []);

  switch (action.type) {
    case "place": {
      const piece = { elbow: cursor.elbow, gap: cursor.gap };
      const by = core.obstacle(board, placed, piece);
      if (by !== null) return say({ code: "blocked", by });
      return move([...placed, piece]);
    }
    case "remove": {
      const under = core.placedAt(board, placed, cursor.elbow);
      return under ? move(placed.filter(({ elbow }) => !sameSquare(elbow, under.elbow))) : state;
    }
    case "restart":
      return placed.length > 0 ? move([]) : state;
    case "undo": {
      const last = past.at(-1);
      return last ? go(state, last, past.slice(0, -1), [now, ...future]) : state;
    }
    case "redo":
      return future[0] ? go(state, future[0], [...past, now], future.slice(1)) : state;
    default: {
      const outlook = core.outlook(board, placed);
      if (outlook.code === "stuck") return say(outlook);
      const [piece] = outlook.finish;
      if (!piece) return state;
      if (action.type === "assess") return say({ code: "open" });
      if (action.type === "reveal") return move([...placed, ...outlook.finish]);
      return { ...say({ code: "hint", piece }), cursor: { ...piece, shown: true } };
    }
  }
}

/** Takes the pieces off a board that has been replaced. Undo brings both back. */
export function leaveBoard(mode: Solve, board: Board): Solve {
  const { placed, past } = mode;
  if (placed.length === 0)
    return mode.feedback?.code === "cleared" ? mode : { ...mode, feedback: null };
  const feedback = { code: "cleared" } as const;
  return { ...mode, placed: [], past: [...past, { board, placed }], future: [], feedback };
}

function go(
  state: State,
  { board, placed }: Position,
  past: Position[],
  future: Position[],
): State {
  return { ...state, board, mode: { name: "solve", placed, past, future, feedback: null } };
}
