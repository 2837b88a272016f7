// Where the recursion stands. The board, the narration and the tabs all read it from here.

import { type Call, core, pieceCount } from "../../core";
import { topOf } from "../../model/recursion";
import type { Beat, Watch } from "./state";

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

export function piecesPerSecond({ own: { speed }, doc: { board, order, step } }: Watch): number {
  if (speed !== "all") return speed / SECONDS_PER_PIECE;
  if (order === "depth") return Number(core.count(board)) / SECONDS_FOR_ALL;
  // The last level has three quarters of the pieces, but each level gets the same time.
  const level = step === 0n ? 1 : core.piece(board, step, order).level;
  return (4 ** (level - 1) * board.k) / SECONDS_FOR_ALL;
}

function isRushing(state: Watch): boolean {
  return state.own.playing && piecesPerSecond(state) > FASTEST_BEATS;
}

/** The level of the call that a debugger move stopped in, while the state is still there. */
export function stopLevel({ own: { stop, beat }, doc: { step, order } }: Watch): number | null {
  return stop?.step === step && beat === null && order === "depth" ? stop.level : null;
}

/** Whether a call is the last on its level: in both orders, the way to it is all bottom-right. */
export function endsLevel(stack: Call[]): boolean {
  return stack.slice(1).every((call) => call.quadrant === "br");
}

/** The moment that the state comes to rest at. */
export function momentOf(state: Watch): Moment {
  const { step, order, board } = state.doc;
  const { beat } = state.own;
  if (beat !== null) return moment(beat, core.stack(state.doc, step + 1n));
  if (step === 0n) return moment("start", core.stack(state.doc, 1n));
  const stack = core.stack(state.doc, step);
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

/** The beat that an animation has reached, or null if none is running. */
export function liveBeat(state: Watch): Beat | "place" | null {
  const { phase } = state.motion;
  if (phase >= 1 || state.doc.step === 0n || state.visit.reducedMotion || isRushing(state))
    return null;
  return phase < PHASES.split ? "enter" : phase < PHASES.place ? "split" : "place";
}

/** The moment on screen, which trails the resting one while a piece is animated. */
export function liveMoment(state: Watch): Moment {
  const { doc, own } = state;
  return own.arriving ? moment(own.arriving, core.stack(doc, doc.step)) : momentOf(state);
}

/** The level on show; 0 before the first piece. */
export function shownLevel({ kind, call }: Moment): number {
  return kind === "start" ? 0 : kind === "finished" ? call.board.k : call.board.level;
}

function moment(kind: Moment["kind"], stack: Call[]): Moment {
  return { kind, stack, call: topOf(stack) };
}
