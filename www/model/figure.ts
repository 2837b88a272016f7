// What a mode wants on the canvas, as plain data.

import type { Labels, Pieces, Scene, Style, SubBoard } from "../core";
import { type Ground, groundOf } from "./maths";
import type { Prefs } from "./state";

export type Figure = Ground & {
  pieces: Pieces;
  style: Style;
  /** A kind of label for each piece, or the rows that a program printed. */
  writing: Labels | string[];
  /** Where a following camera goes; null for the whole board. Left out, there is nothing to follow. */
  followed?: SubBoard | null;
  /** The call that the picture is about, which should not be out of sight unannounced. */
  current?: SubBoard;
  /** Pulls the quadrants apart by so many squares, and their own quadrants by so many. */
  apart?: [number, number];
  /** A figure that cannot be zoomed. */
  fixed?: boolean;
};

/** The recursion's pieces, drawn as the preferences say. */
export function sceneFigure(
  { board, order, step }: Scene,
  { theme, colour, labels }: Pick<Prefs, "theme" | "colour" | "labels">,
): Figure {
  return {
    ...groundOf(board),
    pieces: { scene: { board, order, step } },
    style: { theme, colour },
    writing: labels,
  };
}
