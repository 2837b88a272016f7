// The algorithm as text, and which of its lines belongs to a moment.

import { type Order, QUADRANTS, type Quadrant } from "../../core";
import type { Locale } from "../../locales";
import type { Line } from "../../widgets/Listing";
import { type Moment, quadrantOf } from "./moment";
import java from "./programs/Main.java?raw";
import cpp from "./programs/tromino.cpp?raw";
import python from "./programs/tromino.py?raw";
import type { Panel } from "./state";

const PROGRAMS = { cpp, python, java };
export const PROGRAM_NAMES = { cpp: "tromino.cpp", python: "tromino.py", java: "Main.java" };

export type Language = keyof typeof PROGRAMS;
/** A run of lines. Some are shown `only` while the hole is in a certain quadrant. */
export type Passage = { lines: Line[]; only?: Quadrant };

/**
 * A program names a line's part in a closing comment, such as `//: split`. Some of those become
 * comments in the page's language.
 */
function linesOf(language: Language, t: Locale): Line[] {
  const comments: Record<string, string> = { ...t.code.comments };
  for (const quadrant of QUADRANTS)
    comments[`case ${quadrant}`] = t.code.holeIn(t.quadrant[quadrant]);
  return PROGRAMS[language]
    .trimEnd()
    .split("\n")
    .map((line) => {
      const [text = "", part = ""] = line.split(/(?:\/\/|#): /);
      const comment = comments[part] && `${language === "python" ? "#" : "//"} ${comments[part]}`;
      return { text: comment ? text : text.trimEnd(), part, comment };
    });
}

export function wholeProgram(language: Language, t: Locale): string {
  return linesOf(language, t)
    .map(({ text, comment = "" }) => `${text}${comment}\n`)
    .join("");
}

/** The four cases, each folded but the one for a hole in quadrant `taken`. */
function fold(cases: Line[], taken: Quadrant, ellipsis: string): Line[] {
  let open = true;
  return cases.flatMap((line): Line[] => {
    const { text, part } = line;
    if (part.startsWith("case")) {
      open = part === `case ${taken}`;
      if (!open) return [{ text: `${text.trimEnd()} ${ellipsis}`, part, folded: true }];
    }
    return open ? [line] : [];
  });
}

/** The function alone. Its cases come four times over, folded in each of the four ways. */
function functionOf(language: Language, t: Locale): Passage[] {
  const all = linesOf(language, t);
  const at = (part: string): number => all.findIndex((line) => line.part === part);
  const margin = all[at("enter")]?.text.search(/\S/);
  const lines = all.map((line) => ({ ...line, text: line.text.slice(margin) }));
  const cases = lines.slice(at("case tl"), at("return"));
  const ellipsis = language === "python" ? "…" : "… }";
  return [
    { lines: lines.slice(at("enter"), at("case tl")) },
    ...QUADRANTS.map((only) => ({ only, lines: fold(cases, only, ellipsis) })),
    { lines: lines.slice(at("return"), at("return") + 1) },
  ];
}

export function pseudocode(order: Order, t: Locale): Line[] {
  const lines = order === "depth" ? t.code.recursion : t.code.loop;
  return Object.entries(lines).map(([part, text]) => ({ text, part }));
}

export function listing(code: Panel["code"], order: Order, t: Locale): Passage[] {
  if (order === "depth" && code !== "pseudo") return functionOf(code, t);
  return [{ lines: pseudocode(order, t) }];
}

export function litPart({ kind, quadrant }: Moment, order: Order): string | null {
  if (kind === "start" || kind === "finished") return null;
  if (kind === "call" || kind === "rush") return quadrant ? `call-${quadrant}` : "place";
  return order === "level" ? kind.replace("all-", "") : kind;
}

/** What a debugger would show beside each line of a program that has run in this call. */
export function liveValues({ kind, call, quadrant }: Moment): Record<string, string> {
  if (kind === "start" || kind === "finished" || kind === "enter") return {};
  if (kind === "base") return { base: "size = 1" };
  const { origin, k } = call.board;
  const s = 2 ** (k - 1);
  const values = {
    side: `s = ${s}`,
    number: `t = ${call.number}`,
    half: `s = ${s}, t = ${call.number}`,
    split: `r = ${origin.row + s}, c = ${origin.col + s}`,
  };
  if (kind !== "call" || !quadrant) return values;
  const next = quadrantOf(call, quadrant);
  return {
    ...values,
    [`call-${quadrant}`]: [next.origin.row, next.origin.col, next.hole.row, next.hole.col, s].join(
      ", ",
    ),
  };
}
