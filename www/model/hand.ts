// The piece in a student's hand, for the modes in which they place pieces.

import type { Quadrant, Square, Tromino } from "../core";
import { keepInView } from "./camera";
import type { Figure } from "./figure";
import { ARROWS, type KeyHelp, type Press } from "./keys";
import { moved, onBoard, sameSquare } from "./maths";
import type { State } from "./state";
import type { Words } from "./words";

/** It shows once they have moved it. */
export type Hand = Tromino & { shown: boolean };

export type HandAction =
  { type: "aim"; to: Partial<Hand> } | { type: "rotate" } | { type: "place" };

export const EMPTY_HAND: Hand = { elbow: { row: 0, col: 0 }, gap: "br", shown: false };

const CLOCKWISE: Record<Quadrant, Quadrant> = { br: "bl", bl: "tl", tl: "tr", tr: "br" };

/** Moves or turns the piece. The view moves with it if it would leave the picture. */
export function aim<S extends State<{ hand: Hand }>>(
  state: S,
  figure: Figure,
  action: Exclude<HandAction, { type: "place" }>,
): S {
  const { hand } = state.own;
  const to = action.type === "aim" ? action.to : { gap: CLOCKWISE[hand.gap] };
  const elbow = onBoard(to.elbow ?? hand.elbow, figure.k);
  const doc = to.elbow ? keepInView(state.doc, figure, elbow) : state.doc;
  return { ...state, doc, own: { ...state.own, hand: { ...hand, shown: true, ...to, elbow } } };
}

export function handKey(hand: Hand, { key, ctrl }: Press): HandAction | undefined {
  const arrow = ARROWS[key];
  if (ctrl) return undefined;
  if (arrow) return { type: "aim", to: { elbow: moved(hand.elbow, arrow) } };
  return key === "r" ? { type: "rotate" } : key === "Enter" ? { type: "place" } : undefined;
}

export function handHelp({ help }: Words): KeyHelp[] {
  return [
    [[help.arrows], help.move],
    [["R"], help.rotate],
    [["Enter", "Delete"], help.place],
  ];
}

/** The piece follows a mouse over the board. */
export function handHover(hand: Hand, elbow: Square | null): HandAction | undefined {
  if (!elbow) return { type: "aim", to: { shown: false } };
  return isAimedAt(hand, elbow) ? undefined : { type: "aim", to: { elbow } };
}

export function isAimedAt(hand: Hand, square: Square): boolean {
  return hand.shown && sameSquare(hand.elbow, square);
}
