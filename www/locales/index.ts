// The page's own strings, a file to a topic. What is said of a student's work comes from the core.
// Text between ** and ** is shown in bold.
// In each file English sets the shape, so a missing translation fails the type check.

import { check } from "./check";
import { common } from "./common";
import { learn } from "./learn";
import { marks } from "./marks";
import { predict } from "./predict";
import { share } from "./share";
import { shell } from "./shell";
import { solve } from "./solve";
import { watch } from "./watch";
import { write } from "./write";

export const LANGUAGES = ["en", "zh"] as const;
export type Language = (typeof LANGUAGES)[number];

/** Its type is inferred, as that is what `Locale` is. */
function locale(lang: Language) {
  return {
    ...common[lang],
    ...shell[lang],
    ...share[lang],
    ...learn[lang],
    ...watch[lang],
    ...predict[lang],
    ...solve[lang],
    ...write[lang],
    ...check[lang],
    ...marks[lang],
  };
}

export type Locale = ReturnType<typeof locale>;

export const LOCALES: Record<Language, Locale> = { en: locale("en"), zh: locale("zh") };

export function browserLanguage(): Language {
  const known = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag));
  return known?.toLowerCase().startsWith("zh") ? "zh" : "en";
}
