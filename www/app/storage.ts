// The browser's storage. Where it is missing, full or refused, the page works without it.

import { effect } from "@preact/signals";
import type { Prefs } from "../model/state";
import { remembered, type Work, workOf } from "./kept";
import { state, steady } from "./store";

/** A later release reads every earlier version. */
const VERSION = 1;
const KEYS = { localStorage: "tromino.prefs", sessionStorage: "tromino.work" };

function load<T>(area: keyof typeof KEYS): T | undefined {
  try {
    const { version, value } = JSON.parse(window[area].getItem(KEYS[area]) ?? "{}");
    return (version === VERSION && value) || undefined;
  } catch {
    return undefined;
  }
}

function store(area: keyof typeof KEYS, value: unknown): void {
  try {
    window[area].setItem(KEYS[area], JSON.stringify({ version: VERSION, value }));
  } catch {
    // Nothing is lost until the page is left.
  }
}

export function storedPrefs(): Partial<Prefs> {
  return remembered(load<Partial<Prefs>>("localStorage") ?? {});
}

/** A tab gets its work back when it returns to the page, and not when it is sent to another link. */
export function storedWork(): Work | undefined {
  const work = load<Work>("sessionStorage");
  if (typeof work?.link !== "string" || typeof work.shared !== "string" || !work.modes)
    return undefined;
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return arrival?.type !== "navigate" || work.address === location.hash.slice(1) ? work : undefined;
}

export function keepStored(): void {
  const chosen = steady(() => state.value.visit.chosen);
  const atStart = chosen.peek();
  effect(() => {
    if (chosen.value !== atStart) store("localStorage", { ...storedPrefs(), ...chosen.value });
  });
  // A phone may discard a hidden tab without another word.
  const saveWork = (): void =>
    store("sessionStorage", workOf(state.peek(), location.hash.slice(1)));
  addEventListener("pagehide", saveWork);
  document.addEventListener("visibilitychange", () => document.hidden && saveWork());
}
