// The table of modes. The rest of the shell names none of them.

import type { ModeName } from "../model/actions";
import { check } from "../modes/check";
import { learn } from "../modes/learn";
import type { ActionsOf, Mode, OwnsOf } from "../modes/mode";
import { predict } from "../modes/predict";
import { solve } from "../modes/solve";
import { watch } from "../modes/watch";
import { write } from "../modes/write";

const TABLE = { learn, watch, predict, solve, write, check };

export type Owns = OwnsOf<typeof TABLE>;
export type Actions = ActionsOf<typeof TABLE>;

export const FIRST_MODE: ModeName = "watch";

export function modeNamed<Name extends ModeName>(name: Name): Mode<Owns[Name], Actions[Name]> {
  const modes: { [Name in ModeName]: Mode<Owns[Name], Actions[Name]> } = TABLE;
  return modes[name];
}
