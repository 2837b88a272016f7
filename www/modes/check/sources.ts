// How a program's output or a class reaches Check: typed, pasted, chosen or dropped.

import { core } from "../../core";
import type { Send } from "../../model/actions";
import type { Notice } from "../../model/state";
import type { Dropped } from "../../widgets/dropped";
import { binaryKind, readText, UNDECODED } from "../../widgets/readText";
import { givenFiles, givenItems } from "./folders";
import type { Action, Check, Source } from "./state";

/** A text box becomes slow with more characters than this. */
const LONGEST_IN_BOX = 200_000;

/** One line with this many labels may hold a 4 × 4 board. */
const BOARD_IN_A_LINE = 16;

export function typed(text: string, pasted = false): Action {
  return { type: "sources", sources: text === "" ? [] : [sourceOf(null, text)], pasted };
}

/** Whether a text could be a whole output, and is not just a row or a label that mends one. */
export function isWholeOutput(text: string): boolean {
  const labels = text.match(/-?\w+/g)?.length ?? 0;
  return /\S\s*\n\s*\S|[[{(]\s*[[{(]/.test(text) || labels >= BOARD_IN_A_LINE;
}

export function sourceOf(name: string | null, text: string | null): Source {
  return { name, text, defects: [] };
}

/** What the box shows of a source. */
export function boxText({ name, text }: Source): string {
  return text === null || (name !== null && text.length > LONGEST_IN_BOX) ? "" : text;
}

/** Folders, zips and sources are students' work, and so are several reports. */
function isClass(files: File[]): boolean {
  const isWork = ({ name, webkitRelativePath }: File): boolean =>
    !!webkitRelativePath || /\.(zip|c|cc|cpp|cxx|c\+\+|h|hpp|java|py|ipynb)$/i.test(name);
  return files.some(isWork) || files.filter(({ name }) => /\.docx$/i.test(name)).length > 1;
}

/** Output may hold a NUL for a square that was never filled, but not the control codes after it. */
function isBinary(text: string): boolean {
  const start = text.slice(0, 4096);
  return (
    start.startsWith("%PDF") ||
    (start.includes("\0") && [...start].some((it) => it > "\0" && it < "\x07"))
  );
}

export async function sendFiles(
  files: File[],
  send: Send<Action>,
  withFolder: Dropped[] | null = null,
): Promise<void> {
  if (withFolder)
    return givenItems(withFolder).then(
      (given) => send({ type: "class", given }),
      () => send({ type: "visit", to: { notice: (t) => t.check.unlisted } }),
    );
  if (isClass(files)) return send({ type: "class", given: givenFiles(files) });
  const results = await Promise.all(files.map(read));
  const sources = results.filter((result) => typeof result !== "function");
  const refusals = results.filter((result) => typeof result === "function");
  if (sources.length > 0) send({ type: "sources", sources });
  const notice: Notice = (t) => refusals.map((refusal) => refusal(t)).join(" ");
  if (refusals.length > 0) send({ type: "visit", to: { notice } });
}

/** Gives the output, or the reason why the file is none. */
async function read(file: File): Promise<Source | Notice> {
  const { name, size } = file;
  const isTooLarge = size > core.limits().checkBytes;
  const text = await readText(isTooLarge ? file.slice(0, 4096) : file);
  if (text === null) return (t) => t.notice.unreadableFile(name);
  if (binaryKind(name) !== "other" || isBinary(text))
    return (t) => t.check.binary[binaryKind(name)](name);
  if (isTooLarge) return sourceOf(name, null);
  const bytes = text.includes(UNDECODED) ? await file.arrayBuffer() : undefined;
  return { ...sourceOf(name, text), bytes };
}

/** Text may be pasted anywhere. The box takes a short one by itself. A stray paste closes no class. */
export function paste(event: ClipboardEvent, send: Send<Action>, { own }: Check): void {
  const text = event.clipboardData?.getData("text");
  if (!text || own.marking) return;
  const long = text.length > LONGEST_IN_BOX;
  if (!long && event.target instanceof HTMLTextAreaElement) return;
  event.preventDefault();
  send(long ? { type: "sources", sources: [sourceOf("", text)] } : typed(text, true));
}
