// Moving through the recursion.

import { type Board, type Call, core, type Order, pieceCount } from "../../core";
import type { Handover } from "../../model/actions";
import { clamp } from "../../model/maths";
import { isFinished } from "../../model/recursion";
import { change } from "../../model/state";
import { heldStop, liveMoment, type Moment, momentOf, momentsAt, stopIn } from "./moment";
import { duration, isFirst, isRushing, piecesPerSecond } from "./pace";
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
    case "return-to":
      return stopAt(state, returnTo(liveMoment(paused), action.level));
    case "order":
      return action.order === doc.order ? state : changeOrder(paused, action.order);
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
  if (held) {
    // What is moving comes to rest, and does not jump there.
    const { passing, passed } = state.own;
    const own = { passing: passing.slice(0, 1), passed };
    return change(stopAt(state, held), { own, motion: state.motion });
  }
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
      passed: null,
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

/** Each order keeps its place. One that has none starts over, unless the board is finished. */
function changeOrder(state: Watch, order: Order): Watch {
  const { doc, own } = state;
  const { k } = doc.board;
  const { step, name } = momentOf(state);
  const elsewhere = step > 0n ? { k, order: doc.order, stop: { step, name } } : null;
  const changed = change(state, { doc: { order }, own: { elsewhere } });
  if (own.elsewhere?.k === k && own.elsewhere.order === order)
    return stopAt(changed, own.elsewhere.stop);
  return seek(changed, isFinished(doc) ? doc.step : 0n);
}

function toLevel(state: Watch, level: number): Watch {
  const byLevel = state.doc.order === "level" ? state : changeOrder(pause(state), "level");
  return seek(byLevel, pieceCount(Math.max(level, 0)));
}

/** Where a debugger's move would stop, if it would move at all. */
export function debuggerStop(
  moment: Moment,
  move: "finish-call" | "return-to-caller",
): Stop | null {
  const { kind, call } = moment;
  const { level } = call.board;
  if (kind === "finished") return null;
  if (move === "finish-call")
    return kind === "return" || kind === "base" ? null : { step: endOf(call), name: stopIn(level) };
  if (kind === "base") return returnTo(moment, level);
  return level > 1 ? returnTo(moment, level - 1) : null;
}

function endOf({ number, count }: Call): bigint {
  return number + count - 1n;
}

/** The stop at which the call on a level is the current one again. */
function returnTo({ stack, step, quadrant }: Moment, level: number): Stop {
  const inner = stack[level];
  if (inner) return { step: endOf(inner), name: stopIn(level) };
  const after = { tl: "call-tr", tr: "call-bl", bl: "call-br", br: stopIn(level) };
  return { step, name: after[quadrant ?? "br"] };
}

/** A lecturer asks where the piece goes on the first board of each size, and waits for the class. */
function isQuestion({ visit }: Watch, moment: Moment): boolean {
  return visit.presenting && moment.kind === "split" && isFirst(moment);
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
  const question = own.playing ? undefined : after.find((moment) => isQuestion(state, moment));
  const way = own.lineByLine ? [first] : after.slice(0, question && after.indexOf(question) + 1);
  let to: Stop = way.at(-1) ?? first;
  // By pieces, the calls on 1 × 1 boards pass unseen.
  let passing: Stop[] = way.filter(
    ({ name }) => own.lineByLine || !/^(call|base)-/.test(name ?? ""),
  );
  if (doc.order === "level") {
    to = { step: pieceCount(core.piece(doc.board, doc.step + 1n, "level").level), name: null };
    passing = [...["all-split", "all-place"].map((name) => ({ step: doc.step, name })), to];
  }
  if (isRushing(state) || (visit.reducedMotion && !own.playing)) passing = [];
  const { name } = momentOf(state);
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
      passed: { step: doc.step, name },
    },
    motion: { phase: passing.length > 0 || own.playing ? 0 : 1 },
  });
}

function back(state: Watch): Watch {
  const { doc, own } = state;
  const moment = momentOf(state);
  const { kind, call } = moment;
  if (kind === "start") return stopAt(state, { step: 0n, name: null });
  if (doc.order === "level")
    return toLevel(state, (kind === "finished" ? doc.board.k : call.board.level) - 1);
  if (own.lineByLine) {
    const previous = around(state).before.at(-1) ?? momentsAt(doc, doc.step - 1n).at(-1);
    return previous ? stopAt(state, previous) : state;
  }
  if (isQuestion(state, moment)) return seek(state, doc.step);
  const step = clamp(doc.step - 1n, 0n, doc.step);
  const question = momentsAt(doc, step).find((earlier) => isQuestion(state, earlier));
  if (question && moment.name === null) return stopAt(state, question);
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
  const whole = duration(state, liveMoment(state));
  const spent = whole * motion.phase + seconds;
  // A phase of 1 stops the clock. This quotient stays under 1, where a sum could be rounded up to it.
  if (spent < whole) return change(state, { motion: { phase: spent / whole } });
  const [passed, ...passing] = own.passing;
  return tick(change(state, { own: { passing, passed }, motion: { phase: 0 } }), spent - whole);
}

/** By k, the speeds at which a board takes about as long as a slide is looked at. */
const FILM_SPEEDS = [1, 1, 1, 1, 4, 64] as const;

export function film(state: Watch): Watch {
  const { board, order } = state.doc;
  const speed = order === "level" ? 1 : (FILM_SPEEDS[board.k] ?? "all");
  return change(seek(state, 0n), { own: { speed, playing: true, lineByLine: false } });
}
