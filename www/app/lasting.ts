// Work that outlives the tab. Each entry has a key of its own in storage, `tromino.MODE.KEY`, so
// tabs that change different entries can never overwrite each other.

import type { ModeName } from "../model/actions";
import { fingerprint } from "../model/fingerprint";
import type { Entries, Unsaved } from "../modes/mode";
import { loadedModes, modeNamed } from "./modes";
import { keysIn, load, type Place, store } from "./places";
import { type App, ownOf, withOwn } from "./state";

const VERSION = 3;

/** Version 2 had all entries under one key. It is left there, for copies of the page that use it. */
const VERSION_2: Place = { area: "localStorage", key: "tromino.code", version: 2 };
/** The fingerprints of those of its entries that have been taken over. */
const MIGRATED: Place = { area: "localStorage", key: "tromino.migrated", version: VERSION };

type Stored = { mode: ModeName; entries: Entries };

export type LastingAction =
  { type: "recall"; stored: Stored[] } | ({ type: "migrate"; fresh: string[] } & Stored);

type Page = { state(): App; dispatch(action: LastingAction): void };

export function updateLasting(app: App, action: LastingAction): App {
  return (action.type === "recall" ? action.stored : [action]).reduce((app, { mode, entries }) => {
    const [lasting, own] = [modeNamed(mode).kept?.lasting, ownOf(app, mode)];
    const next =
      action.type === "recall"
        ? lasting?.recall(own, entries)
        : lasting?.fromVersion2(own, entries, action.fresh);
    return next && next !== own ? withOwn(app, mode, next) : app;
  }, app);
}

function placeOf(mode: ModeName, key: string): Place {
  return { area: "localStorage", key: `tromino.${mode}.${key}`, version: VERSION };
}

/** What a key of storage holds, if it is the key of an entry. */
export function readLastingKey(storageKey: string): Stored[] {
  const [, name, key = ""] = /^tromino\.(\w+)\.(.+)/.exec(storageKey) ?? [];
  const mode = loadedModes().find((it) => it === name);
  return mode ? [{ mode, entries: { [key]: load(placeOf(mode, key)) ?? null } }] : [];
}

export function readLasting(): Stored[] {
  return keysIn("localStorage").flatMap(readLastingKey);
}

export function unsavedOf(app: App): (Unsaved & { mode: ModeName })[] {
  return loadedModes().flatMap((mode) => {
    const unsaved = modeNamed(mode).kept?.lasting?.unsaved(ownOf(app, mode)) ?? [];
    return unsaved.map((entry) => ({ ...entry, mode }));
  });
}

/** An entry is never written over one that this tab has not seen. The mode merges that one first. */
export function saveLasting({ state, dispatch }: Page): void {
  const recall = (mode: ModeName, key: string, entry: unknown): void =>
    dispatch({ type: "recall", stored: [{ mode, entries: { [key]: entry } }] });
  for (const { mode, key, before } of unsavedOf(state())) {
    const there = load(placeOf(mode, key)) ?? null;
    if (JSON.stringify(there) !== JSON.stringify(before)) recall(mode, key, there);
  }
  for (const { mode, key, after } of unsavedOf(state()))
    if (store(placeOf(mode, key), after)) recall(mode, key, after);
}

/** Takes over each entry of version 2 once, and again if a copy of an earlier release changes it. */
export function migrate(page: Page): void {
  const old = load<Partial<Record<ModeName, Entries>>>(VERSION_2) ?? {};
  const done = new Set([load<string[]>(MIGRATED) ?? []].flat());
  const seen: string[] = [];
  for (const mode of loadedModes()) {
    const entries = old[mode] ?? {};
    const fresh = Object.keys(entries).filter((key) => {
      const mark = fingerprint(JSON.stringify([mode, key, entries[key]]));
      seen.push(mark);
      return !done.has(mark);
    });
    if (fresh.length > 0) page.dispatch({ type: "migrate", mode, entries, fresh });
  }
  if (seen.every((mark) => done.has(mark))) return;
  saveLasting(page);
  if (unsavedOf(page.state()).length === 0) store(MIGRATED, seen);
}
