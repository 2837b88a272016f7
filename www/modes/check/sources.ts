// How a program's output reaches Check: typed, pasted, chosen or dropped.

import { core } from "../../core";
import type { Send } from "../../model/actions";
import { readText, UNDECODED } from "../../widgets/readText";
import type { Action, Source } from "./rules";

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

export async function sendFiles(files: File[], send: Send<Action>): Promise<void> {
  const sources: Source[] = [];
  const unopened: string[] = [];
  for (const file of files) {
    const isTooLarge = file.size > core.limits().checkBytes;
    const text = isTooLarge ? null : await readText(file);
    const bytes = text?.includes(UNDECODED) ? await file.arrayBuffer() : undefined;
    if (isTooLarge || text !== null) sources.push({ ...sourceOf(file.name, text), bytes });
    else unopened.push(file.name);
  }
  if (sources.length > 0) send({ type: "sources", sources });
  if (unopened.length > 0)
    send({ type: "visit", to: { notice: (t) => t.notice.unreadableFile(unopened.join(", ")) } });
}

/** Text may be pasted anywhere. The box takes a short one by itself. */
export function paste(event: ClipboardEvent, send: Send<Action>): void {
  const text = event.clipboardData?.getData("text");
  if (!text) return;
  const long = text.length > LONGEST_IN_BOX;
  if (!long && event.target instanceof HTMLTextAreaElement) return;
  event.preventDefault();
  send(long ? { type: "sources", sources: [sourceOf("", text)] } : typed(text, true));
}
