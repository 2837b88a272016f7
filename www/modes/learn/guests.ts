// The modes whose boards the pages show.

import type { ActionsOf, Mode, OwnsOf } from "../mode";
import { predict } from "../predict";
import { solve } from "../solve";
import { watch } from "../watch";

const TABLE = { watch, predict, solve };

export type GuestName = keyof typeof TABLE;
export type GuestOwns = OwnsOf<typeof TABLE>;
export type GuestActions = ActionsOf<typeof TABLE>;

export const NEW_GUESTS: GuestOwns = {
  watch: watch.initial,
  predict: predict.initial,
  solve: solve.initial,
};

export function guestNamed<Name extends GuestName>(
  name: Name,
): Mode<GuestOwns[Name], GuestActions[Name]> {
  const guests: { [Name in GuestName]: Mode<GuestOwns[Name], GuestActions[Name]> } = TABLE;
  return guests[name];
}
