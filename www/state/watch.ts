// Moving through the recursion.

import { core, pieceCount } from "../core";
import { clamp } from "../maths";
import { endsLevel, momentOf, PHASES, piecesPerSecond } from "./moment";
import type { State } from "./state";

/** A stepped piece is never slower than this, in pieces a second. */
const STEPPING_PACE = 1;

export type WatchAction =
  | { type: "toggle-play" | "next" | "back" | "start" | "end" | "next-level" | "previous-level" }
  | { type: "finish-call" | "return-to-caller" }
  | { type: "seek"; step: bigint };

export function watch(state: State, action: WatchAction): State {
  switch (action.type) {
    case "toggle-play":
      if (state.playing) return { ...state, playing: false };
      return { ...place(isFinished(state) ? seek(state, 0n) : state), playing: true, stop: null };
    case "next":
      return next({ ...state, playing: false });
    case "back":
      return back({ ...state, playing: false, phase: 1 });
    case "start":
      return seek(state, 0n);
    case "end":
      return seek(state, core.count(state.board));
    case "seek":
      return seek(state, action.step);
    case "next-level": {
      const { level, complete } = levelOf(state);
      return endOfLevel(state, complete ? level + 1 : level);
    }
    case "previous-level":
      return endOfLevel(state, levelOf(state).level - 1);
    case "finish-call":
      return runOut(state, 0);
    case "return-to-caller":
      return runOut(state, 1);
  }
}

export function isFinished({ step, board }: State): boolean {
  return step === core.count(board);
}

export function seek(state: State, step: bigint): State {
  const within = clamp(step, 0n, core.count(state.board));
  return { ...state, step: within, beat: null, stop: null, playing: false, phase: 1 };
}

/** The level of the current piece; 0 before the first. */
function levelOf(state: State): { level: number; complete: boolean } {
  const number = state.beat === null ? state.step : state.step + 1n;
  const stack = number === 0n ? [] : core.stack(state, number);
  return { level: stack.length, complete: state.beat === null && endsLevel(stack) };
}

/** Lets time pass for the piece being animated, and while playing, for those after it. */
export function advance(state: State, seconds: number): State {
  const pace = piecesPerSecond(state);
  if (!state.playing) {
    return { ...state, phase: Math.min(1, state.phase + seconds * Math.max(pace, STEPPING_PACE)) };
  }
  const phase = state.phase + seconds * pace;
  const step = state.step + BigInt(Math.floor(phase));
  return step > core.count(state.board) ? seek(state, step) : { ...state, step, phase: phase % 1 };
}

function stepsByBeat({ beat, lineByLine, order }: State): boolean {
  return beat !== null || (lineByLine && order === "depth");
}

function next(state: State): State {
  if (isFinished(state)) return { ...state, phase: 1 };
  if (!stepsByBeat(state) || state.beat === "split") return place(state);
  return { ...state, beat: state.beat === null ? "enter" : "split", phase: 1 };
}

function back(state: State): State {
  if (state.beat !== null) return { ...state, beat: state.beat === "split" ? "enter" : null };
  if (state.step === 0n) return state;
  return { ...state, step: state.step - 1n, beat: stepsByBeat(state) ? "split" : null };
}

/** Starts the next piece's animation, leaving out the beats already shown. */
function place(state: State): State {
  const phase = state.beat === null ? 0 : PHASES[state.beat === "enter" ? "split" : "place"];
  return { ...state, step: state.step + 1n, beat: null, phase };
}

function endOfLevel(state: State, level: number): State {
  return seek({ ...state, order: "level" }, pieceCount(clamp(level, 0, state.board.k)));
}

/** Runs the current call to its end, and stops `up` levels above it. */
function runOut(state: State, up: number): State {
  const { call } = momentOf({ ...state, playing: false });
  const level = call.board.level - up;
  if (state.order !== "depth" || level < 1) return state;
  const step = call.number + call.count - 1n;
  return { ...seek(state, step), stop: { step, level } };
}
