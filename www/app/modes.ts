// The table of modes. The rest of the shell names none of them.

import { signal } from "@preact/signals";
import { MODE_NAMES, type ModeName } from "../model/actions";
import type { ActionsOf, Mode, OwnsOf } from "../modes/mode";
import { watch } from "../modes/watch";

/** Each module exports its mode under the mode's name. The first mode comes with the shell. */
const MODULES = {
  learn: () => import("../modes/learn"),
  watch: async () => ({ watch }),
  predict: () => import("../modes/predict"),
  solve: () => import("../modes/solve"),
  write: () => import("../modes/write"),
  check: () => import("../modes/check"),
};

type Exports<Name extends ModeName> = Awaited<ReturnType<(typeof MODULES)[Name]>>;
type Table = { [Name in ModeName]: Exports<Name> extends Record<Name, infer Own> ? Own : never };

export type Owns = OwnsOf<Table>;
export type Actions = ActionsOf<Table>;

export const FIRST_MODE: ModeName = "watch";

const table: { [Name in ModeName]?: Mode<Owns[Name], Actions[Name]> } = { watch };

export const hasAllModes = signal(false);

export async function loadModes(names: readonly ModeName[] = MODE_NAMES): Promise<void> {
  Object.assign(table, ...(await Promise.all(names.map((name) => MODULES[name]()))));
  hasAllModes.value = loadedModes().length === MODE_NAMES.length;
}

/** Acts at once if every mode has been loaded, and otherwise as soon as they are. */
export function withAllModes(act: () => void): void {
  if (hasAllModes.peek()) act();
  else loadModes().then(act);
}

/** A mode that has not been loaded has no state yet. */
export function loadedModes(): ModeName[] {
  return MODE_NAMES.filter((name) => table[name]);
}

export function modeNamed<Name extends ModeName>(name: Name): Mode<Owns[Name], Actions[Name]> {
  const mode = table[name];
  if (!mode) throw new Error(`BUG: ${name} is loaded before it is used`);
  return mode;
}
