// How long things take.

import { core } from "../../core";
import type { Watch } from "./state";

/** At 1×, in seconds. A piece grows in the first part of its time, and then rests. */
const SECONDS: Record<string, number> = {
  enter: 0.4,
  split: 0.5,
  place: 1.1,
  call: 0.4,
  base: 0.4,
  return: 0.7,
  "all-split": 1,
  "all-place": 2,
};
/** What those come to for an average piece, and for a level. */
const SECONDS_PER_PIECE = 3.1;
const SECONDS_PER_LEVEL = 3;
const SECONDS_FOR_ALL = 10;
/** Faster than this, in pieces a second, the beats cannot be followed. */
const FASTEST_BEATS = 3;
/** Someone who presses Next is waiting for it. */
const LEAST_STEPPING_SPEED = 1.75;

export function piecesPerSecond({ own: { speed }, doc }: Watch): number {
  return speed === "all"
    ? Number(core.count(doc.board)) / SECONDS_FOR_ALL
    : speed / SECONDS_PER_PIECE;
}

export function isRushing(state: Watch): boolean {
  return state.own.playing && state.doc.order === "depth" && piecesPerSecond(state) > FASTEST_BEATS;
}

/** How long a moment of this kind stays on screen, in seconds. */
export function duration(state: Watch, kind: string): number {
  const { doc, own } = state;
  const speed =
    own.speed === "all" && doc.order === "level"
      ? (doc.board.k * SECONDS_PER_LEVEL) / SECONDS_FOR_ALL
      : piecesPerSecond(state) * SECONDS_PER_PIECE;
  return (SECONDS[kind] ?? 0) / (own.playing ? speed : Math.max(speed, LEAST_STEPPING_SPEED));
}
