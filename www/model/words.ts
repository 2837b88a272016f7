// The strings of the chosen language, with squares counted from the chosen base.

import type { Square } from "../core";
import { LOCALES, type Locale } from "../locales";
import type { Prefs } from "./state";

export type Words = Locale & { base: number; at(square: Square): string };

export function wordsOf({ lang, base }: Pick<Prefs, "lang" | "base">): Words {
  return { ...LOCALES[lang], base, at: ({ row, col }) => `(${row + base}, ${col + base})` };
}
