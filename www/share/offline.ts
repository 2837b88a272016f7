// "Save for offline": the page is one file, so it can write itself out.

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

export function saveOffline(link: string): void {
  if (!pristine) throw new Error("BUG: the page was not remembered");
  pristine.dataset.link = link;
  download("tromino.html", "text/html", `<!doctype html>\n${pristine.outerHTML}`);
}
