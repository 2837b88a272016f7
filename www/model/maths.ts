import type { Board, Size, Square } from "../core";

export function clamp<T extends number | bigint>(value: T, least: T, most: T): T {
  return value < least ? least : value > most ? most : value;
}

export function sameSquare(a: Square, b: Square): boolean {
  return a.row === b.row && a.col === b.col;
}

export function sameBoard(a: Board, b: Board): boolean {
  return a.k === b.k && sameSquare(a.defect, b.defect);
}

export function sizeOfK(k: number): Size {
  return { rows: 2 ** k, cols: 2 ** k };
}

export function sameSize(a: Size, b: Size): boolean {
  return a.rows === b.rows && a.cols === b.cols;
}

export function longerSide({ rows, cols }: Size): number {
  return Math.max(rows, cols);
}

/** A board of any size with any defects. */
export type Ground = { size: Size; defects: Square[] };

export function groundOf({ k, defect }: Board): Ground {
  return { size: sizeOfK(k), defects: [defect] };
}

/** The same board as the recursion takes it, if it is 2^k × 2^k with one defect. */
export function boardOf({ size, defects: [defect, second] }: Ground): Board | null {
  const k = Math.round(Math.log2(size.rows));
  return defect && !second && k > 0 && sameSize(size, sizeOfK(k)) ? { k, defect } : null;
}

/** The nearest square that is on a board. */
export function onBoard({ row, col }: Square, { rows, cols }: Size): Square {
  return { row: clamp(row, 0, rows - 1), col: clamp(col, 0, cols - 1) };
}

export function moved(square: Square, by: Square): Square {
  return { row: square.row + by.row, col: square.col + by.col };
}

/** Measured from `to`, so that a share of 1 is exact. */
export function mix(from: number, to: number, share: number): number {
  return to + (from - to) * (1 - share);
}

export function easeInOut(t: number): number {
  return (1 - Math.cos(Math.PI * clamp(t, 0, 1))) / 2;
}

export function easeOut(t: number): number {
  return 1 - (1 - clamp(t, 0, 1)) ** 3;
}
