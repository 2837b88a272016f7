// The whole state: what the mode on screen sees, and the parts of the others.

import type { Size } from "../core";
import type { Language } from "../locales";
import type { ModeName } from "../model/actions";
import type { Figure } from "../model/figure";
import { AT_REST, type Doc, FIRST_DOC, firstPrefs, type State } from "../model/state";
import { FIRST_MODE, modeNamed, type Owns } from "./modes";

export type App = State<Owns[ModeName]> & {
  mode: ModeName;
  parked: Partial<Owns>;
  /** The cameras of the modes that were left, each with the size of board that it was on. */
  cameras: Record<string, Pick<Doc, "view" | "follow"> & { size: Size }>;
};

export function initialState(lang: Language): App {
  const prefs = firstPrefs(lang);
  return {
    doc: FIRST_DOC,
    prefs,
    motion: AT_REST,
    visit: {
      usual: prefs,
      chosen: {},
      keyboard: false,
      presenting: false,
      reducedMotion: false,
      notice: null,
    },
    mode: FIRST_MODE,
    own: modeNamed(FIRST_MODE).initial,
    parked: {},
    cameras: {},
  };
}

/** A mode's part of the state, whether it is on screen or parked. */
export function ownOf(app: App, mode: ModeName): App["own"] {
  return mode === app.mode ? app.own : (app.parked[mode] ?? modeNamed(mode).initial);
}

export function withOwn(app: App, mode: ModeName, own: App["own"]): App {
  return mode === app.mode ? { ...app, own } : { ...app, parked: { ...app.parked, [mode]: own } };
}

/** Parks the mode on screen, so that no work is lost, and takes out another. */
export function switchTo(app: App, mode: ModeName): App {
  const parked = { ...app.parked, [app.mode]: app.own };
  return {
    ...app,
    mode,
    parked,
    own: ownOf(app, mode),
    motion: { ...app.motion, phase: 1 },
  };
}

export function isPlaying(app: App): boolean {
  return modeNamed(app.mode).clock?.isPlaying?.(app) ?? false;
}

/** Whether the clock has to run. */
export function isMoving(app: App): boolean {
  return isPlaying(app) || app.motion.phase < 1 || app.motion.flight !== null;
}

export function figureOf(app: App): Figure {
  return modeNamed(app.mode).screen.figure(app);
}
