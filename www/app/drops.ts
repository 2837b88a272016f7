// Files that are dropped on the page, and text that is pasted into it.

import { MODE_NAMES } from "../model/actions";
import { type Dropped, droppedWithFolder } from "../widgets/dropped";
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
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    const files = [...event.dataTransfer.files];
    const withFolder = droppedWithFolder(event.dataTransfer);
    withAllModes(() => handOver(files, withFolder));
  });
}

function handOver(files: File[], withFolder: Dropped[] | null): void {
  const name = [...MODE_NAMES, state.value.mode].findLast((one) => modeNamed(one).input.drop);
  if (!name) return;
  // Reading takes a moment, in which another mode may have been chosen.
  const send: typeof dispatch = (action) => {
    dispatch({ type: "mode", name });
    dispatch(action);
  };
  modeNamed(name).input.drop?.(files, send, withFolder);
}
