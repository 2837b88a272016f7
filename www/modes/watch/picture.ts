// The recursion on the board.

import * as calls from "../../board/calls";
import { arrival, holes } from "../../board/layers";
import type { Pen } from "../../board/pen";
import { pieceCount, QUADRANTS, type Square, type SubBoard } from "../../core";
import { framed } from "../../model/camera";
import { type Figure, sceneFigure } from "../../model/figure";
import { easeOut } from "../../model/maths";
import { liveMoment, type Moment, running } from "./moment";
import type { Watch } from "./state";

/** The share of its moment in which a piece grows. Its holes are marked in the next as much. */
const GROWING = 0.3;

/** How far the moment on screen has got. With reduced motion, each is shown complete. */
function phaseOf({ own, motion, visit }: Watch): number {
  return own.passing.length === 0 || visit.reducedMotion ? 1 : motion.phase;
}

export function figure(state: Watch): Figure {
  const moment = liveMoment(state);
  const { kind, stack, call } = moment;
  const growing = phaseOf(state) < GROWING;
  let { step } = moment;
  if (kind === "place" && growing) step -= 1n;
  if (kind === "all-place" && !growing) step = pieceCount(stack.length);
  const current = running(moment).at(-1)?.board;
  const placed = !state.own.playing && (kind === "place" || kind === "level-end");
  return {
    ...sceneFigure({ ...state.doc, step }, state.prefs),
    followed: current ? framed(stack) : null,
    current,
    newest: placed ? { in: call.board, everywhere: kind === "level-end" } : undefined,
  };
}

export function layer(pen: Pen, state: Watch): void {
  const moment = liveMoment(state);
  const current = running(moment).at(-1)?.board;
  if (current) oneCall(pen, state, moment, current);
  else if (moment.kind !== "start" && moment.kind !== "finished") wholeLevel(pen, state, moment);
  const { pointed } = state.own;
  if (pointed) calls.outline(pen, calls.areaOf(pen, pointed), pen.palette.fault);
}

function oneCall(pen: Pen, state: Watch, moment: Moment, current: SubBoard): void {
  const { kind, stack, call } = moment;
  const phase = phaseOf(state);
  const arrived = easeOut(phase / (kind === "return" ? 0.35 : 0.8));
  const area = calls.areaOf(pen, current, cameFrom(moment), arrived);
  if (kind === "place" && phase < GROWING)
    arrival(pen, call.piece, call.piece.level, easeOut(phase / GROWING));
  calls.spotlight(pen, area);
  const fresh = kind === "enter" || kind === "split" || kind === "place";
  calls.dividers(pen, fresh || kind === "return" ? stack.slice(0, -1) : stack);
  if (kind === "split" || kind === "place")
    calls.split(pen, current, kind === "split" ? easeOut(phase) : 1);
  if (kind === "return" && arrived === 1)
    calls.closing(pen, current, easeOut((phase - 0.35) / 0.4), state.doc.board.defect);
  else calls.outline(pen, area);

  if (state.doc.order === "level")
    for (let level = 1; level < stack.length; level++) calls.levelCuts(pen, level);
  holes(pen, [...calls.waitingHoles(stack), ...openHoles(moment)]);
  if (kind !== "place") return;
  const made = call.quadrants.filter((_, index) => QUADRANTS[index] !== call.piece.gap);
  holes(
    pen,
    made.map(({ hole }) => hole),
    easeOut(phase / GROWING - 1),
  );
}

/** The sub-board whose outline this moment's grows or shrinks from. */
function cameFrom({ kind, stack, call, quadrant }: Moment): SubBoard | undefined {
  if (kind === "enter") return stack.at(-2)?.board;
  if (kind === "base") return call.board;
  if (call.board.k === 1) return undefined;
  if (kind === "return") return call.quadrants[3];
  return kind === "call" && quadrant ? call.quadrants[QUADRANTS.indexOf(quadrant) - 1] : undefined;
}

/** The holes in the current call that are still part of a problem. */
function openHoles({ kind, call, quadrant }: Moment): Square[] {
  if (kind === "return") return [];
  if (!quadrant) return [call.board.hole];
  return call.quadrants.slice(QUADRANTS.indexOf(quadrant)).map(({ hole }) => hole);
}

function wholeLevel(pen: Pen, state: Watch, { kind, call }: Moment): void {
  const { level } = call.board;
  const phase = phaseOf(state);
  const growing = kind === "all-place" && phase < GROWING;
  if (growing) calls.levelArrival(pen, state.doc, level, easeOut(phase / GROWING));
  // The last level leaves nothing to cover.
  if (kind === "all-place" && !growing && call.board.k === 1) return;
  for (let above = 1; above < level; above++) calls.levelCuts(pen, above);
  const cutting = kind === "all-split" || growing;
  calls.levelCuts(pen, level, kind === "all-split" ? easeOut(phase) : 1, cutting ? [7, 5] : []);
  calls.allHoles(pen);
}
