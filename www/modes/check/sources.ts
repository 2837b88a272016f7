// How a program's output reaches Check: typed, pasted, chosen or dropped.

import { core } from "../../core";
import type { Send } from "../../model/actions";
import { dialogIsOpen } from "../../widgets/focus";
import type { Action, Source } from "./rules";

/** A text box becomes slow with more characters than this. */
const LONGEST_IN_BOX = 200_000;

export function typed(text: string): Action {
  return { type: "source", source: { bytes: new TextEncoder().encode(text), text, name: null } };
}

export function sourceOf(name: string | null, bytes: Uint8Array): Source {
  return {
    bytes,
    name,
    text: name !== null && bytes.length > LONGEST_IN_BOX ? "" : core.decode(bytes),
  };
}

function named(name: string, bytes: Uint8Array): Action {
  return { type: "source", source: sourceOf(name, bytes) };
}

export async function sendFile(file: File, send: Send<Action>): Promise<void> {
  const { name } = file;
  // The core refuses a file above its limit, so one byte more is enough to read.
  const start = file.slice(0, core.limits().checkBytes + 1);
  const buffer = await start.arrayBuffer().catch(() => null);
  if (buffer) send(named(name, new Uint8Array(buffer)));
  else send({ type: "visit", to: { notice: (t) => t.notice.unreadableFile(name) } });
}

/** A file may be dropped anywhere, and in Check, text may be pasted anywhere. */
export function acceptDropsAndPastes(send: Send<Action>, isOnScreen: () => boolean): void {
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (!text || !isOnScreen() || dialogIsOpen()) return;
    const long = text.length > LONGEST_IN_BOX;
    if (!long && event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    send(long ? named("", new TextEncoder().encode(text)) : typed(text));
  });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    sendFile(file, send);
  });
}
