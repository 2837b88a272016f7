// The strings of the chosen language, with squares counted from the chosen base.

import type { Square } from "../core";
import { LOCALES, type Locale } from "../locales";
import type { Prefs } from "./state";

export type Words = Locale & { touch: boolean; base: number; at(square: Square): string };

export function wordsOf({ lang, base }: Pick<Prefs, "lang" | "base">, touch = false): Words {
  const locale = LOCALES[lang];
  // A copy would lack the strings that are loaded later.
  return Object.assign(Object.create(locale), {
    click: touch ? locale.tap : locale.click,
    touch,
    base,
    at: ({ row, col }: Square) => `(${row + base}, ${col + base})`,
  });
}

/** What a mode says beside the board. */
export type Sentence = {
  /** A headline, a line end, and the rest. Text between ** and ** is shown in bold. */
  text: string;
  /** The text may quote the user, so nothing in it is taken for bold. */
  verbatim?: boolean;
  /** A few words above the headline. */
  kicker?: string;
  /** Other words are about to follow, so a screen reader is spared these. */
  fleeting?: boolean;
  /** Shows the four pieces under the headline. */
  pieces?: boolean;
  /** Goes after the caption of a board that is too fine for the screen. */
  progress?: string;
  /** A compact sentence leaves most of the room to the panel, and a brief one to the inset. */
  room?: "roomy" | "brief" | "compact";
};
