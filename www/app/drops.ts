// Files that are dropped on the page, and text that is pasted into it.

import { MODE_NAMES } from "../model/actions";
import { dialogIsOpen } from "../widgets/focus";
import { modeNamed, withAllModes } from "./modes";
import { dispatch, mode, state } from "./store";

export function acceptDropsAndPastes(): void {
  document.addEventListener("paste", (event) => {
    if (!dialogIsOpen()) mode.value.input.paste?.(event, dispatch, state.value);
  });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    const items = [...(event.dataTransfer?.items ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    withAllModes(() => handOver(files, items));
  });
}

function handOver(files: File[], items: DataTransferItem[]): void {
  const name = [...MODE_NAMES, state.value.mode].findLast((one) => modeNamed(one).input.drop);
  if (!name) return;
  // Reading takes a moment, in which another mode may have been chosen.
  const send: typeof dispatch = (action) => {
    dispatch({ type: "mode", name });
    dispatch(action);
  };
  modeNamed(name).input.drop?.(files, send, items);
}
