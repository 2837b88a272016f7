// "Save for offline": the page is one file, so it can write itself out.

import { download } from "../../widgets/download";
import type { App } from "../state";
import { portableKeys } from "./link";

/** The page as it was before anything ran. The loader keeps it. */
declare const pristinePage: HTMLElement;

export function saveOffline(state: App): void {
  // The page starts before its last blocks have been parsed, so they are taken now.
  const late = [...document.querySelectorAll("body > script ~ template")];
  const copy = pristinePage.cloneNode(true) as HTMLElement;
  copy.querySelector("body")?.append(...late.map((block) => block.cloneNode(true)));
  copy.dataset.link = portableKeys(state);
  download("tromino.html", "text/html", `<!doctype html>\n${copy.outerHTML}`);
}
