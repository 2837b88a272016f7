// The piece in a student's hand, for the modes in which they place pieces.

import { core, type Quadrant, type Square, type Tromino } from "../core";
import { keepInView } from "./camera";
import type { Figure } from "./figure";
import { ARROWS, type KeyHelp, type Press } from "./keys";
import { moved, onBoard, sameSquare } from "./maths";
import type { State } from "./state";
import type { Words } from "./words";

export type Hand = Tromino & {
  /** Whether they have put it somewhere. Until then it cannot be placed. */
  aimed: boolean;
  /** The squares that a drag has passed over. */
  trace: Square[];
};

export type HandMove = { type: "aim"; to: Partial<Hand> } | { type: "rotate" };
export type HandAction =
  | HandMove
  /** After a tap or a drag the hand `letsGo`, unless the piece is refused: then it stays to be seen. */
  | { type: "place"; letsGo?: "tap" | "drag" }
  /** `stray` is a drag that drew no piece. */
  | { type: "hint" | "stray" };

export const EMPTY_HAND: Hand = { elbow: { row: 0, col: 0 }, gap: "br", aimed: false, trace: [] };

const CLOCKWISE: Record<Quadrant, Quadrant> = { br: "bl", bl: "tl", tl: "tr", tr: "br" };

/** Moves or turns the piece. The view moves with it if it would leave the picture. */
export function aim<S extends State<{ hand: Hand }>>(state: S, figure: Figure, move: HandMove): S {
  const { hand } = state.own;
  const to = move.type === "aim" ? move.to : { gap: CLOCKWISE[hand.gap] };
  const elbow = onBoard(to.elbow ?? hand.elbow, figure.size);
  const doc = to.elbow ? keepInView(state.doc, figure, elbow) : state.doc;
  return { ...state, doc, own: { ...state.own, hand: { ...hand, aimed: true, ...to, elbow } } };
}

/** Someone on the keyboard has no pointer to show where the piece is, so they always see it. */
export function isHandShown({ own: { hand }, visit }: State<{ hand: Hand }>): boolean {
  return hand.aimed || hand.trace.length > 0 || visit.keyboard;
}

export function handKey(hand: Hand, { key, ctrl, repeat }: Press): HandAction | undefined {
  const arrow = ARROWS[key];
  if (ctrl) return undefined;
  if (arrow) return { type: "aim", to: { elbow: moved(hand.elbow, arrow) } };
  if (key === "Enter" && !repeat) return hand.aimed ? { type: "place" } : { type: "aim", to: {} };
  return key === "r" ? { type: "rotate" } : key === "h" ? { type: "hint" } : undefined;
}

export function handHelp({ help }: Words): KeyHelp[] {
  return [
    [[help.arrows], help.move],
    [["R"], help.rotate],
    [["Enter"], help.place],
    [["H"], help.hint],
  ];
}

/** The piece follows a mouse over the board. */
export function handHover(hand: Hand, elbow: Square | null): HandAction | undefined {
  if (!elbow) return { type: "aim", to: { aimed: false } };
  return hand.aimed && sameSquare(hand.elbow, elbow) ? undefined : { type: "aim", to: { elbow } };
}

/** A finger cannot hover, so its first tap shows the piece and its second places it. */
export function handClick(
  hand: Hand,
  { square, touch, second }: { square: Square; touch: boolean; second: boolean },
): HandAction[] {
  const aiming = { type: "aim", to: { elbow: square } } as const;
  if (!touch) return second ? [] : [aiming, { type: "place" }];
  if (!hand.aimed || !sameSquare(hand.elbow, square)) return [aiming];
  return [{ type: "place", letsGo: "tap" }];
}

/** A drag over three squares draws a piece. Going back over a square rubs out those after it. */
export function handTrace({ trace }: Hand, to: Square | "end" | "cancel"): HandAction[] {
  if (typeof to !== "string") {
    const visited = trace.findIndex((square) => sameSquare(square, to));
    const next = visited < 0 ? [...trace, to] : trace.slice(0, visited + 1);
    return next.length === trace.length ? [] : [{ type: "aim", to: { trace: next, aimed: false } }];
  }
  const putDown = { type: "aim", to: { trace: [], aimed: false } } satisfies HandAction;
  if (to === "cancel") return [putDown];
  const piece = core.covering(trace);
  if (!piece) return [putDown, { type: "stray" }];
  return [
    { type: "aim", to: { ...piece, trace: [] } },
    { type: "place", letsGo: "drag" },
  ];
}
