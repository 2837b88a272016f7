// One frame: a figure's pieces, a layer over them, and the defect on top.

import { core, type Picture, type Viewport } from "../core";
import type { Figure } from "../model/figure";
import { type Part, partsOf } from "./apart";
import { edges } from "./calls";
import { type Frame, opening } from "./frame";
import { darkSquare, writing } from "./layers";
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
  const pen = new Pen(context, opening(frame, figure), picture);
  const { layout, viewport } = pen.frame;
  if (layout?.apart) {
    const parts = partsOf(layout, viewport.width).flatMap((part) => {
      const { row, col, cells } = cellsOf(part, viewport);
      return [row, col, cells, part.y, part.x, part.side];
    });
    core.paintParts(context, picture, Uint32Array.from(parts), 0, 0, viewport.width);
  } else core.paint(context, picture);
  drawOver(pen, figure, layer);
}

/** The cells of the whole picture that a part shows. */
export function cellsOf(
  { origin, squares }: Part,
  { shift }: Viewport,
): { row: number; col: number; cells: number } {
  return { row: origin.row >> shift, col: origin.col >> shift, cells: squares >> shift };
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
  edges(pen);
  layer(pen);
  for (const square of figure.defects) darkSquare(pen, square, "cross");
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
