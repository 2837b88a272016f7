// What the two pictures show of a moment. Each moment has one pose, and the animation is a blend of
// the pose before it and its own, so playing to a moment ends on the picture that its link opens.

import { type Call, pieceCount, QUADRANTS, type Square, type SubBoard } from "../../core";
import { clamp, easeInOut, mix } from "../../model/maths";
import { topOf } from "../../model/recursion";
import { firstOfLevel, liveMoment, type Moment, momentAt, running } from "./moment";
import { movingShare, piecesPerSecond } from "./pace";
import type { Watch } from "./state";

/** In a rush, the seconds in which a call opens or closes. */
const RUSH_MOVE = 0.4;

/** A mark that is coming or going: `share` runs from 0 to 1. */
export type Fading<T> = { of: T; share: number };

export type Pose = {
  /** From the whole board down to the innermost call that is in the picture. */
  path: SubBoard[];
  /** The index of the current call in the path. A fraction lies between a call and its caller. */
  focus: number;
  /** How many levels are open. */
  opened: number;
  /** How far the current call is outlined on the board. */
  outlined: number;
  /** The call whose board has a dashed cut. */
  cuts: Fading<Call>[];
  /** The finished quadrants of open calls. */
  covered: Fading<SubBoard>[];
  /** The holes of the boards that are still to be covered. */
  holes: Fading<Square>[];
};

export type Shown = Pose & {
  moment: Moment;
  /** How many pieces are fully there. */
  step: bigint;
  /** How far the moment's piece has grown, if it has one. */
  grown: number | null;
};

function whole<T>(marks: T[]): Fading<T>[] {
  return marks.map((of) => ({ of, share: 1 }));
}

function poseOf({ doc }: Watch, moment: Moment): Pose {
  const { kind, call, quadrant } = moment;
  const calls = running(moment);
  const isCut = kind.endsWith("split") || kind.endsWith("place");
  if (calls.length === 0) {
    // A whole level has no one call, so its first board stands for it.
    const level = kind === "finished" ? 1 : call.board.level + (kind === "level-end" ? 1 : 0);
    const stack = firstOfLevel(doc, level);
    const [path, focus] = [stack.map(({ board }) => board), level - 1];
    const cuts = whole(isCut ? stack.slice(-1) : []);
    return { path, focus, opened: focus, outlined: 0, cuts, covered: [], holes: [] };
  }

  const path = calls.map(({ board }) => board);
  // Each open call, with the index of the quadrant that it has come to.
  const open = moment.stack.flatMap(({ quadrants }, index) => {
    const entered = moment.stack[index + 1]?.quadrant ?? quadrant;
    return entered ? { quadrants, at: QUADRANTS.indexOf(entered) } : [];
  });
  const cuts = whole(isCut ? [call] : []);
  const pose = { path, focus: path.length - 1, opened: open.length, outlined: 1, cuts };
  if (doc.order === "level") return { ...pose, covered: [], holes: [] };
  // A 2 × 2 board's piece leaves nothing to cover, so its squares get no dots.
  const own = kind === "place" && call.board.k > 1 ? call.quadrants : [call.board];
  const waiting = open.flatMap(({ quadrants, at }) => quadrants.slice(at + 1));
  const current = quadrant ? call.quadrants.slice(QUADRANTS.indexOf(quadrant)).slice(0, 1) : own;
  return {
    ...pose,
    covered: whole(open.flatMap(({ quadrants, at }) => quadrants.slice(0, at))),
    holes: whole([...waiting, ...(kind === "return" ? [] : current)].map(({ hole }) => hole)),
  };
}

/** A rush has no beats. Each call that lasts opens as its first pieces land, and closes with its last. */
function rushPose(state: Watch, { stack }: Moment): Pose {
  const pieces = RUSH_MOVE * piecesPerSecond(state);
  const focus = stack.slice(1).reduce((sum, { placed, count }) => {
    const sinceFirst = Number(placed - 1n) + (state.motion.phase % 1);
    const toLast = Number(count - placed + 1n) - (state.motion.phase % 1);
    return sum + (state.visit.reducedMotion ? 1 : easeInOut(Math.min(sinceFirst, toLast) / pieces));
  }, 0);
  const path = stack.map(({ board }) => board);
  // The whole board stays open from its first quadrant to its last.
  const { placed, count } = topOf(stack.slice(0, 1));
  const ends = Number(clamp(placed - 1n, 0n, count - placed)) / pieces;
  const opened = Math.max(focus, path.length > 1 ? easeInOut(ends) : 0);
  return { path, focus, opened, outlined: 1, cuts: [], covered: [], holes: [] };
}

function crossFade<T>(
  before: Fading<T>[],
  after: Fading<T>[],
  share: number,
  key: (mark: T) => string,
): Fading<T>[] {
  const [had, has] = [before, after].map((marks) => new Set(marks.map(({ of }) => key(of))));
  return [
    ...before.flatMap(({ of }) => (has?.has(key(of)) ? [] : { of, share: 1 - share })),
    ...after.map(({ of }) => ({ of, share: had?.has(key(of)) ? 1 : share })),
  ];
}

function blend(from: Pose, to: Pose, share: number): Pose {
  const square = ({ row, col }: Square): string => `${row} ${col}`;
  const board = ({ origin, k }: SubBoard): string => `${square(origin)} ${k}`;
  return {
    path: from.path.length > to.path.length ? from.path : to.path,
    focus: mix(from.focus, to.focus, share),
    opened: mix(from.opened, to.opened, share),
    outlined: mix(from.outlined, to.outlined, share),
    cuts: crossFade(from.cuts, to.cuts, share, (call) => board(call.board)),
    covered: crossFade(from.covered, to.covered, share, board),
    // A new hole waits for the piece that makes it.
    holes: crossFade(from.holes, to.holes, share ** 3, square),
  };
}

function show(state: Watch): Shown {
  const { doc, own, motion, visit } = state;
  const moment = liveMoment(state);
  const { kind, stack } = moment;
  if (kind === "rush") return { ...rushPose(state, moment), moment, step: doc.step, grown: null };

  const isStill = own.passing.length === 0 || visit.reducedMotion;
  const share = isStill ? 1 : easeInOut(motion.phase / movingShare(state, moment));
  const to = poseOf(state, moment);
  const from = share < 1 && own.passed && poseOf(state, momentAt(doc, own.passed));
  const pose = from ? blend(from, to, share) : to;
  if (!kind.endsWith("place")) return { ...pose, moment, step: moment.step, grown: null };
  const [before, after] =
    kind === "place" ? [moment.step - 1n, moment.step] : [moment.step, pieceCount(stack.length)];
  return { ...pose, moment, step: share < 1 ? before : after, grown: share };
}

/** The figure, the layer and the stack all ask for it, on every frame. */
const known = new WeakMap<Watch, Shown>();

export function shownOf(state: Watch): Shown {
  const shown = known.get(state) ?? show(state);
  known.set(state, shown);
  return shown;
}
