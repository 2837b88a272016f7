// What can be told of a source at a glance, without running it.

import type { Language } from "../../core";

export const LANGUAGES: readonly Language[] = ["cpp", "java", "python"];
export const EXTENSIONS: Record<Language, string> = { cpp: "cpp", java: "java", python: "py" };

/** Python's `def`, or a name before brackets. Names may be in any script. */
const PYTHON_DEFINITION = /^[ \t]*def[ \t]+([\p{L}\d_]+)/gmu;
const CALL_OR_DEFINITION = /(?<![\p{L}\d_])([\p{L}\d_]+)\s*\((?=([^(){};]*\)\s*\{)?)/gu;
const STATEMENTS = ["if", "for", "while", "switch", "catch"];
/** A helper may call itself too, but is no longer than this. */
const LINES_OF_A_HELPER = 5;

/** Each name that stands before brackets, and whether the function is defined there. */
function mentions(source: string): { name: string; isDefinition: boolean }[] {
  const code = source.replace(/\/\/.*/g, "");
  const python = new Set(Array.from(code.matchAll(PYTHON_DEFINITION), ([, name]) => name));
  return Array.from(code.matchAll(CALL_OR_DEFINITION), ([, name = "", body]) => ({
    name,
    isDefinition: python.delete(name) || (body !== undefined && !STATEMENTS.includes(name)),
  }));
}

function definesFunction(source: string): boolean {
  return mentions(source).some(({ isDefinition }) => isDefinition);
}

/** The language that a source shows, or else the `expected` one. Braces alone fit C++ and Java. */
export function languageOf(source: string, expected: Language): Language {
  if (source.search(PYTHON_DEFINITION) >= 0) return "python";
  if (/\b(public class|import java|System\.out)\b/.test(source)) return "java";
  if (/^[ \t]*#[ \t]*include\s*[<"]/m.test(source)) return "cpp";
  return expected === "python" && definesFunction(source) ? "cpp" : expected;
}

/** Whether a source could be tested by itself: it defines a function, and also calls it. */
export function standsAlone(source: string): boolean {
  const all = mentions(source);
  const called = new Set(all.flatMap(({ name, isDefinition }) => (isDefinition ? [] : name)));
  const isUsed = all.some(({ name, isDefinition }) => isDefinition && called.has(name));
  return isUsed && source.trim().split("\n").length > LINES_OF_A_HELPER;
}

/** Whether a source defines a function in another language than this one. */
export function isForeign(source: string, language: Language): boolean {
  return languageOf(source, language) !== language && definesFunction(source);
}
