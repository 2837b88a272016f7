// Keeps the page's state in the browser's storage. Where that is missing, full or refused, the page
// works without it.

import { effect } from "@preact/signals";
import { fingerprint } from "../model/fingerprint";
import type { Prefs } from "../model/state";
import { remembered, type Work, workOf } from "./kept";
import { migrate, readLasting, readLastingKey, saveLasting, unsavedOf } from "./lasting";
import { hasAllModes } from "./modes";
import { load, type Place, store } from "./places";
import { dispatch, state, steady } from "./store";

const PREFS = { area: "localStorage", key: "tromino.prefs", version: 1 } as const;
const WORK = { area: "sessionStorage", key: "tromino.work", version: 1 } as const;

const OPENED_AT = location.hash.slice(1);
/**
 * When a course page is reloaded, each of its frames opens at its first address again. So a frame
 * also keeps its work under that address.
 */
const FRAME_WORK =
  window.parent === window ? undefined : { ...WORK, key: `${WORK.key}.${fingerprint(OPENED_AT)}` };

export function storedPrefs(): Partial<Prefs> {
  return remembered(load<Partial<Prefs>>(PREFS) ?? {});
}

function workIn(place: Place): Work | undefined {
  const work = load<Work>(place);
  const isWhole = typeof work?.link === "string" && typeof work.shared === "string" && work.modes;
  return isWhole ? work : undefined;
}

/** A tab gets its work back when it returns to the page, and not when it is sent to another link. */
export function storedWork(): Work | undefined {
  const work = (FRAME_WORK && workIn(FRAME_WORK)) ?? workIn(WORK);
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return arrival?.type !== "navigate" || work?.address === OPENED_AT ? work : undefined;
}

export function keepStored(): void {
  const chosen = steady(() => state.value.visit.chosen);
  const atStart = chosen.peek();
  effect(() => {
    if (chosen.value !== atStart) store(PREFS, { ...storedPrefs(), ...chosen.value });
  });
  // A phone may discard a hidden tab without another word.
  const saveWork = (): void => {
    store(WORK, workOf(state.peek(), location.hash.slice(1)));
    if (FRAME_WORK) store(FRAME_WORK, workOf(state.peek(), OPENED_AT));
  };
  addEventListener("pagehide", saveWork);
  document.addEventListener("visibilitychange", () => document.hidden && saveWork());
}

/** Stores what outlives the tab as it changes, and takes up what other tabs store. */
export function keepLasting(): void {
  const page = { state: () => state.peek(), dispatch };
  // This runs now, and again for the modes that are loaded later.
  hasAllModes.subscribe(() => {
    dispatch({ type: "recall", stored: readLasting() });
    migrate(page);
  });
  let tried: unknown[] = [];
  effect(() => {
    // What storage has refused is tried again with the next change to it, and not with every step.
    const wanted = unsavedOf(state.value).flatMap(({ before, after }) => [before, after]);
    if (wanted.length === tried.length && wanted.every((it, at) => it === tried[at])) return;
    tried = wanted;
    saveLasting(page);
  });
  addEventListener("storage", ({ key }) => {
    dispatch({ type: "recall", stored: readLastingKey(key ?? "") });
    saveLasting(page);
  });
  // A page that Back has thawed heard of no changes while it was frozen.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) dispatch({ type: "recall", stored: readLasting() });
  });
  addEventListener("beforeunload", (event) => {
    saveLasting(page);
    if (unsavedOf(state.peek()).some(({ isWork }) => isWork)) event.preventDefault();
  });
}
