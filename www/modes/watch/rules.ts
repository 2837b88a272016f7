// Moving through the recursion.

import { type Board, core, pieceCount } from "../../core";
import type { Handover } from "../../model/actions";
import { clamp } from "../../model/maths";
import { isFinished } from "../../model/recursion";
import { change } from "../../model/state";
import { heldStop, liveMoment, type Moment, momentOf, momentsAt, stopIn } from "./moment";
import { duration, isRushing, piecesPerSecond } from "./pace";
import type { Action, Stop, Watch } from "./state";

export function update(state: Watch, action: Action): Watch {
  const { doc, own } = state;
  const paused = pause(state);
  switch (action.type) {
    case "toggle-play": {
      if (own.playing) return paused;
      const from = isFinished(doc) ? seek(state, 0n) : state;
      return advance(change(from, { own: { playing: true } }));
    }
    case "next":
      return advance(paused);
    case "back":
      return back(paused);
    case "start":
      return seek(state, 0n);
    case "end":
      return seek(state, core.count(doc.board));
    case "seek":
      return seek(state, action.step);
    case "stop-at":
      return stopAt(state, action.stop);
    case "next-level":
      return advance(doc.order === "level" ? paused : toLevel(state, 0));
    case "previous-level":
      return doc.order === "level"
        ? back(paused)
        : toLevel(state, isFinished(doc) ? doc.board.k - 1 : 0);
    case "finish-call":
    case "return-to-caller": {
      const stop = debuggerStop(liveMoment(paused), action.type);
      return stop && doc.order === "depth" ? stopAt(state, stop) : state;
    }
    case "order":
      if (action.order === doc.order) return state;
      return seek(change(state, { doc: { order: action.order } }), isFinished(doc) ? doc.step : 0n);
    case "line-by-line":
      return change(state, { own: { lineByLine: action.on } });
    case "point":
      return change(state, { own: { pointed: action.pointed } });
    case "speed": {
      const next = change(state, { own: { speed: action.speed } });
      return next.own.playing && isRushing(next) !== isRushing(state)
        ? change(next, { own: { passing: [] }, motion: { phase: 1 } })
        : next;
    }
    case "panel":
      return change(state, { own: { panel: { ...own.panel, ...action.to }, pointed: null } });
  }
}

/** Playback holds at what is on screen. A step that was asked for still arrives. */
export function pause(state: Watch): Watch {
  const held = heldStop(state);
  if (held) return stopAt(state, held);
  const phase = state.own.passing.length > 0 ? state.motion.phase : 1;
  return change(state, { own: { playing: false }, motion: { phase } });
}

/** The run stands where it was left, unless another mode has sent the user to a step. */
export function enter(state: Watch, { doc }: Handover): Watch {
  return doc ? seek(state, state.doc.step) : stopAt(state, momentOf(state));
}

export function seek(state: Watch, step: bigint): Watch {
  return stopAt(state, { step: clamp(step, 0n, core.count(state.doc.board)), name: null });
}

function stopAt(state: Watch, { step, name }: Stop): Watch {
  return change(state, {
    doc: { step },
    own: {
      stop: name === null ? null : { step, name },
      passing: [],
      playing: false,
      pointed: null,
    },
    motion: { phase: 1 },
  });
}

/** Moving the defect keeps the step. Another size starts over, unless the board was finished. */
export function setBoard(state: Watch, board: Board): Watch {
  const next = change(state, { doc: { board }, own: { pointed: null } });
  if (board.k === state.doc.board.k) return next;
  return seek(next, isFinished(state.doc) ? core.count(board) : 0n);
}

function toLevel(state: Watch, level: number): Watch {
  return seek(change(state, { doc: { order: "level" } }), pieceCount(Math.max(level, 0)));
}

/** Where a debugger's move would stop, if it would move at all. */
export function debuggerStop(
  { kind, call, step, quadrant }: Moment,
  move: "finish-call" | "return-to-caller",
): Stop | null {
  const { level } = call.board;
  const end = call.number + call.count - 1n;
  if (kind === "finished") return null;
  if (move === "finish-call")
    return kind === "return" || kind === "base" ? null : { step: end, name: stopIn(level) };
  if (kind !== "base") return level > 1 ? { step: end, name: stopIn(level - 1) } : null;
  const after = { tl: "call-tr", tr: "call-bl", bl: "call-br", br: stopIn(level) };
  return { step, name: after[quadrant ?? "br"] };
}

