// One frame, from the state alone.

import { core, type Picture, withPicture } from "../core";
import type { Style, SubBoard } from "../core/types";
import { easeOut, sameSquare } from "../maths";
import { checked, verdictOf } from "../state/check";
import { liveBeat, liveMoment, nextMoment, PHASES } from "../state/moment";
import type { Predict, Solve, State } from "../state/state";
import { isFinished } from "../state/watch";
import type { Frame } from "./frame";
import * as layer from "./layers";
import { Pen } from "./pen";

/** Under this many CSS pixels, a cell has no room for writing. */
const WRITING_SIZE = 13;

/** A student's own pieces have no level to be coloured by. */
export function styleOf({ theme, colour, mode }: State): Style {
  return { theme, colour: mode.name === "check" ? "orientation" : colour };
}

/** The pieces that the state shows. The caller frees the picture. */
export function pictureOf(state: State): Picture {
  const { mode } = state;
  if (mode.name === "solve") return core.puzzlePicture(state.board, mode.placed);
  if (mode.name !== "check") return core.scenePicture(state);
  if (!verdictOf(state)) return core.scenePicture({ ...state, step: 0n });
  return checked(state, mode).report.picture(mode.index);
}

export function draw(
  context: CanvasRenderingContext2D,
  frame: Frame,
  state: State,
  pointed: SubBoard | null = null,
): void {
  const { mode } = state;
  const style = styleOf(state);
  const pen = new Pen(context, frame, core.palette(state.theme));
  const verdict = verdictOf(state);
  const arriving = liveBeat(state) !== null && state.phase < PHASES.rest;
  withPicture(pictureOf(arriving ? { ...state, step: state.step - 1n } : state), (picture) => {
    const { viewport } = frame;
    picture.paint(context, viewport, style);
    if (viewport.cell >= WRITING_SIZE * frame.ratio && (verdict || state.labels !== "none")) {
      layer.writing(pen, picture.labels(viewport, style, state.labels));
    }
    if (arriving) arrival(pen, state);
    if (mode.name === "watch") recursion(pen, state, picture);
  });
  if (mode.name === "predict") hints(pen, state, mode);
  if (mode.name === "solve" && mode.feedback?.code === "hint") {
    pen.piece(mode.feedback.piece).rimmedStroke(pen.palette.ink, 3);
  }
  if (pointed) layer.outline(pen, pointed, pen.palette.fault);
  if (verdict) {
    const faulty = verdict.problems.flatMap(({ square }) => square ?? []);
    layer.faults(pen, faulty);
  }
  const defect = verdict ? verdict.defect : state.board.defect;
  if (defect) layer.defect(pen, defect);
  if (mode.name === "predict" || mode.name === "solve") pieceInHand(pen, state, mode);
}

function progress(phase: number, from: number, to: number): number {
  return easeOut((phase - from) / (to - from));
}

function arrival(pen: Pen, state: State): void {
  const grown = progress(state.phase, PHASES.place, PHASES.rest);
  const piece = core.piece(state.board, state.step, state.order);
  pen.piece(piece, 0.4 + 0.6 * grown).fill(layer.colourOf(pen, piece, styleOf(state)), grown);
}

function recursion(pen: Pen, state: State, picture: Picture): void {
  const moment = liveMoment(state);
  const { kind, call } = moment;
  const labelled = state.labels !== "none";
  if (kind === "level-end") layer.levelGrid(pen, picture, call.board.level, labelled);
  if (kind === "start" || kind === "finished" || kind === "level-end") return;
  if (kind === "rush" && state.order === "level") return;

  const phase = liveBeat(state) === null ? 1 : state.phase;
  layer.focus(pen, moment);
  if (kind !== "enter") layer.split(pen, call.board, progress(phase, PHASES.split, PHASES.place));
  layer.hole(pen, call.board);
  if (kind === "place" && phase >= PHASES.rest) layer.newHoles(pen, call.squares, labelled);
}

function hints(pen: Pen, state: State, { hints }: Predict): void {
  if (hints === 0) return;
  const next = nextMoment(state);
  layer.focus(pen, next);
  if (hints === 1) return;
  layer.split(pen, next.call.board);
  layer.hole(pen, next.call.board);
}

function pieceInHand(pen: Pen, state: State, mode: Predict | Solve): void {
  const { board, cursor } = state;
  if (!cursor.shown || (mode.name === "predict" && isFinished(state))) return;
  const under = mode.name === "solve" && core.placedAt(board, mode.placed, cursor.elbow);
  if (under) {
    pen.piece(under).rimmedStroke(pen.palette.ink, 2);
  } else {
    const blocked =
      mode.name === "solve"
        ? core.obstacle(board, mode.placed, cursor) !== null
        : mode.missed?.gap === cursor.gap && sameSquare(mode.missed.elbow, cursor.elbow);
    pen.piece(cursor).fill(layer.colourOf(pen, cursor, styleOf(state)), blocked ? 0.2 : 0.6);
    pen.rimmedStroke(blocked ? pen.palette.fault : pen.palette.ink, 2, [6, 4]);
  }
  pen.spots([cursor.elbow], 0.07).fill(pen.palette.ink);
}
