// Stepping through a run, for the modes that play one.

import type { KeyHelp, Press } from "./keys";
import type { Words } from "./words";

/** Multiples of the talking pace, or whatever finishes the run in ten seconds. */
export const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, 64, "all"] as const;
export type Speed = (typeof SPEEDS)[number];

export type PlaybackAction =
  | { type: "toggle-play" | "next" | "back" | "start" | "end" }
  | { type: "seek"; step: bigint }
  | { type: "speed"; speed: Speed };

/** A presenter's remote sends Page Down and Page Up. */
const KEYS: Record<string, PlaybackAction> = {
  " ": { type: "toggle-play" },
  ArrowRight: { type: "next" },
  PageDown: { type: "next" },
  ArrowLeft: { type: "back" },
  PageUp: { type: "back" },
  Home: { type: "start" },
  End: { type: "end" },
};

export function playbackKey({ key, ctrl }: Press): PlaybackAction | undefined {
  return ctrl ? undefined : KEYS[key];
}

/** `more` are the mode's own keys for moving through the run. */
export function playbackHelp({ help: t }: Words, ...more: KeyHelp[]): KeyHelp[] {
  return [
    [[t.space], t.play],
    [["→", "←", "PgDn", "PgUp"], t.step],
    ...more,
    [["Home", "End"], t.ends],
  ];
}
