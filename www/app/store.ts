// Holds the state, and runs the clock while anything moves.

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { frameOf } from "../board/frame";
import { room } from "../board/room";
import type { Board } from "../core";
import { browserLanguage } from "../locales";
import { shownView } from "../model/camera";
import { boardOf, clamp, sameBoard } from "../model/maths";
import { wordsOf } from "../model/words";
import { modeNamed, withAllModes } from "./modes";
import { type App, figureOf, initialState, isMoving } from "./state";
import { type Action, update } from "./update";

/** After a stall, an animation goes on from where it was. */
const LONGEST_TICK = 0.25;

/** Changes on every frame of an animation. The canvas reads it. */
export const live = signal(initialState(browserLanguage()));
export const figure = computed(() => figureOf(live.value));
export const view = computed(() => shownView(live.value, figure.value));
export const frame = steady(() => frameOf(figure.value.size, view.value, room.value));

/** The same, but quiet while only an animation moves. The controls read it. */
export const state = signal(live.peek());
export const mode = computed(() => modeNamed(state.value.mode));
export const job = computed(() => mode.value.worker?.job(state.value) ?? null);
const wording = steady(() => {
  const { lang, base } = state.value.prefs;
  return { lang, base: mode.value.screen.base?.(state.value) ?? base };
});
export const words = computed(() =>
  wordsOf(wording.value, matchMedia("(pointer: coarse)").matches),
);

/** Like `computed`, but its readers hear of it only when its contents change. */
export function steady<T>(compute: () => T): ReadonlySignal<T> {
  const text = computed(() => JSON.stringify(compute()));
  return computed(() => JSON.parse(text.value));
}

export function dispatch(action: Action): void {
  if (action.type === "mode") withAllModes(() => apply(action));
  else apply(action);
}

function apply(action: Action): void {
  const before = live.peek();
  const after = update(before, action);
  const changed = (Object.keys(after) as (keyof App)[]).filter(
    (part) => after[part] !== before[part],
  );
  batch(() => {
    if (changed.length > 0) live.value = after;
    if (changed.some((part) => part !== "motion")) state.value = after;
  });
  if (!ticking) tickFrom(performance.now());
}

/** Whether a board is the one on screen, so that moving its defect would be seen. */
export function isDefectShown(board: Board | null | undefined): board is Board {
  const shown = boardOf(figure.value);
  return !!board && !!shown && sameBoard(board, shown);
}

let ticking = false;

function tickFrom(last: number): void {
  ticking = isMoving(live.peek());
  if (!ticking) return;
  requestAnimationFrame((now) => {
    dispatch({ type: "tick", seconds: clamp((now - last) / 1000, 0, LONGEST_TICK) });
    tickFrom(now);
  });
}
