// Keeps the address bar and the state in step.

import { effect } from "@preact/signals";
import type { Work } from "./kept";
import { writeLink } from "./link";
import { isPlaying } from "./state";
import { dispatch, state } from "./store";

/**
 * Safari allows 100 changes of address in 10 seconds. A burst followed by a steady rate comes to
 * at most 30 + 50.
 */
const BURST = 30;
const INTERVAL_MS = 200;
const RETRY_MS = 2000;

/** `saved` is the link that a copy for offline use was saved at. */
export function followAddress(saved: string, work: Work | undefined): void {
  const open = (url: string, work?: Work): void => {
    const link = new URL(url).hash.slice(1);
    // A link with k or size is complete, and so is the one that the tab's work was left at. A partial
    // one changes only what it names: the first value counts.
    const keys = new URLSearchParams(link);
    const whole = keys.has("k") || keys.has("size") || !saved || link === work?.address;
    dispatch({ type: "open", link: whole ? link : `${link}&${saved}`, work });
  };
  open(location.href, work);
  addEventListener("hashchange", (event) => open(event.newURL));
  keepCurrent();
}

function keepCurrent(): void {
  let rested = 0;
  let timer: number | undefined;
  const write = (): void => {
    const hash = `#${writeLink(state.peek())}`;
    if (hash === location.hash) return;
    rested = Math.max(rested, performance.now()) + INTERVAL_MS;
    try {
      history.replaceState(null, "", hash);
    } catch {
      // A browser that refuses may throw, or do nothing. Either way the address shows it.
    }
    if (location.hash !== hash) timer = window.setTimeout(write, RETRY_MS);
  };
  effect(() => {
    clearTimeout(timer);
    // Playback leaves the burst alone, so the step it stops at is written at once.
    const wait = rested - performance.now() - (isPlaying(state.value) ? 0 : BURST * INTERVAL_MS);
    if (wait > 0) timer = window.setTimeout(write, wait);
    else write();
  });
}
