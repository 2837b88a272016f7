// The table of modes. The rest of the shell names none of them.

import { check } from "../modes/check";
import { learn } from "../modes/learn";
import type { Mode } from "../modes/mode";
import { predict } from "../modes/predict";
import { solve } from "../modes/solve";
import { watch } from "../modes/watch";

/** In the header's order. A mode's key is its name in links, and the key of its strings. */
const TABLE = { learn, watch, predict, solve, check };

export type ModeName = keyof typeof TABLE;

export const MODES: Record<ModeName, Mode> = TABLE;
export const MODE_NAMES = Object.keys(TABLE) as ModeName[];
export const FIRST_MODE: ModeName = "watch";
