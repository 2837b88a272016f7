// The page on which a sub-board is dragged, and the rulers show what the code calls its rows and columns.

import { areaOf, outline, split, spotlight } from "../../board/calls";
import { tint, writing } from "../../board/layers";
import type { Pen } from "../../board/pen";
import type { Area, Square } from "../../core";
import { type Figure, halvesNamed } from "../../model/figure";
import { sizeOfK } from "../../model/maths";
import type { Prefs } from "../../model/state";

const BOARD = sizeOfK(3);
export const SIDES = [8, 4, 2];
export const FIRST_AREA: Area = { row: 4, col: 0, side: 4 };

/** The sub-board of this side that holds a square. */
export function areaAround({ row, col }: Square, side: number): Area {
  return { row: row - (row % side), col: col - (col % side), side };
}

/** The next sub-board of the same size in reading order, or the one before. */
export function neighbour({ row, col, side }: Area, by: number): Area {
  const across = BOARD.cols / side;
  const index = ((row * across + col) / side + by + across ** 2) % across ** 2;
  return { row: Math.floor(index / across) * side, col: (index % across) * side, side };
}

/** The four squares around the centre, each with its letter and its name in the code. */
export function centreSquares({
  row,
  col,
  side,
}: Area): { letter: string; name: string; at: Square }[] {
  const s = side / 2;
  return [..."ABCD"].map((letter, index) => {
    const [down, right] = [index >> 1, index % 2];
    const name = `[tr+s${down ? "" : "-1"}][tc+s${right ? "" : "-1"}]`;
    return { letter, name, at: { row: row + s - 1 + down, col: col + s - 1 + right } };
  });
}

/** The rows beside the centre get their names only once the page's question is `answered`. */
export function coordinatesFigure(area: Area, answered: boolean, { theme }: Prefs): Figure {
  const ground = { size: BOARD, defects: [] };
  return {
    ...ground,
    pieces: { position: { ...ground, placed: [] } },
    style: { theme, colour: "orientation" },
    writing: "none",
    names: halvesNamed(area, { top: "tr", left: "tc", half: answered ? "s" : null }),
  };
}

export function coordinatesLayer(pen: Pen, area: Area): void {
  const board = { origin: area, k: Math.log2(area.side) };
  const squares = centreSquares(area);
  tint(
    pen,
    squares.map(({ at }) => at),
    pen.palette.gaps[2],
  );
  spotlight(pen, areaOf(pen, board));
  split(pen, board);
  outline(pen, areaOf(pen, board));
  writing(
    pen,
    squares.map(({ at, letter }) => ({ at, text: letter, colour: pen.palette.ink })),
  );
}
