// Key presses, as the modes see them.

import type { Square } from "../core";

/** A letter is in lower case. `ctrl` is also Command on a Mac. */
export type Press = { key: string; shift: boolean; ctrl: boolean; repeat: boolean };

/** Some keys and what they do, for Help. */
export type KeyHelp = [keys: string[], meaning: string];

export const ARROWS: Record<string, Square> = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};
