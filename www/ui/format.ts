// How sizes, places and holes are written.

import type { Square, SubBoard } from "../core/types";
import { digits, raised } from "../locales/numbers";
import { sameSquare } from "../maths";
import { state, words } from "../state/store";

/** Above this, a side is easier to read as a power. */
const SPELLED_K = 12;

function side(k: number): string {
  return k > SPELLED_K ? `2${raised(k)}` : digits(2 ** k);
}

/** No-break spaces keep it on one line. */
export function size(k: number): string {
  return `${side(k)}\u00A0×\u00A0${side(k)}`;
}

export function holeWord({ hole }: SubBoard): string {
  return words.value.hole(sameSquare(hole, state.value.board.defect));
}

export function place({ row, col }: Square): string {
  const { base } = state.value;
  return `(${row + base}, ${col + base})`;
}
