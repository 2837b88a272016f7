/** Loads the WebAssembly core. Await it once before making a `Tiling`. */
export function init(): Promise<void>;

export interface Piece {
  /** The row and column of the elbow, the middle of the piece's three squares. */
  row: number;
  col: number;
  /** The corner of its 2 × 2 box that the piece leaves open. */
  gap: "tl" | "tr" | "bl" | "br";
  /** The depth of the call that places it, from 1 to k. */
  level: number;
}

/**
 * The recursive tiling of a 2^k × 2^k board. Rows and columns count from 0.
 * A bad argument throws a `TypeError` or a `RangeError`.
 */
export class Tiling {
  /** k is from 1 to 30. The defect is at `row`, `col`. */
  constructor(k: number, row: number, col: number);
  /** The number of pieces, (4^k − 1)/3. */
  readonly count: bigint;
  /** Piece `number`, from 1 to `count`. The order is "depth" unless given. */
  piece(number: bigint | number, order?: "depth" | "level"): Piece;
  /** The number, in depth order, of the piece on a square; 0n on the defect. */
  numberAt(row: number, col: number): bigint;
}
