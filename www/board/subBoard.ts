// A sub-board drawn by itself, at any size, on a part of a canvas.

import { core, type SubBoard } from "../core";
import type { Figure } from "../model/figure";
import { clamp } from "../model/maths";
import type { Box } from "./box";
import { type Layer, pictureOf } from "./draw";
import { Pen } from "./pen";

/** A finer board is shown in blocks: at most 2^6 to a side, and each of 5 CSS pixels or more. */
const FINEST_K = 6;
const LEAST_CELL = 5;

/** `box` is in whole pixels. The layer's pen has the box for its canvas. */
export function drawSubBoard(
  context: CanvasRenderingContext2D,
  figure: Figure,
  board: SubBoard,
  { x, y, side }: Box,
  ratio: number,
  layer: Layer,
): void {
  const { origin, k } = board;
  const fitting = Math.floor(Math.log2(side / ratio / LEAST_CELL));
  const shift = Math.max(k - clamp(fitting, 1, FINEST_K), 0);
  const cells = 2 ** (k - shift);
  const viewport = (cell: number): Pen["frame"]["viewport"] => ({
    width: cell * cells,
    height: cell * cells,
    cell,
    enlarged: 1,
    shift,
    top: (origin.row >> shift) * cell,
    left: (origin.col >> shift) * cell,
  });
  // The core paints whole pixels to a cell, and shrinks the picture to fit.
  const picture = pictureOf(figure, viewport(Math.ceil(side / cells)));
  core.paintParts(context, picture, Uint32Array.of(0, 0, cells, 0, 0, side), x, y, side);

  const frame = {
    size: figure.size,
    ratio,
    scale: side / 2 ** k,
    viewport: viewport(side / cells),
  };
  const pen = new Pen(context, frame, picture);
  context.translate(x, y);
  layer(pen);
  context.translate(-x, -y);
}
