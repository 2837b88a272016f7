// How a program's output reaches Check: typed, pasted, chosen or dropped.

import { core } from "../core";
import { dispatch, state, words } from "../state/store";
import { dialogIsOpen } from "../ui/focus";

/** A text box becomes slow with more characters than this. */
const LONGEST_IN_BOX = 200_000;
/** The core refuses a file above this size, so one byte more is enough to read. */
const LARGEST_FILE = 64 * 2 ** 20;

export function checkText(text: string): void {
  const source = { bytes: new TextEncoder().encode(text), text, name: null };
  dispatch({ type: "check", to: { source, index: 0 } });
}

async function checkBytes(name: string, bytes: Uint8Array): Promise<void> {
  const long = bytes.length > LONGEST_IN_BOX;
  if (long) {
    // The largest boards take seconds, so the page first gets a frame in which to say so.
    dispatch({ type: "set", to: { notices: [{ code: "checking" }] } });
    await new Promise((shown) => requestAnimationFrame(() => setTimeout(shown)));
  }
  const source = { bytes, text: long ? "" : core.decode(bytes), name };
  dispatch({ type: "mode", name: "check" });
  dispatch({ type: "check", to: { source, index: 0 } });
  dispatch({ type: "set", to: { notices: [] } });
}

export async function checkFile(file: File): Promise<void> {
  const { name } = file;
  const buffer = await file
    .slice(0, LARGEST_FILE + 1)
    .arrayBuffer()
    .catch(() => null);
  if (!buffer)
    return dispatch({ type: "set", to: { notices: [{ code: "unreadable-file", name }] } });
  await checkBytes(name, new Uint8Array(buffer));
}

/** A file may be dropped anywhere, and in Check, text may be pasted anywhere. */
export function acceptDropsAndPastes(): void {
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (!text || state.value.mode.name !== "check" || dialogIsOpen()) return;
    const long = text.length > LONGEST_IN_BOX;
    if (!long && event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    if (long) checkBytes(words.value.check.pasted, new TextEncoder().encode(text));
    else checkText(text);
  });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    checkFile(file);
  });
}
