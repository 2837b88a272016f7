// The recursion on the board.

import * as layers from "../../board/layers";
import type { Pen } from "../../board/pen";
import { core } from "../../core";
import { framed } from "../../model/camera";
import { type Figure, sceneFigure } from "../../model/figure";
import { easeOut } from "../../model/maths";
import { liveMoment, momentOf, PHASES } from "./moment";
import type { Watch } from "./state";

function isGrowing({ own, motion }: Watch): boolean {
  return own.arriving !== null && motion.phase < PHASES.rest;
}

export function figure(state: Watch): Figure {
  const { doc, prefs } = state;
  const { kind, stack } = momentOf(state);
  const whole = kind === "level-end" || (kind === "rush" && doc.order === "level");
  const step = isGrowing(state) ? doc.step - 1n : doc.step;
  return { ...sceneFigure({ ...doc, step }, prefs), followed: whole ? null : framed(stack) };
}

export function layer(pen: Pen, state: Watch): void {
  recursion(pen, state);
  if (state.own.pointed) layers.outline(pen, state.own.pointed, pen.palette.fault);
}

function recursion(pen: Pen, state: Watch): void {
  const { board, order, step } = state.doc;
  const { kind, stack, call } = liveMoment(state);
  const labelled = state.prefs.labels !== "none";
  const phase = state.own.arriving ? state.motion.phase : 1;
  const progress = (from: number, to: number): number => easeOut((phase - from) / (to - from));
  if (isGrowing(state))
    layers.arrival(pen, core.piece(board, step, order), progress(PHASES.place, PHASES.rest));
  if (kind === "level-end") layers.levelGrid(pen, call.board.level, labelled);
  if (kind === "start" || kind === "finished" || kind === "level-end") return;
  if (kind === "rush" && order === "level") return;

  layers.focus(pen, stack);
  if (kind !== "enter") layers.split(pen, call.board, progress(PHASES.split, PHASES.place));
  layers.hole(pen, call.board);
  if (kind === "place" && phase >= PHASES.rest) layers.newHoles(pen, call.squares, labelled);
}
