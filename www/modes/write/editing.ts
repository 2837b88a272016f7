// What a key does to the text, beyond what a text field does by itself.

import { BLANK } from "./tasks";

/** A selection, and what is to be typed over it, if anything. */
export type Move = { from: number; to: number; typed?: string };

function lineStart(text: string, at: number): number {
  return at === 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1;
}

function indentOf(line: string): string {
  return /^[ \t]*/.exec(line)?.[0] ?? "";
}

/** One level, as the text's first indented line has it. */
function unitOf(text: string): string {
  return /^(\t| {2,4})\S/m.exec(text)?.[1] ?? "    ";
}

/** The blank that the caret is in or beside. */
export function blankAt(text: string, { from, to }: Move): Move | null {
  const start = text.lastIndexOf(BLANK, from);
  const end = start + BLANK.length;
  return start >= 0 && to <= end ? { from: start, to: end } : null;
}

export function newLine(text: string, { from, to }: Move): Move {
  const before = text.slice(lineStart(text, from), from);
  const opens = /[{:]\s*$/.test(before);
  return { from, to, typed: `\n${indentOf(before)}${opens ? unitOf(text) : ""}` };
}

/** A brace that starts a line goes back by a level. */
export function closingBrace(text: string, { from, to }: Move): Move | null {
  const [before, unit] = [text.slice(lineStart(text, from), from), unitOf(text)];
  return before.trim() === "" && before.endsWith(unit)
    ? { from: from - unit.length, to, typed: "}" }
    : null;
}

/**
 * Tab indents the selected lines, or a line that is begun and could go deeper. Otherwise it goes to
 * the next blank. Null lets it leave the field.
 */
export function tab(text: string, { from, to }: Move, back: boolean): Move | null {
  const [start, unit] = [lineStart(text, from), unitOf(text)];
  if (text.slice(from, to).includes("\n")) {
    const end = text[to - 1] === "\n" ? to - 1 : to;
    const shift = (line: string): string =>
      back ? line.replace(new RegExp(`^${unit}`), "") : unit + line;
    return {
      from: start,
      to: end,
      typed: text.slice(start, end).split("\n").map(shift).join("\n"),
    };
  }
  const before = text.slice(start, from);
  if (from === to && before.trim() === "") {
    const above = text.slice(0, start).trimEnd();
    const deepest = indentOf(above.slice(lineStart(above, above.length))) + unit;
    if (back && before.endsWith(unit)) return { from: from - unit.length, to, typed: "" };
    if (!back && above !== "" && before.length < deepest.length) return { from, to, typed: unit };
  }
  const next = back ? -1 : text.indexOf(BLANK, to);
  return next < 0 ? null : { from: next, to: next + BLANK.length };
}

/** Whether pasted text is a whole function or program, which should not go inside the one that is there. */
export function isWhole(pasted: string): boolean {
  return /^\s*(#include|def |(public |static )*(void|class) \S)/m.test(pasted);
}
