// The page's own strings, a file to a topic. What is said of a student's work comes from the core.
// Text between ** and ** is shown in bold. In each file English sets the shape, so a missing
// translation fails the type check. A mode imports its file, as it does its style sheet.

import "./common";
import "./shell";
import { loaded } from "./strings";

export const LANGUAGES = ["en", "zh"] as const;
export type Language = (typeof LANGUAGES)[number];

export type Locale = import("./common").Strings &
  import("./shell").Strings &
  import("./share").Strings &
  import("./learn").Strings &
  import("./watch").Strings &
  import("./predict").Strings &
  import("./solve").Strings &
  import("./write").Strings &
  import("./check").Strings &
  import("./marks").Strings;

export const LOCALES = loaded as Record<Language, Locale>;

export function browserLanguage(): Language {
  const known = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag));
  return known?.toLowerCase().startsWith("zh") ? "zh" : "en";
}
