// "Save for offline": the page is one file, so it can write itself out.

import { firstPrefs } from "../../model/state";
import { download } from "../../widgets/download";
import { writeLink } from "../link";
import type { App } from "../state";

let pristine: HTMLElement | undefined;

/** Call before anything is rendered. */
export function rememberPage(): void {
  pristine = document.documentElement.cloneNode(true) as HTMLElement;
}

/** The link that this copy was saved at; empty in the original. */
export function savedLink(): string {
  return document.documentElement.dataset.link ?? "";
}

export function saveOffline(state: App): void {
  if (!pristine) throw new Error("BUG: the page was not remembered");
  // The copy keeps its language on a computer whose browser has another.
  pristine.dataset.link = writeLink(state, firstPrefs(state.prefs.lang === "en" ? "zh" : "en"));
  download("tromino.html", "text/html", `<!doctype html>\n${pristine.outerHTML}`);
}
