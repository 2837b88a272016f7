import { outputText } from "../../core";

/** A correct output, but for one call that never placed its piece. */
export function example(): string {
  const board = { k: 3, defect: { row: 1, col: 2 } };
  const text = outputText(board, "numbers");
  return text.replace(/\d+/g, (label) => (({ 0: "-1", 9: "0" })[label] ?? label).padStart(2));
}
