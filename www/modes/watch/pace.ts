// How long things take. The pace is a lecturer's: the first board of each size is slow, and the
// boards that repeat it are quick.

import { type Call, core, type Order, type Quadrant } from "../../core";
import type { Watch } from "./state";

/** At 1×, in seconds: things move, and then rest so that they can be seen or read. */
type Beat = [move: number, rest: number];

const FIRST: Record<string, Beat> = {
  enter: [0.7, 0],
  split: [0.5, 1.4],
  place: [0.5, 0.6],
  call: [0.7, 0],
  base: [0.3, 0],
  return: [0.7, 0.3],
  finished: [0.4, 0],
};
const REPEAT: Record<string, Beat> = {
  enter: [0.35, 0],
  split: [0.15, 0],
  place: [0.3, 0.1],
  call: [0.3, 0],
  return: [0.5, 0],
};
/** Three in four boards are 2 × 2, and nothing comes apart in them. */
const SMALLEST: Record<string, Beat> = {
  enter: [0.25, 0],
  split: [0.08, 0],
  place: [0.2, 0],
  call: [0.25, 0],
  base: [0.25, 0],
  return: [0.08, 0],
};
const LEVEL: Record<string, Beat> = {
  "all-split": [0.5, 1.4],
  "all-place": [0.6, 0.4],
  "level-end": [0.9, 0.6],
  finished: [1.5, 0],
};

/** A line of code stays lit for at least this long in "Line by line". */
const SECONDS_PER_LINE = 0.6;
const SECONDS_FOR_ALL = 10;
/** Faster than this, in pieces a second, the beats cannot be followed. */
const FASTEST_BEATS = 2.5;
/** Someone who presses Next is waiting for it, so no beat then takes longer. */
const LONGEST_STEP = 0.5;

type Paced = { kind: string; call: Pick<Call, "board" | "number">; quadrant?: Quadrant };

/** Whether a moment shows something of its size for the first time. */
export function isFirst({ call, quadrant = "tl" }: Paced): boolean {
  return call.number === BigInt(call.board.level) && quadrant === "tl";
}

function beatOf(moment: Paced, order: Order): Beat {
  const { kind, call, quadrant } = moment;
  // The call between two quadrants goes at the pace of the quadrants.
  const k = call.board.k - (quadrant && quadrant !== "tl" ? 1 : 0);
  const beats = order === "level" ? LEVEL : isFirst(moment) ? FIRST : k > 1 ? REPEAT : SMALLEST;
  return beats[kind] ?? [0, 0];
}

function secondsOf(beats: Record<string, Beat>, kinds: string[]): number {
  return kinds.flatMap((kind) => beats[kind] ?? []).reduce((sum, seconds) => sum + seconds, 0);
}

/** How long a whole run takes at 1×, piece by piece. */
function runSeconds({ doc: { board, order } }: Watch): number {
  if (order === "level") return board.k * secondsOf(LEVEL, ["all-split", "all-place", "level-end"]);
  // The first board of a size is called by the first of the size before, at the slow pace.
  const kinds = ["call", "enter", "split", "place", "return"];
  const smallest = 4 ** (board.k - 1) - 1;
  const larger = Number(core.count(board)) - smallest - board.k;
  return (
    board.k * secondsOf(FIRST, kinds) +
    larger * secondsOf(REPEAT, kinds) +
    smallest * secondsOf(SMALLEST, kinds)
  );
}

function speedOf(state: Watch): number {
  const { speed } = state.own;
  return speed === "all" ? runSeconds(state) / SECONDS_FOR_ALL : speed;
}

export function piecesPerSecond(state: Watch): number {
  return (Number(core.count(state.doc.board)) * speedOf(state)) / runSeconds(state);
}

export function isRushing(state: Watch): boolean {
  return state.own.playing && state.doc.order === "depth" && piecesPerSecond(state) > FASTEST_BEATS;
}

/** How long a moment stays on screen, in seconds. */
export function duration(state: Watch, moment: Paced): number {
  const { doc, own } = state;
  const [move, rest] = beatOf(moment, doc.order);
  const seconds = Math.max(move + rest, own.lineByLine ? SECONDS_PER_LINE : 0);
  if (own.playing) return seconds / speedOf(state);
  const longest = LONGEST_STEP * (doc.order === "level" ? 1.5 : 1);
  return Math.min(seconds, longest) / Math.max(speedOf(state), 1);
}

/** The share of a moment's time in which things move. */
export function movingShare({ doc }: Watch, moment: Paced): number {
  const [move, rest] = beatOf(moment, doc.order);
  return move > 0 ? move / (move + rest) : 1;
}