/** The moments before and after the present one, as far as the neighbouring pieces. */
function around(state: Watch): { before: Moment[]; after: Moment[] } {
  const { doc } = state;
  const { name } = momentOf(state);
  const own = momentsAt(doc, doc.step);
  const index = own.findIndex((moment) => moment.name === name);
  const next = isFinished(doc) ? [] : momentsAt(doc, doc.step + 1n);
  return {
    before: own.slice(0, index),
    after: [
      ...own.slice(index + 1),
      ...next.slice(0, next.findIndex((moment) => moment.name === null) + 1),
    ],
  };
}

/** Goes on by a level, a line or a piece, and starts the animation that leads there. */
function advance(state: Watch): Watch {
  const { doc, own, visit } = state;
  const { after } = around(state);
  const [first] = after;
  if (!first) return seek(state, doc.step);
  let to: Stop = own.lineByLine ? first : { step: after.at(-1)?.step ?? doc.step, name: null };
  // By pieces, the calls on 1 × 1 boards pass unseen.
  let passing: Stop[] = own.lineByLine
    ? [first]
    : after.filter(({ name }) => !/^(call|base)-/.test(name ?? ""));
  if (doc.order === "level") {
    to = { step: pieceCount(core.piece(doc.board, doc.step + 1n, "level").level), name: null };
    passing = ["all-split", "all-place"].map((name) => ({ step: doc.step, name }));
  }
  if (isRushing(state) || (visit.reducedMotion && !own.playing)) passing = [];
  return change(state, {
    doc: { step: to.step },
    own: {
      stop:
        to.name !== null
          ? { step: to.step, name: to.name }
          : to.step === own.stop?.step || own.lineByLine
            ? null
            : own.stop,
      pointed: null,
      passing: passing.map(({ step, name }) => ({ step, name })),
    },
    motion: { phase: passing.length > 0 || own.playing ? 0 : 1 },
  });
}

function back(state: Watch): Watch {
  const { doc, own } = state;
  const { kind, call } = momentOf(state);
  if (kind === "start") return stopAt(state, { step: 0n, name: null });
  if (doc.order === "level")
    return toLevel(state, (kind === "finished" ? doc.board.k : call.board.level) - 1);
  if (own.lineByLine) {
    const previous = around(state).before.at(-1) ?? momentsAt(doc, doc.step - 1n).at(-1);
    return previous ? stopAt(state, previous) : state;
  }
  const step = clamp(doc.step - 1n, 0n, doc.step);
  return stopAt(
    state,
    own.stop?.step === step && step < doc.step ? own.stop : { step, name: null },
  );
}

/** Lets time pass for the animation, and while playing, goes on when it ends. */
export function tick(state: Watch, seconds: number): Watch {
  const { doc, own, motion } = state;
  if (isRushing(state)) {
    const phase = (motion.phase % 1) + seconds * piecesPerSecond(state);
    const step = doc.step + BigInt(Math.floor(phase));
    if (step >= core.count(doc.board)) return seek(state, step);
    return change(state, { doc: { step }, own: { stop: null }, motion: { phase: phase % 1 } });
  }
  if (own.passing.length === 0) {
    const next = own.playing ? advance(state) : change(state, { motion: { phase: 1 } });
    return next.own.playing ? tick(next, seconds) : next;
  }
  const whole = duration(state, liveMoment(state).kind);
  const spent = whole * motion.phase + seconds;
  // A phase of 1 stops the clock. This quotient stays under 1, where a sum could be rounded up to it.
  if (spent < whole) return change(state, { motion: { phase: spent / whole } });
  return tick(
    change(state, { own: { passing: own.passing.slice(1) }, motion: { phase: 0 } }),
    spent - whole,
  );
}

/** By k, the speeds at which a board takes about as long as a slide is looked at. */
const FILM_SPEEDS = [1, 1, 1, 2, 16, 64] as const;

export function film(state: Watch): Watch {
  const { board, order } = state.doc;
  const speed = order === "level" ? 1 : (FILM_SPEEDS[board.k] ?? "all");
  return change(seek(state, 0n), { own: { speed, playing: true, lineByLine: false } });
}
