// What a click on a square, or a pointer over it, means in each mode.

import { core } from "../core";
import { LETTERS, type Square } from "../core/types";
import { sameSquare } from "../maths";
import { verdictOf } from "../state/check";
import { isPlacing } from "../state/state";
import { dispatch, state, words } from "../state/store";
import { place } from "../ui/format";

export function clickSquare(square: Square, event: PointerEvent): void {
  const { board, mode, order, cursor } = state.value;
  if (mode.name === "watch" && event.shiftKey) {
    const step = core.numberAt(board, square, order);
    if (step > 0n) dispatch({ type: "seek", step });
  } else if (isPlacing(state.value)) {
    // A finger cannot hover, so its first tap shows the piece and its second places it.
    const aimed =
      event.pointerType === "mouse" || (cursor.shown && sameSquare(cursor.elbow, square));
    dispatch({ type: "cursor", elbow: square });
    const covered = mode.name === "solve" && core.placedAt(board, mode.placed, square);
    if (aimed) dispatch({ type: covered ? "remove" : "place" });
  } else if (!verdictOf(state.value)) {
    dispatch({ type: "board", board: { ...board, defect: square } });
  }
}

export function describeSquare(square: Square): string | null {
  const { board, mode, order, step } = state.value;
  const t = words.value;
  const verdict = verdictOf(state.value);
  if (verdict) {
    const problem = verdict.problems.find((one) => one.square && sameSquare(one.square, square));
    return problem ? t.check.fault(problem.fault, place) : null;
  }
  if (mode.name !== "watch") return null;
  const number = core.numberAt(board, square, order);
  if (number === 0n) return t.board.defectAt(place(square));
  if (number > step) return null;
  const { level, gap } = core.piece(board, number, order);
  return t.board.piece(number, level, LETTERS[gap], t.quadrant[gap]);
}
