// From squares to device pixels and back.

import type { Size, Square, Viewport } from "../core";
import type { Figure } from "../model/figure";
import { clamp, longerSide, onBoard } from "../model/maths";
import type { View } from "../model/state";
import { type Layout, partHolding, together } from "./apart";
import type { Box, Point } from "./box";

/** A coarse cell is at least this many CSS pixels, which is enough to outline it. */
const COARSE_CELL = 6;
/** The share of its room that a board takes at the least. */
const FULL_ENOUGH = 0.8;
/** In CSS pixels: the smallest quadrant that is drawn as a board, and the narrowest gap. */
const LEAST_PART = 12;
const LEAST_GAP = 2;

/** The space for the board: its side in device pixels, and how many of those make a CSS pixel. */
export type Room = { pixels: number; ratio: number };

export type Frame = {
  size: Size;
  /** Pixels of the canvas to a CSS pixel. */
  ratio: number;
  viewport: Viewport;
  /** Device pixels to a real square. */
  scale: number;
  /** Left out, no call is open. */
  layout?: Layout;
};

export function frameOf(size: Size, view: View, room: Room): Frame {
  const { pixels } = room;
  const leastCell = Math.ceil(COARSE_CELL * room.ratio);
  // The whole board fills the canvas, at a whole number of pixels to a cell.
  const squares = longerSide(size);
  const cells = pixels >= squares ? squares : 2 ** Math.floor(Math.log2(pixels / leastCell));
  const fitting = Math.floor(pixels / cells) * cells;
  // Where that would waste the room, the canvas has a pixel more to a cell, and is shown reduced.
  const side = fitting < FULL_ENOUGH * pixels ? fitting + cells : fitting;
  const ratio = room.ratio * Math.max(side / pixels, 1);
  const [width, height] = [side / (squares / size.cols), side / (squares / size.rows)].map(
    Math.round,
  ) as [number, number];

  const wanted = side / Math.min(view.span, squares);
  const shift = wanted >= 1 ? 0 : Math.ceil(Math.log2(leastCell / wanted));
  const cell = Math.max(Math.round(wanted * 2 ** shift), Math.ceil((side * 2 ** shift) / squares));
  const scale = cell / 2 ** shift;
  const edge = (centre: number, shown: number, length: number): number =>
    clamp(Math.round(centre * scale - shown / 2), 0, length * scale - shown);
  const [top, left] = [edge(view.row, height, size.rows), edge(view.col, width, size.cols)];
  return { size, ratio, scale, viewport: { width, height, cell, enlarged: 1, shift, top, left } };
}

/** The frame with a figure's calls opened. A zoomed board stays whole. */
export function opening(frame: Frame, { opened }: Figure): Frame {
  if (!opened) return frame;
  const { size, scale, ratio, viewport } = frame;
  const origin = { row: 0, col: 0 };
  const whole = { ...boxOf(frame, origin, size.rows), origin, squares: size.rows, depth: 0 };
  const layout = {
    ...opened,
    apart: opened.apart && opened.levels > 0 && whole.side === viewport.width,
    whole,
    leastSquares: Math.max((LEAST_PART * ratio) / scale, 2 ** viewport.shift),
    leastGap: LEAST_GAP * ratio,
  };
  return { ...frame, layout };
}

/** The pixels of `squares` × `squares` squares, given the top-left one. */
export function boxOf({ viewport, scale, layout }: Frame, square: Square, squares = 1): Box {
  const { row, col } = square;
  if (!layout?.apart)
    return { x: col * scale - viewport.left, y: row * scale - viewport.top, side: squares * scale };
  const { x, y, origin, ...part } = partHolding(layout, square, squares);
  const shrunk = part.side / part.squares;
  return {
    x: x + (col - origin.col) * shrunk,
    y: y + (row - origin.row) * shrunk,
    side: squares * shrunk,
  };
}

/** The pixels of a cell, which on a coarse board is a block of squares. */
export function cellBox(frame: Frame, { row, col }: Square): Box {
  const block = 2 ** frame.viewport.shift;
  return boxOf(frame, { row: row * block, col: col * block }, block);
}

/** The pixels of the cell that holds a square. */
export function cellAround(frame: Frame, { row, col }: Square): Box {
  const { shift } = frame.viewport;
  return cellBox(frame, { row: row >> shift, col: col >> shift });
}

/** Where a pixel is on the board, in squares and their fractions. */
export function spotAt({ viewport, scale, layout }: Frame, point: Point): Square {
  const { x, y } = layout?.apart ? together(layout, point) : point;
  return { row: (viewport.top + y) / scale, col: (viewport.left + x) / scale };
}

export function squareAt(frame: Frame, point: Point): Square {
  const { row, col } = spotAt(frame, point);
  return onBoard({ row: Math.floor(row), col: Math.floor(col) }, frame.size);
}

/** The view of the given width that shows `spot` at the pixel `point`. */
export function viewHolding(
  size: Size,
  room: Room,
  span: number,
  spot: Square,
  point: Point,
): View {
  const { scale, viewport } = frameOf(size, { ...spot, span }, room);
  const row = spot.row + (viewport.height / 2 - point.y) / scale;
  const col = spot.col + (viewport.width / 2 - point.x) / scale;
  return { row, col, span };
}
