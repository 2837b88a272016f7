// Where the recursion stands. The board, the sentence and every tab read it from here.

import {
  type Call,
  core,
  pieceCount,
  QUADRANTS,
  type Quadrant,
  type Scene,
  type SubBoard,
} from "../../core";
import { topOf } from "../../model/recursion";
import { isRushing, piecesPerSecond } from "./pace";
import type { Stop, Watch } from "./state";

/** In a rush, only the calls that last so long are shown. */
const SECONDS_TO_SEE = 1;

export type Kind =
  | "start"
  | "enter"
  | "split"
  | "place"
  /** `call` is about to hand `quadrant` on. */
  | "call"
  /** The call on `quadrant` has found a 1 × 1 board. */
  | "base"
  | "return"
  /** Every board of a level is split, or gets its piece. */
  | "all-split"
  | "all-place"
  | "level-end"
  /** Playing too fast to show each piece: `call` is one that lasts long enough to see. */
  | "rush"
  | "finished";

export type Moment = Stop & {
  kind: Kind;
  /** From the whole board down to `call`. */
  stack: Call[];
  call: Call;
  quadrant?: Quadrant;
};

/** The name of the stop in the call on a level, after one of its quadrants or all four. */
export function stopIn(level: number): string {
  return `in-${level}`;
}

/** Everything that happens while a scene's `step` pieces are down, in order. */
function listMoments(scene: Scene): Moment[] {
  const { step, order } = scene;
  const moment = (kind: Kind, name: string | null, stack: Call[], quadrant?: Quadrant): Moment => ({
    step,
    name,
    kind,
    stack,
    call: topOf(stack),
    quadrant,
  });
  const last = step === core.count(scene.board);
  const next = last ? [] : core.stack(scene, step + 1n);
  const onwards = last ? [] : [moment("enter", "enter", next), moment("split", "split", next)];
  if (step === 0n) return [moment("start", null, next), ...onwards];

  const stack = core.stack(scene, step);
  const finished = moment("finished", null, stack.slice(0, 1));
  if (order === "level") {
    const kind = step === pieceCount(stack.length) ? "level-end" : "place";
    return last ? [finished] : [moment(kind, null, stack), ...onwards];
  }
  const moments = [moment("place", last ? "place" : null, stack)];
  for (const quadrant of topOf(stack).board.k === 1 ? QUADRANTS : []) {
    for (const kind of ["call", "base"] as const)
      moments.push(moment(kind, `${kind}-${quadrant}`, stack, quadrant));
  }
  // Covered sub-boards return, until a call is reached that has a quadrant left.
  for (let level = stack.length; level >= Math.max(next.length, 1); level--) {
    moments.push(moment("return", stopIn(level), stack.slice(0, level)));
  }
  if (last) return [...moments, finished];
  const resumed = moment(
    "call",
    stopIn(next.length - 1),
    next.slice(0, -1),
    topOf(next).quadrant ?? undefined,
  );
  return [...moments, resumed, ...onwards];
}

/** Every part of the page asks for the same few steps, on every frame. The newest come first. */
let recent: (Scene & { moments: Moment[] })[] = [];

export function momentsAt({ board, order }: Scene, step: bigint): Moment[] {
  const known = recent.find((it) => it.step === step && it.board === board && it.order === order);
  if (known) return known.moments;
  const moments = listMoments({ board, order, step });
  recent = [{ board, order, step, moments }, ...recent.slice(0, 7)];
  return moments;
}

export function momentAt(scene: Scene, { step, name }: Stop): Moment {
  const named = (wanted: string | null): Moment | undefined =>
    momentsAt(scene, step).find((moment) => moment.name === wanted);
  const wholeLevel = name === "all-split" || name === "all-place";
  const moment = named(wholeLevel ? "enter" : name) ?? named(null);
  if (!moment) throw new Error("BUG: every step has a moment of rest");
  return wholeLevel ? { ...moment, name, kind: name } : moment;
}

/** The stack of the first call on a level. */
export function firstOfLevel({ board }: Scene, level: number): Call[] {
  return core.stack({ board, order: "depth", step: 0n }, BigInt(level));
}

/** The moment that the state comes to rest at. */
export function momentOf(state: Watch): Moment {
  const { doc, own } = state;
  const moment = momentAt(
    doc,
    own.stop?.step === doc.step ? own.stop : { step: doc.step, name: null },
  );
  if (!isRushing(state) || moment.kind !== "place") return moment;
  const seen = piecesPerSecond(state) * SECONDS_TO_SEE;
  const stack = moment.stack.filter((call) => call.board.level === 1 || call.count >= seen);
  const quadrant = moment.stack[stack.length]?.quadrant ?? undefined;
  return { ...moment, kind: "rush", stack, call: topOf(stack), quadrant };
}

/** The moment on screen, which trails the resting one during an animation. */
export function liveMoment(state: Watch): Moment {
  const [stop] = state.own.passing;
  return stop ? momentAt(state.doc, stop) : momentOf(state);
}

/**
 * Where a pause would hold the run. A whole level has no stops inside it: its split is taken back,
 * and its pieces, once they are growing, arrive.
 */
export function heldStop({ own }: Watch): Stop | undefined {
  const [stop] = own.playing ? own.passing : [];
  if (stop?.name === "all-place") return undefined;
  return stop?.name === "all-split" ? { step: stop.step, name: null } : stop;
}

export type Running = { board: SubBoard; quadrant: Quadrant | null };

const WITHOUT_CALL: Kind[] = ["start", "finished", "all-split", "all-place", "level-end"];

/** The calls that are under way, a 1 × 1 one included. The last is the one that everything marks. */
export function running({ kind, stack, call, quadrant }: Moment): Running[] {
  if (WITHOUT_CALL.includes(kind)) return [];
  return kind === "base" && quadrant
    ? [...stack, { board: quadrantOf(call, quadrant), quadrant }]
    : stack;
}

export function quadrantOf(call: Call, quadrant: Quadrant): SubBoard {
  return call.quadrants[QUADRANTS.indexOf(quadrant)] ?? call.board;
}
