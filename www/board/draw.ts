// One frame: a figure's pieces, a layer over them, and the defect on top.

import { core, type Picture, type Viewport } from "../core";
import type { Figure } from "../model/figure";
import { pullApart } from "./apart";
import type { Frame } from "./frame";
import { defect, writing } from "./layers";
import { Pen } from "./pen";

/** Under this many CSS pixels, a cell has no room for writing. */
const WRITING_SIZE = 13;

export type Layer = (pen: Pen) => void;

export function pictureOf({ pieces, style }: Figure, viewport: Viewport): Picture {
  return { pieces, style, viewport };
}

export function draw(
  context: CanvasRenderingContext2D,
  frame: Frame,
  figure: Figure,
  layer: Layer,
): void {
  const picture = pictureOf(figure, frame.viewport);
  const pen = new Pen(context, frame, picture);
  core.paint(context, picture);
  drawOver(pen, figure, layer);
  if (figure.apart) pullApart(context, pen, figure.apart);
}

/** All that lies over the pieces. */
export function drawOver(pen: Pen, figure: Figure, layer: Layer): void {
  const { frame, picture } = pen;
  const labels = figure.writing;
  if (labels !== "none" && frame.viewport.cell >= WRITING_SIZE * frame.ratio) {
    pen.labelled = true;
    writing(
      pen,
      Array.isArray(labels) ? core.printed(picture, labels) : core.labels(picture, labels),
    );
  }
  layer(pen);
  for (const square of figure.defects) defect(pen, square);
}

/** A whole small board, as the address of an SVG image. */
export function boardImage(figure: Figure): string {
  const cell = 32;
  const { rows, cols } = figure.size;
  const viewport = {
    width: cell * cols,
    height: cell * rows,
    cell,
    enlarged: 1,
    shift: 0,
    top: 0,
    left: 0,
  };
  const labels = Array.isArray(figure.writing) ? "none" : figure.writing;
  return `data:image/svg+xml,${encodeURIComponent(core.svg(pictureOf(figure, viewport), labels))}`;
}
