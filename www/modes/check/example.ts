import { core } from "../../core";

/** A correct output, but for one call that never placed its piece. */
export function example(): string {
  const board = { k: 3, defect: { row: 1, col: 2 } };
  const text = core.decode(core.output(board, "numbers"));
  return text.replace(/\d+/g, (label) => (label === "9" ? "0" : label).padStart(2));
}
