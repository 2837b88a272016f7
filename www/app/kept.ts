// What outlives a page load, as plain data: chosen preferences, and a tab's unfinished work.

import { LANGUAGES } from "../locales";
import type { ModeName } from "../model/actions";
import { change, type Prefs, THEMES } from "../model/state";
import { readLink, writeLink } from "./link";
import { FIRST_MODE, loadedModes, modeNamed } from "./modes";
import { type App, switchTo, withOwn } from "./state";

/** The preferences that are remembered, of those that have a value they may take. */
export function remembered({ lang, theme, base }: Partial<Prefs>): Partial<Prefs> {
  return {
    ...(lang && LANGUAGES.includes(lang) && { lang }),
    ...(theme && THEMES.includes(theme) && { theme }),
    ...((base === 0 || base === 1) && { base }),
  };
}

export type Work = {
  /** What the address bar held. It may have been a moment behind `link`. */
  address: string;
  link: string;
  /** The link as the first mode would write it, since another may show a board of its own. */
  shared: string;
  modes: Partial<Record<ModeName, unknown>>;
};

export function workOf(app: App, address: string): Work {
  const first = switchTo(app, FIRST_MODE);
  const saved = loadedModes().flatMap((name) => {
    const own = first.parked[name];
    return own === undefined ? [] : [[name, modeNamed(name).kept?.save(own)]];
  });
  return {
    address,
    link: writeLink(app),
    shared: writeLink(first),
    modes: Object.fromEntries(saved),
  };
}

/** Gives each mode the work that the tab had before the page was loaded. */
export function withWork(fresh: App, work: Work): App {
  return loadedModes().reduce((app, name) => restore(app, name, work.modes[name]), fresh);
}

/** Opens an address in a new page that has its work back. */
export function resume(restored: App, work: Work, address: string, saved?: string): App {
  if (address !== work.address) return readLink(restored, address, saved);
  const shared = readLink(restored, work.shared);
  const app = readLink(shared, work.link);
  const { view, follow } = app.doc;
  const { parked: others } = switchTo(shared, app.mode);
  return change({ ...app, parked: others }, { doc: { ...shared.doc, view, follow } });
}

function restore(app: App, name: ModeName, saved: unknown): App {
  const { kept } = modeNamed(name);
  try {
    return kept && saved ? withOwn(app, name, kept.restore(saved)) : app;
  } catch {
    // One mode's damaged work should not cost the others theirs.
    return app;
  }
}
