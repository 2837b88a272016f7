// How a program's output reaches Check: typed, pasted, chosen or dropped.

import { core } from "../../core";
import type { Send } from "../../model/actions";
import type { Action, Source } from "./rules";

/** A text box becomes slow with more characters than this. */
const LONGEST_IN_BOX = 200_000;

export function typed(text: string): Action {
  return {
    type: "sources",
    sources: text === "" ? [] : [{ bytes: new TextEncoder().encode(text), text, name: null }],
  };
}

export function sourceOf(name: string | null, bytes: Uint8Array): Source {
  return {
    bytes,
    name,
    text: name !== null && bytes.length > LONGEST_IN_BOX ? "" : core.decode(bytes),
  };
}

export async function sendFiles(files: File[], send: Send<Action>): Promise<void> {
  const sources: Source[] = [];
  const unopened: string[] = [];
  for (const file of files) {
    // The core refuses a file above its limit, so one byte more is enough to read.
    const start = file.slice(0, core.limits().checkBytes + 1);
    const buffer = await start.arrayBuffer().catch(() => null);
    if (buffer) sources.push(sourceOf(file.name, new Uint8Array(buffer)));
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
  send(
    long
      ? { type: "sources", sources: [sourceOf("", new TextEncoder().encode(text))] }
      : typed(text),
  );
}
