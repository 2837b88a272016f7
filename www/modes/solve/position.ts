// A board in Solve with its pieces, and the ways to change the board.

import { core, type Position, type Size, type Square } from "../../core";
import { type Ground, onBoard, sameSquare } from "../../model/maths";

export function freeSquares({ size, defects, placed }: Position): number {
  return size.rows * size.cols - defects.length - 3 * placed.length;
}

/** Another board, with those of the pieces that still fit on it. */
export function refit({ placed }: Position, { size, defects }: Ground): Position {
  return {
    size,
    defects,
    placed: placed.filter((piece) => core.isLegal({ size, defects, placed: [piece] })),
  };
}

/** A single defect moves in to stay on the board. Of several, those outside are dropped. */
export function resized({ defects }: Ground, size: Size): Ground {
  if (defects.length === 1)
    return { size, defects: defects.map((defect) => onBoard(defect, size)) };
  return { size, defects: defects.filter((defect) => sameSquare(defect, onBoard(defect, size))) };
}

export function toggled({ size, defects }: Ground, square: Square): Ground {
  const others = defects.filter((defect) => !sameSquare(defect, square));
  return { size, defects: others.length < defects.length ? others : [...defects, square] };
}

export function samePosition(a: Position, b: Position): boolean {
  const text = ({ size, defects, placed }: Position): string =>
    [
      size.rows,
      size.cols,
      defects.map(({ row, col }) => [row, col]),
      "|",
      placed.map(({ elbow, gap }) => [elbow.row, elbow.col, gap]),
    ].join();
  return text(a) === text(b);
}
