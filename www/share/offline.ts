// "Save for offline": the page is one file, so it can write itself out.

import { writeLink } from "../state/link";
import { initialState, type State } from "../state/state";
import { download } from "./download";

let pristine: HTMLElement | undefined;

/** Call before anything is rendered. */
export function rememberPage(): void {
  pristine = document.documentElement.cloneNode(true) as HTMLElement;
}

/** The link that this copy was saved at; empty in the original. */
export function savedLink(): string {
  return document.documentElement.dataset.link ?? "";
}

export function saveOffline(state: State): void {
  if (!pristine) throw new Error("BUG: the page was not remembered");
  // The copy keeps its language on a computer whose browser has another.
  pristine.dataset.link = writeLink(state, initialState(state.lang === "en" ? "zh" : "en"));
  download("tromino.html", "text/html", `<!doctype html>\n${pristine.outerHTML}`);
}
