// The chosen row's run, where it goes wrong or else at its end.

import type { Pen } from "../../../board/pen";
import { traceFigure, traceMarks, traceSquares } from "../../../board/trace";
import type { Shown } from "../../../core";
import type { Figure } from "../../../model/figure";
import type { Prefs } from "../../../model/state";
import type { Marking } from "./marking";

export function shownOf(marking: Marking | null): Shown | null {
  return marking?.rows[marking.chosen ?? -1]?.study?.shown ?? null;
}

function stepOf({ flaw, trace }: Shown): number {
  return flaw?.step ?? trace.steps.length - 1;
}

export function rowFigure(shown: Shown, prefs: Prefs): Figure {
  return traceFigure(shown, stepOf(shown), prefs);
}

export function rowLayer(pen: Pen, shown: Shown): void {
  traceSquares(pen, shown, stepOf(shown));
  if (shown.flaw) traceMarks(pen, shown, stepOf(shown), shown.flaw);
}
