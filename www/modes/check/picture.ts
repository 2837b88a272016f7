// The student's board, with its faults and the call that went wrong.

import { areaOf, outline, split } from "../../board/calls";
import { faults, holes } from "../../board/layers";
import type { Pen } from "../../board/pen";
import { type Board, core, type Piece, type SubBoard } from "../../core";
import { type Figure, sceneFigure } from "../../model/figure";
import { rowFigure, rowLayer, shownOf } from "./class/picture";
import { verdictOf } from "./rules";
import type { Check } from "./state";

/** The first call whose piece is not where the recursion puts it, on the board that it belongs to. */
export function wrongCall(state: Check): { board: Board; call: SubBoard; due: Piece } | null {
  const verdict = verdictOf(state);
  const { call, due, defect } = (verdict?.cause?.departure !== "request" && verdict?.cause) || {};
  return verdict && call && due && defect ? { board: { k: verdict.k, defect }, call, due } : null;
}

export function figure(state: Check): Figure {
  const shown = shownOf(state.own.marking);
  if (shown) return rowFigure(shown, state.prefs);
  // A student's own pieces have no level to be coloured by.
  const prefs = { ...state.prefs, colour: "orientation" } as const;
  const finished = (board: Board): Figure =>
    sceneFigure({ board, order: "depth", step: core.count(board) }, prefs);
  const [verdict, wrong] = [verdictOf(state), wrongCall(state)];
  if (!verdict) return sceneFigure({ ...state.doc, step: 0n }, prefs);
  if (wrong && state.own.comparing) return finished(wrong.board);

  const { k, cover, defect, printed, standard, problemCount } = verdict;
  // To draw a guessed defect would state it as a fact.
  const defects = defect && verdict.defectCertain ? [defect] : [];
  const [uncovered] = cover.defects;
  // Drawn as the recursion's own, a board stays exact when zoomed out.
  const pieces =
    standard && problemCount === 0 && uncovered
      ? finished({ k, defect: uncovered }).pieces
      : { cover: defects.length > 0 ? cover : { ...cover, defects } };
  return {
    size: cover.size,
    defects,
    pieces,
    style: prefs,
    writing: printed,
  };
}

export function layer(pen: Pen, state: Check): void {
  const [shown, wrong] = [shownOf(state.own.marking), wrongCall(state)];
  if (shown) {
    rowLayer(pen, shown);
  } else if (wrong && state.own.comparing) {
    split(pen, wrong.call);
    pen.piece(wrong.due).rimmedStroke(pen.palette.ink, 3);
    holes(pen, [wrong.call.hole]);
  } else {
    faults(pen, verdictOf(state)?.problems.flatMap(({ square }) => square ?? []) ?? []);
  }
  if (wrong) outline(pen, areaOf(pen, wrong.call));
}
