// What a mode wants on the canvas, as plain data.

import type { Area, Labels, Names, Pieces, Scene, Square, Style, SubBoard } from "../core";
import { type Ground, groundOf } from "./maths";
import type { Prefs } from "./state";

/** What the code calls a row or a column, which is counted from 0. */
export type Name = { at: number; text: string };

/** The calls whose quadrants are drawn as boards of their own. */
export type Opened = {
  /** From the whole board down. A fraction is a level that is opening or closing. */
  levels: number;
  /** Only the calls that hold this square are open. Null opens every call on those levels. */
  along: Square | null;
  /** Whether the quadrants stand apart. If not, they only have edges. */
  apart: boolean;
};

export type Figure = Ground & {
  pieces: Pieces;
  style: Style;
  /** A kind of label for each piece, or the rows that a program printed. */
  writing: Labels | string[];
  /** Where a following camera goes; null for the whole board. Left out, there is nothing to follow. */
  followed?: SubBoard | null;
  /** The call that the picture is about, which should not be out of sight unannounced. */
  current?: SubBoard;
  /** Nor should the piece that was just placed. A level has one in each board of this size. */
  newest?: { in: SubBoard; everywhere?: boolean };
  opened?: Opened;
  /** Names on the rulers. They are given room even while there are none. */
  names?: { rows: Name[]; cols: Name[] };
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

/** A sub-board's first row and column, and those on either side of its centre: `tr`, `tr+s-1`, `tr+s`. */
export function halvesNamed({ row, col, side }: Area, { top, left, half }: Names): Figure["names"] {
  const along = (first: number, name: string): Name[] => [
    { at: first, text: name },
    ...(half && side > 1
      ? [
          { at: first + side / 2 - 1, text: `${name}+${half}-1` },
          { at: first + side / 2, text: `${name}+${half}` },
        ]
      : []),
  ];
  return { rows: along(row, top), cols: along(col, left) };
}
