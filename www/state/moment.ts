// Where the recursion stands. The board, the narration and the tabs all read it from here.

import { core, pieceCount } from "../core";
import type { Call } from "../core/types";
import type { Beat, State } from "./state";

const SECONDS_PER_PIECE = 1.6;
const SECONDS_FOR_ALL = 10;
/** Faster than this, in pieces a second, the beats cannot be followed. */
const FASTEST_BEATS = 3;
/** The phases at which a piece's second and third beats start, and the third ends. */
export const PHASES = { split: 0.2, place: 0.45, rest: 0.7 };

export type Moment = {
  kind:
    | "start"
    | Beat
    | "place"
    /** A debugger move stopped in `call`, after its own piece. */
    | "return"
    | "level-end"
    /** Playing too fast to show each piece: `call` is one that lasts long enough to see. */
    | "rush"
    | "finished";
  /** From the whole board down to `call`. */
  stack: Call[];
  call: Call;
};

export function piecesPerSecond({ speed, board, order, step }: State): number {
  if (speed !== "all") return speed / SECONDS_PER_PIECE;
  if (order === "depth") return Number(core.count(board)) / SECONDS_FOR_ALL;
  // The last level has three quarters of the pieces, but each level gets the same time.
  const level = step === 0n ? 1 : core.piece(board, step, order).level;
  return (4 ** (level - 1) * board.k) / SECONDS_FOR_ALL;
}

function isRushing(state: State): boolean {
  return state.playing && piecesPerSecond(state) > FASTEST_BEATS;
}

/** The level of the call that a debugger move stopped in, while the state is still there. */
export function stopLevel({ stop, step, beat, order }: State): number | null {
  return stop?.step === step && beat === null && order === "depth" ? stop.level : null;
}

/** Whether a call is the last on its level: in both orders, the way to it is all bottom-right. */
export function endsLevel(stack: Call[]): boolean {
  return stack.slice(1).every((call) => call.quadrant === "br");
}

/** The moment that the state comes to rest at. */
export function momentOf(state: State): Moment {
  const { step, beat, order, board } = state;
  if (beat !== null) return moment(beat, core.stack(state, step + 1n));
  if (step === 0n) return moment("start", core.stack(state, 1n));
  const stack = core.stack(state, step);
  const level = stopLevel(state);
  if (step === core.count(board)) return moment("finished", stack.slice(0, 1));
  if (level !== null) return moment("return", stack.slice(0, level));
  if (isRushing(state)) {
    const seen = piecesPerSecond(state) / 2;
    const lasting = stack.filter((call) => call.board.level === 1 || call.count >= seen);
    return moment("rush", order === "depth" ? lasting : stack);
  }
  const levelEnds = order === "level" && step === pieceCount(stack.length);
  return moment(levelEnds ? "level-end" : "place", stack);
}

/** The call that places the next piece, as it is entered. */
export function nextMoment(state: State): Moment {
  return momentOf({ ...state, beat: "enter" });
}

/** The beat that an animation has reached, or null if none is running. */
export function liveBeat(state: State): Beat | "place" | null {
  const { phase, reducedMotion, step } = state;
  if (phase >= 1 || step === 0n || reducedMotion || isRushing(state)) return null;
  return phase < PHASES.split ? "enter" : phase < PHASES.place ? "split" : "place";
}

/** The moment on screen, which trails the resting one while a piece is animated. */
export function liveMoment(state: State): Moment {
  const beat = liveBeat(state);
  return beat === null ? momentOf(state) : moment(beat, core.stack(state, state.step));
}

function moment(kind: Moment["kind"], stack: Call[]): Moment {
  const call = stack.at(-1);
  if (!call) throw new Error("BUG: a stack starts at the whole board");
  return { kind, stack, call };
}
