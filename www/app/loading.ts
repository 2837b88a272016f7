// The page opens with the modes that its first board needs. The others, and the dialogs, are loaded
// once it is idle, or as soon as one of them is wanted.

import { signal } from "@preact/signals";
import { MODE_NAMES, type ModeName } from "../model/actions";
import type { Work } from "./kept";
import { loadModes, modeNamed } from "./modes";

export const dialogs = signal<typeof import("./dialogs").DIALOGS | null>(null);

/** The modes that some links name, and those in which the tab has work. */
export function openingModes(links: string[], work: Work | undefined): ModeName[] {
  const named = [...links, work?.link].map((link) => new URLSearchParams(link).get("mode"));
  return MODE_NAMES.filter((name) => named.includes(name) || work?.modes[name]);
}

/** The dialogs speak of every mode. */
export async function loadDialogs(): Promise<void> {
  const [{ DIALOGS }] = await Promise.all([import("./dialogs"), loadModes()]);
  dialogs.value = DIALOGS;
}

export async function loadWhenIdle(): Promise<void> {
  await idle();
  await loadDialogs();
  for (const prepare of MODE_NAMES.flatMap((name) => modeNamed(name).prepare ?? [])) {
    await idle();
    await prepare();
  }
}

type Wait = (then: () => void, options: { timeout: number }) => void;

/** Safari cannot tell when it is idle, and Chromium may never say so on a page that stands still. */
function idle(): Promise<void> {
  const { requestIdleCallback: wait = (then) => setTimeout(then) } = window as {
    requestIdleCallback?: Wait;
  };
  return new Promise((resolve) => requestAnimationFrame(() => wait(resolve, { timeout: 200 })));
}
