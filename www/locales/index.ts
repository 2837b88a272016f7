import type { Language } from "../state/state";
import { en } from "./en";
import { zh } from "./zh";

/** English sets the shape, so a missing translation fails the type check. */
export type Locale = typeof en;

export const LOCALES: Record<Language, Locale> = { en, zh };

export function browserLanguage(): Language {
  const known = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag));
  return known?.toLowerCase().startsWith("zh") ? "zh" : "en";
}
