// The Rust core. Its types are generated from the Rust ones, and crate/wasm documents each function.

import * as core from "../../crate/wasm/pkg/board.js";

export type * from "../../crate/wasm/pkg/board.js";
export type { Class, Sheet } from "../../crate/wasm/pkg/class.js";
export type {
  Area,
  Change,
  Defects,
  Flaw,
  Language,
  Marked,
  Message,
  Names,
  Outcome,
  Project,
  Question,
  Report,
  Shown,
  Spot,
  Step,
  Study,
  Submission,
  Trace,
  TracedCall,
  Verdict,
} from "../../crate/wasm/pkg/judge.js";
export { core };

/** In the order the recursion visits them. */
export const QUADRANTS: readonly core.Quadrant[] = ["tl", "tr", "bl", "br"];
export const ORDERS: readonly core.Order[] = ["depth", "level"];
export const LABELS: readonly core.Labels[] = ["none", "numbers", "letters"];
export const COLOURINGS: readonly core.Colouring[] = ["orientation", "level"];

/** What a judge's program prints for a board. */
export function outputText(board: core.Board, format: core.Format): string {
  return new TextDecoder().decode(core.output(board, format));
}

/** How many pieces cover a board of 2^k × 2^k, which is also how many lie on k levels. */
export function pieceCount(k: number): bigint {
  return k === 0 ? 0n : core.count({ k, defect: { row: 0, col: 0 } });
}
