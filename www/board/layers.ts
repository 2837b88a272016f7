// Each layer draws one idea over the pieces.

import { core, type Square, type Tromino, type Writing } from "../core";
import type { Hand } from "../model/hand";
import { clamp } from "../model/maths";
import { centreOf } from "./box";
import { boxOf, cellAround, cellBox } from "./frame";
import type { Pen } from "./pen";

/** Under this many CSS pixels, a square has no room for a sign. */
export const SIGN_SIZE = 9;
/** Nor under this many for a dot. */
const DOT_SIZE = 5;
/** A dark square is never drawn smaller than this, unless its whole board is tiny. */
const DARK_SIZE = 14;

/** A piece on its way in. `grown` runs from 0 to 1. */
export function arrival(pen: Pen, piece: Tromino, level: number | undefined, grown: number): void {
  pen.piece(piece, 0.4 + 0.6 * grown).fill(core.colour(pen.picture.style, piece.gap, level), grown);
}

/** The piece that a student is about to place, or the squares of one that they are drawing. */
export function inHand(pen: Pen, hand: Hand, blocked: boolean): void {
  const piece = hand.trace.length > 0 ? core.covering(hand.trace) : hand;
  if (!piece) {
    tint(pen, hand.trace, pen.palette.ink);
    return;
  }
  const warn = blocked && piece === hand;
  pen.piece(piece).fill(core.colour(pen.picture.style, piece.gap), warn ? 0.2 : 0.6);
  pen.rimmedStroke(warn ? pen.palette.fault : pen.palette.ink, 2, [6, 4]);
  pen.spots([piece.elbow], 0.07).fill(pen.palette.ink);
}

export function tint(pen: Pen, squares: Square[], colour: string): void {
  pen.boxes(squares.map((square) => boxOf(pen.frame, square))).fill(colour, 0.28);
}

export function writing(pen: Pen, labels: Writing[]): void {
  const { context, frame } = pen;
  context.textAlign = "center";
  context.textBaseline = "middle";
  let size = 0;
  for (const { at, text, colour } of labels) {
    const box = cellBox(frame, at);
    const fitting = Math.floor(box.side * Math.min(0.5, 1.35 / text.length));
    if (fitting < 6 * frame.ratio) continue;
    if (fitting !== size) context.font = `600 ${fitting}px system-ui, sans-serif`;
    size = fitting;
    const { x, y } = centreOf(box);
    context.fillStyle = colour;
    context.fillText(text, x, y);
  }
}

/** Marks holes. Where there is writing, the mark shrinks into a corner of its square. */
export function holes(pen: Pen, squares: Square[], grown = 1): void {
  if (pen.squareSize < DOT_SIZE || grown <= 0) return;
  const [at, radius] = pen.labelled ? [0.19, 0.075] : [0.5, 0.15];
  const centres = squares.map(({ row, col }) => boxOf(pen.frame, { row: row + at, col: col + at }));
  const dot = grown * Math.max(radius * pen.frame.scale, 1.5 * pen.frame.ratio);
  const rim = clamp(pen.squareSize * radius * 0.225, 0.75, 3) * grown * pen.frame.ratio;
  // Two discs cost less than one with a stroke around it.
  pen.circles(centres, dot + rim).fill(pen.palette.paper);
  pen.circles(centres, dot).fill(pen.palette.ink);
}

/** A ring tells a faulty square from a piece without relying on its colour. */
export function faults(pen: Pen, squares: Square[]): void {
  const { frame, palette } = pen;
  if (pen.squareSize >= SIGN_SIZE) {
    pen.spots(squares, 0.39).stroke("#FFF", clamp(pen.squareSize / 16, 1, 3));
  } else {
    const centres = squares.map((square) => centreOf(cellAround(frame, square)));
    pen.circles(centres, SIGN_SIZE * frame.ratio).rimmedStroke(palette.fault, 2.5);
  }
}

/**
 * The defect, which has a cross, or another hole as its own call sees it. On a fine board it is
 * larger than its square, and moves in to stay whole.
 */
export function darkSquare(pen: Pen, square: Square, sign: "cross" | "dot", opacity = 1): void {
  const { context, frame, palette } = pen;
  const cell = cellAround(frame, square);
  const edge = pen.extent;
  if (Math.max(cell.x, cell.y) >= edge || Math.min(cell.x, cell.y) + cell.side <= 0) return;

  const side = Math.max(cell.side, Math.round(Math.min(DARK_SIZE * frame.ratio, edge / 8)));
  const enlarged = side > cell.side;
  const start = (at: number): number =>
    enlarged ? clamp(Math.round(at - (side - cell.side) / 2), 0, edge - side) : at;
  const box = { x: start(cell.x), y: start(cell.y), side };
  // A square of a piece runs on to the edge of its cell.
  if (sign === "dot") pen.cover(cell, palette.paper, opacity);
  pen.tile(box);
  if (enlarged && opacity === 1) pen.stroke(palette.paper, 3);
  pen.fill(palette.ink, opacity);

  const { x, y } = centreOf(box);
  if (sign === "dot") {
    pen.circles([{ x, y }], side * 0.15).fill(palette.paper, opacity);
    return;
  }
  const arm = side * 0.18;
  context.lineCap = "round";
  pen.lines(
    [arm, -arm].map((dy) => [
      { x: x - arm, y: y - dy },
      { x: x + arm, y: y + dy },
    ]),
  );
  pen.stroke(palette.paper, Math.max(side / frame.ratio / 12, 1.5));
  context.lineCap = "butt";
}
