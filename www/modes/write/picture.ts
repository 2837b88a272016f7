// The run on the board.

import type { Pen } from "../../board/pen";
import { traceFigure, traceMarks, traceSquares } from "../../board/trace";
import { type Figure, halvesNamed, sceneFigure } from "../../model/figure";
import { callOf } from "../../model/trace";
import { flawHere, isOver, stepOf } from "./run";
import type { Write } from "./state";

export function figure({ own, prefs }: Write): Figure {
  const { shown, at } = own;
  const unnamed = { rows: [], cols: [] };
  if (!shown) {
    const style = { theme: prefs.theme, colour: "orientation", labels: "none" } as const;
    return {
      ...sceneFigure({ board: own.board, order: "depth", step: 0n }, style),
      names: unnamed,
    };
  }
  const area = isOver(own) ? null : callOf(shown.trace, stepOf(own))?.area;
  const names = area && shown.names ? halvesNamed(area, shown.names) : unnamed;
  return { ...traceFigure(shown, at, prefs), names };
}

export function layer(pen: Pen, { own }: Write): void {
  if (!own.shown) return;
  traceSquares(pen, own.shown, own.at);
  if (!isOver(own)) traceMarks(pen, own.shown, own.at, flawHere(own));
}
