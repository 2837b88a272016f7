// The browser's storage. Where it is missing, full or refused, the page works without it.

import { batch, effect, untracked } from "@preact/signals";
import { MODE_NAMES } from "../model/actions";
import type { Prefs } from "../model/state";
import { type Lasting, lastingOf, remembered, type Work, workOf } from "./kept";
import { dispatch, state, steady } from "./store";

/** Each has the version in which its format came. A later release reads every earlier version. */
const PREFS = { area: "localStorage", key: "tromino.prefs", version: 1 } as const;
const WORK = { area: "sessionStorage", key: "tromino.work", version: 1 } as const;
const CODE = { area: "localStorage", key: "tromino.code", version: 2 } as const;

type Place = typeof PREFS | typeof WORK | typeof CODE;

function load<T>(place: Place): T | undefined {
  try {
    const { version, value } = JSON.parse(window[place.area].getItem(place.key) ?? "{}");
    return (version === place.version && value) || undefined;
  } catch {
    return undefined;
  }
}

/** Says whether it was stored. Nothing is lost until the page is left. */
function store({ area, key, version }: Place, value: unknown): boolean {
  try {
    window[area].setItem(key, JSON.stringify({ version, value }));
    return true;
  } catch {
    return false;
  }
}

export function storedPrefs(): Partial<Prefs> {
  return remembered(load<Partial<Prefs>>(PREFS) ?? {});
}

/** A tab gets its work back when it returns to the page, and not when it is sent to another link. */
export function storedWork(): Work | undefined {
  const work = load<Work>(WORK);
  if (typeof work?.link !== "string" || typeof work.shared !== "string" || !work.modes)
    return undefined;
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return arrival?.type !== "navigate" || work.address === location.hash.slice(1) ? work : undefined;
}

export function keepStored(): void {
  const chosen = steady(() => state.value.visit.chosen);
  const atStart = chosen.peek();
  effect(() => {
    if (chosen.value !== atStart) store(PREFS, { ...storedPrefs(), ...chosen.value });
  });
  // A phone may discard a hidden tab without another word.
  const saveWork = (): boolean => store(WORK, workOf(state.peek(), location.hash.slice(1)));
  addEventListener("pagehide", saveWork);
  document.addEventListener("visibilitychange", () => document.hidden && saveWork());
}

/** A tab stores only the entries that it has changed, and takes up those that other tabs store. */
export function keepLasting(): void {
  let known: Lasting = {};
  let hasWarned = false;
  // What has just been taken up is no change of this tab's, so it is not stored again.
  const takeUp = (): void =>
    batch(() => {
      dispatch({ type: "recall", entries: load<Lasting>(CODE) ?? {} });
      known = lastingOf(state.peek());
    });
  takeUp();
  addEventListener("storage", ({ key }) => key === CODE.key && takeUp());
  effect(() => {
    const [before, now] = [known, lastingOf(state.value)];
    known = now;
    for (const name of MODE_NAMES) {
      const changed = Object.entries(now[name] ?? {}).filter(
        ([key, entry]) => entry !== before[name]?.[key],
      );
      if (changed.length === 0) continue;
      const stored = load<Lasting>(CODE);
      const entries = { ...stored?.[name], ...Object.fromEntries(changed) };
      if (store(CODE, { ...stored, [name]: entries }) || hasWarned) continue;
      hasWarned = true;
      untracked(() => dispatch({ type: "visit", to: { notice: (t) => t.notice.notStored } }));
    }
  });
}
