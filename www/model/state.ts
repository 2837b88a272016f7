// Everything the page shows is a function of one State.

import type { Board, Colouring, Labels, Order } from "../core";
import type { Language, Locale } from "../locales";

export const THEMES = ["light", "dark"] as const;

/** A centre and a length along the longer side, in squares. The middle of the first square is at 0.5, 0.5. */
export type View = { row: number; col: number; span: number };

/** What a link holds in every mode. */
export type Doc = {
  board: Board;
  order: Order;
  step: bigint;
  /** Null shows the whole board. */
  view: View | null;
  /** Null leaves it to the board's size. */
  follow: boolean | null;
  embed: boolean;
};

export type Prefs = {
  labels: Labels;
  colour: Colouring;
  /** Whether Watch draws the quadrants of open calls apart. */
  apart: 0 | 1;
  base: 0 | 1;
  lang: Language;
  theme: (typeof THEMES)[number];
};

/** What changes on every frame of an animation. Only the canvas reads it. */
export type Motion = {
  /** How far the mode's animation has got, from 0 to 1. */
  phase: number;
  /** The camera is on its way from here; `progress` runs from 0 to 1. */
  flight: { from: View; progress: number } | null;
};

/** A message for the top of the page. It is worded late, in the language of that moment. */
export type Notice = (t: Locale) => string;

/** What holds for this visit only. */
export type Visit = {
  /** The preferences of someone who has chosen none. */
  usual: Prefs;
  /** Those that were chosen in this browser. They apply where a link names none. */
  chosen: Partial<Prefs>;
  /** Whether the Tab key has been used since a pointer last was. */
  keyboard: boolean;
  presenting: boolean;
  reducedMotion: boolean;
  notice: Notice | null;
};

/** `own` belongs to the mode on screen, and the other parts are shared. */
export type State<Own = unknown> = {
  doc: Doc;
  prefs: Prefs;
  motion: Motion;
  visit: Visit;
  own: Own;
};

export const FIRST_DOC: Doc = {
  board: { k: 3, defect: { row: 1, col: 2 } },
  order: "depth",
  step: 0n,
  view: null,
  follow: null,
  embed: false,
};

export const AT_REST: Motion = { phase: 1, flight: null };

export function firstPrefs(lang: Language): Prefs {
  return { labels: "none", colour: "orientation", apart: 1, base: 1, lang, theme: "light" };
}

/** A copy with some fields changed: `change(state, { doc: { step }, own: { hints: 0 } })`. */
export function change<S extends State>(
  state: S,
  to: { [Part in keyof State]?: Partial<S[Part]> },
): S {
  const parts = Object.entries(to).map(([name, fields]) => {
    const part = state[name as keyof State] as Record<string, unknown>;
    // A part that stays the same object is not rendered again.
    const same = Object.entries(fields).every(([field, value]) => part[field] === value);
    return [name, same ? part : { ...part, ...fields }];
  });
  return { ...state, ...Object.fromEntries(parts) };
}
