// Holds the state, and runs the clock while anything moves.

import { batch, computed, signal } from "@preact/signals";
import type { SubBoard } from "../core/types";
import { browserLanguage, LOCALES } from "../locales";
import { clamp } from "../maths";
import { liveBeat, liveMoment, momentOf } from "./moment";
import { initialState, type State } from "./state";
import { type Action, update } from "./update";

/** After a stall, an animation goes on from where it was. */
const LONGEST_TICK = 0.25;

export const defaults = initialState(browserLanguage());

/** Changes on every frame of an animation. The canvas reads it. */
export const live = signal(defaults);
/** The same, but quiet while only an animation moves. The controls read it. */
export const state = signal(defaults);
/** A call that the pointer is on in the tree. */
export const pointed = signal<SubBoard | null>(null);

export const words = computed(() => LOCALES[state.value.lang]);
export const moment = computed(() => momentOf(state.value));

/** The level on show; 0 before the first piece. */
export const level = computed(() => {
  const { kind, call } = moment.value;
  return kind === "start" ? 0 : kind === "finished" ? call.board.k : call.board.level;
});

const beat = computed(() => liveBeat(live.value));
/** Changes with each beat of an animated piece. */
export const beatMoment = computed(() =>
  beat.value === null ? moment.value : liveMoment({ ...state.value, phase: live.peek().phase }),
);

export function dispatch(action: Action): void {
  const before = live.peek();
  const after = update(before, action);
  const keys = Object.keys(after) as (keyof State)[];
  const changed = keys.filter((key) => after[key] !== before[key]);
  batch(() => {
    if (changed.length > 0) live.value = after;
    if (changed.some((key) => key !== "phase" && key !== "flight")) state.value = after;
  });
  if (!ticking) tickFrom(performance.now());
}

let ticking = false;

function tickFrom(last: number): void {
  const { playing, phase, flight } = live.peek();
  ticking = playing || phase < 1 || flight !== null;
  if (!ticking) return;
  requestAnimationFrame((now) => {
    dispatch({ type: "tick", seconds: clamp((now - last) / 1000, 0, LONGEST_TICK) });
    tickFrom(now);
  });
}
