// How a program's output reaches Check: typed, pasted, chosen or dropped.

import { core } from "../core";
import { dispatch } from "../state/store";

/** A text box becomes slow with more characters than this. */
export const LONGEST_IN_BOX = 200_000;
/** The core refuses a file above this size, so one byte more is enough to read. */
const LARGEST_FILE = 64 * 2 ** 20;

export function checkText(text: string): void {
  const source = { bytes: new TextEncoder().encode(text), text, name: null };
  dispatch({ type: "check", to: { source, index: 0 } });
}

export function checkBytes(name: string, bytes: Uint8Array, text = ""): void {
  dispatch({ type: "mode", name: "check" });
  dispatch({ type: "check", to: { source: { bytes, text, name }, index: 0 } });
}

export async function checkFile(file: File): Promise<void> {
  const { name } = file;
  const buffer = await file
    .slice(0, LARGEST_FILE + 1)
    .arrayBuffer()
    .catch(() => null);
  if (!buffer)
    return dispatch({ type: "set", to: { notices: [{ code: "unreadable-file", name }] } });
  const bytes = new Uint8Array(buffer);
  checkBytes(name, bytes, bytes.length > LONGEST_IN_BOX ? "" : core.decode(bytes));
}

/** A file may be dropped anywhere. The browser would otherwise leave the page to show it. */
export function acceptDrops(): void {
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
