import type { Board, Square } from "../core";

export function clamp<T extends number | bigint>(value: T, least: T, most: T): T {
  return value < least ? least : value > most ? most : value;
}

export function sameSquare(a: Square, b: Square): boolean {
  return a.row === b.row && a.col === b.col;
}

export function sameBoard(a: Board, b: Board): boolean {
  return a.k === b.k && sameSquare(a.defect, b.defect);
}

/** The nearest square that is on a board of 2^k × 2^k. */
export function onBoard({ row, col }: Square, k: number): Square {
  return { row: clamp(row, 0, 2 ** k - 1), col: clamp(col, 0, 2 ** k - 1) };
}

export function moved(square: Square, by: Square): Square {
  return { row: square.row + by.row, col: square.col + by.col };
}

export function easeOut(t: number): number {
  return 1 - (1 - clamp(t, 0, 1)) ** 3;
}
