// What outlives a page load, as plain data: chosen preferences, and a tab's unfinished work.

import { LANGUAGES } from "../locales";
import { change, type Prefs, THEMES } from "../model/state";
import { readLink, writeLink } from "./link";
import { FIRST_MODE, MODE_NAMES, MODES, type ModeName } from "./modes";
import { type App, switchTo } from "./state";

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
  const saved = MODE_NAMES.flatMap((name) => {
    const own = first.parked[name];
    return own === undefined ? [] : [[name, MODES[name].save?.(own)]];
  });
  return {
    address,
    link: writeLink(app),
    shared: writeLink(first),
    modes: Object.fromEntries(saved),
  };
}

/** Opens an address in a new page, with the work that the tab had before. */
export function resume(fresh: App, work: Work, address: string): App {
  const parked = { ...fresh.parked };
  for (const name of MODE_NAMES) {
    try {
      if (work.modes[name]) parked[name] = MODES[name].restore?.(work.modes[name]);
    } catch {
      // One mode's damaged work should not cost the others theirs.
    }
  }
  if (address !== work.address) return readLink({ ...fresh, parked }, address);
  const shared = readLink({ ...fresh, parked }, work.shared);
  const app = readLink(shared, work.link);
  const { view, follow } = app.doc;
  const { parked: others } = switchTo(shared, app.mode);
  return change({ ...app, parked: others }, { doc: { ...shared.doc, view, follow } });
}
