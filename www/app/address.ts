// Keeps the address bar and the state in step.

import { batch, computed, effect } from "@preact/signals";
import type { ModeName } from "../model/actions";
import type { Work } from "./kept";
import { writeLink } from "./link";
import { withAllModes } from "./modes";
import { isPlaying } from "./state";
import { dispatch, state } from "./store";
import type { Action } from "./update";

/**
 * A change of address costs as much as half a frame, and Safari allows 100 in 30 seconds. So there
 * is an allowance of 30, which grows by one in each interval. Once a held key or a drag has used it
 * up, the address waits until the changes stop.
 */
const BURST = 30;
const INTERVAL_MS = 500;
const RETRY_MS = 2000;

/** The mode of the browser's current history entry. A change of mode makes a new entry. */
let addressed: ModeName;

/** The state of an entry that was left for another mode. */
type Left = { mode: ModeName } | null;

/** `saved` is the link that a copy for offline use was saved at. */
export function followAddress(saved: string, work: Work | undefined): void {
  const arrive = (action: Action): void =>
    batch(() => {
      dispatch(action);
      addressed = state.peek().mode;
      if (history.state) history.replaceState(null, "");
    });
  const linkOf = (url: string): string => new URL(url).hash.slice(1);
  arrive({ type: "open", link: linkOf(location.href), work, saved });
  addEventListener("hashchange", ({ newURL }) => {
    // Back to such an entry is a change of mode like any other, which loses no work.
    const left: Left = history.state;
    withAllModes(() => {
      if (left && left.mode !== addressed) arrive({ type: "mode", name: left.mode });
      else arrive({ type: "open", link: linkOf(newURL), saved });
    });
  });
}

export function keepAddressCurrent(): void {
  const link = computed(() => writeLink(state.value));
  let allowance = BURST;
  let countedAt = performance.now();
  let timer: number | undefined;
  /** Takes one from the allowance, and says whether there was one to take. */
  const spend = (): boolean => {
    const now = performance.now();
    const left = Math.min(allowance + (now - countedAt) / INTERVAL_MS, BURST) - 1;
    [allowance, countedAt] = [Math.max(left, 0), now];
    return left >= 0;
  };
  const write = (): void => {
    const hash = `#${link.peek()}`;
    const { mode } = state.peek();
    try {
      if (mode === addressed) history.replaceState(null, "", hash);
      else {
        history.replaceState({ mode: addressed } satisfies Left, "");
        history.pushState(null, "", hash);
        addressed = mode;
      }
    } catch {
      // A browser that refuses may throw, or do nothing. Either way the address shows it.
    }
    if (location.hash !== hash) timer = window.setTimeout(write, RETRY_MS);
  };
  effect(() => {
    const playing = isPlaying(state.value);
    clearTimeout(timer);
    if (`#${link.value}` === location.hash) return;
    // Playback leaves the allowance alone, so the step it stops at is written at once.
    if (!playing && spend()) write();
    else
      timer = window.setTimeout(() => {
        spend();
        write();
      }, INTERVAL_MS);
  });
}
