// Moving through the recursion.

import { type Board, core, pieceCount } from "../../core";
import { clamp } from "../../model/maths";
import { isFinished } from "../../model/recursion";
import { change } from "../../model/state";
import { endsLevel, liveBeat, momentOf, PHASES, piecesPerSecond } from "./moment";
import type { Action, Watch } from "./state";

/** A stepped piece is never slower than this, in pieces a second. */
const STEPPING_PACE = 1;

export function update(state: Watch, action: Action): Watch {
  return animated(apply(state, action));
}

function animated(state: Watch): Watch {
  return change(state, { own: { arriving: liveBeat(state) } });
}

function apply(state: Watch, action: Action): Watch {
  const { doc, own } = state;
  const paused = change(state, { own: { playing: false } });
  switch (action.type) {
    case "toggle-play":
      if (own.playing) return paused;
      return change(startPiece(isFinished(doc) ? seek(state, 0n) : state), {
        own: { playing: true, stop: null },
      });
    case "next":
      return next(paused);
    case "back":
      return back(change(paused, { motion: { phase: 1 } }));
    case "start":
      return seek(state, 0n);
    case "end":
      return seek(state, core.count(doc.board));
    case "seek":
      return seek(state, action.step);
    case "next-level": {
      const { level, complete } = levelOf(state);
      return endOfLevel(state, complete ? level + 1 : level);
    }
    case "previous-level":
      return endOfLevel(state, levelOf(state).level - 1);
    case "finish-call":
      return finishCall(paused, 0);
    case "return-to-caller":
      return finishCall(paused, 1);
    case "order":
      return change(state, {
        doc: { order: action.order },
        own: { beat: null, stop: null },
        motion: { phase: 1 },
      });
    case "line-by-line":
      return change(state, { own: { lineByLine: action.on, beat: action.on ? own.beat : null } });
    case "set":
      return change(state, { own: { pointed: null, ...action.to } });
  }
}

export function seek(state: Watch, step: bigint): Watch {
  return change(state, {
    doc: { step: clamp(step, 0n, core.count(state.doc.board)) },
    own: { beat: null, stop: null, arriving: null, playing: false },
    motion: { phase: 1 },
  });
}

/** Moving the defect keeps the step. Another size starts over, unless the board was finished. */
export function setBoard(state: Watch, board: Board): Watch {
  const next = change(state, { doc: { board } });
  if (board.k === state.doc.board.k) return next;
  return seek(next, isFinished(state.doc) ? core.count(board) : 0n);
}

/** The level of the current piece; 0 before the first. */
function levelOf({ doc, own }: Watch): { level: number; complete: boolean } {
  const number = own.beat === null ? doc.step : doc.step + 1n;
  const stack = number === 0n ? [] : core.stack(doc, number);
  return { level: stack.length, complete: own.beat === null && endsLevel(stack) };
}

/** Lets time pass for the piece being animated, and while playing, for those after it. */
export function tick(state: Watch, seconds: number): Watch {
  const { playing } = state.own;
  const phase =
    state.motion.phase + seconds * Math.max(piecesPerSecond(state), playing ? 0 : STEPPING_PACE);
  if (!playing) return animated(change(state, { motion: { phase: Math.min(phase, 1) } }));
  const step = state.doc.step + BigInt(Math.floor(phase));
  if (step > core.count(state.doc.board)) return seek(state, step);
  return animated(change(state, { doc: { step }, motion: { phase: phase % 1 } }));
}

function stepsByBeat({ own, doc }: Watch): boolean {
  return own.beat !== null || (own.lineByLine && doc.order === "depth");
}

function next(state: Watch): Watch {
  const { beat } = state.own;
  if (isFinished(state.doc)) return change(state, { motion: { phase: 1 } });
  if (!stepsByBeat(state) || beat === "split") return startPiece(state);
  return change(state, { own: { beat: beat === null ? "enter" : "split" }, motion: { phase: 1 } });
}

function back(state: Watch): Watch {
  const { doc, own } = state;
  if (own.beat !== null)
    return change(state, { own: { beat: own.beat === "split" ? "enter" : null } });
  if (doc.step === 0n) return state;
  return change(state, {
    doc: { step: doc.step - 1n },
    own: { beat: stepsByBeat(state) ? "split" : null },
  });
}

/** Starts the next piece's animation, leaving out the beats already shown. */
function startPiece(state: Watch): Watch {
  const { beat } = state.own;
  const phase = beat === null ? 0 : PHASES[beat === "enter" ? "split" : "place"];
  return change(state, {
    doc: { step: state.doc.step + 1n },
    own: { beat: null },
    motion: { phase },
  });
}

function endOfLevel(state: Watch, level: number): Watch {
  return seek(
    change(state, { doc: { order: "level" } }),
    pieceCount(clamp(level, 0, state.doc.board.k)),
  );
}

/** Runs the current call to its end, and stops `up` levels above it. */
function finishCall(state: Watch, up: number): Watch {
  const { call } = momentOf(state);
  const level = call.board.level - up;
  if (state.doc.order !== "depth" || level < 1) return state;
  const step = call.number + call.count - 1n;
  return change(seek(state, step), { own: { stop: { step, level } } });
}
