// "Save for offline": the page is one file, so it can write itself out.

import { download } from "../../widgets/download";
import type { App } from "../state";
import { portableKeys } from "./link";

let pristine: HTMLElement | undefined;

/** Call before anything is rendered. */
export function rememberPage(): void {
  // The script that is running was unpacked from the page, and a copy unpacks its own.
  document.currentScript?.remove();
  pristine = document.documentElement.cloneNode(true) as HTMLElement;
}

/** The link that this copy was saved at; empty in the original. */
export function savedLink(): string {
  return document.documentElement.dataset.link ?? "";
}

export function saveOffline(state: App): void {
  if (!pristine) throw new Error("BUG: the page was not remembered");
  pristine.dataset.link = portableKeys(state);
  // The page starts before its last blocks have been parsed, so they are taken now.
  for (const script of pristine.querySelectorAll("body > script")) script.remove();
  for (const script of document.querySelectorAll("body > script"))
    pristine.querySelector("body")?.append(script.cloneNode(true));
  download("tromino.html", "text/html", `<!doctype html>\n${pristine.outerHTML}`);
}
