// Each layer draws one idea over the pieces.

import {
  type Call,
  core,
  type Piece,
  type Square,
  type SubBoard,
  type Tromino,
  type Writing,
} from "../core";
import { clamp } from "../model/maths";
import { topOf } from "../model/recursion";
import { type Box, boxOf, cellAround, cellBox, centreOf, type Point } from "./frame";
import type { Pen } from "./pen";

/** Under this many CSS pixels, a square has no room for a sign. */
const SIGN_SIZE = 9;
/** The defect is never drawn smaller than this. */
const DEFECT_SIZE = 14;

function area(pen: Pen, board: SubBoard): Box {
  return boxOf(pen.frame, board.origin, 2 ** board.k);
}

/** A piece on its way in. `grown` runs from 0 to 1. */
export function arrival(pen: Pen, piece: Piece, grown: number): void {
  pen
    .piece(piece, 0.4 + 0.6 * grown)
    .fill(core.colour(pen.picture.style, piece.gap, piece.level), grown);
}

/** The piece that a student is about to place. */
export function inHand(pen: Pen, piece: Tromino, blocked: boolean): void {
  pen.piece(piece).fill(core.colour(pen.picture.style, piece.gap), blocked ? 0.2 : 0.6);
  pen.rimmedStroke(blocked ? pen.palette.fault : pen.palette.ink, 2, [6, 4]);
  pen.spots([piece.elbow], 0.07).fill(pen.palette.ink);
}

export function writing(pen: Pen, labels: Writing[]): void {
  const { context, frame } = pen;
  context.textAlign = "center";
  context.textBaseline = "middle";
  let size = 0;
  for (const { at, text, colour } of labels) {
    const fitting = Math.floor(frame.viewport.cell * Math.min(0.5, 1.35 / text.length));
    if (fitting < 6 * frame.ratio) continue;
    if (fitting !== size) context.font = `600 ${fitting}px system-ui, sans-serif`;
    size = fitting;
    const { x, y } = centreOf(cellBox(frame, at));
    context.fillStyle = colour;
    context.fillText(text, x, y);
  }
}

/** Dims all but the current sub-board, and outlines it and its ancestors. */
export function focus(pen: Pen, stack: Call[]): void {
  const call = topOf(stack);
  const whole = { x: 0, y: 0, side: pen.frame.viewport.side };
  pen.boxes([whole, area(pen, call.board)]).fill(pen.palette.paper, 0.33);
  const ancestors = stack.slice(1, -1).map(({ board }) => area(pen, board));
  pen.boxes(ancestors, 0.75).stroke(pen.palette.ink, 1.5);
  outline(pen, call.board, pen.palette.ink);
}

export function outline(pen: Pen, board: SubBoard, colour: string): void {
  const box = area(pen, board);
  const side = Math.max(box.side, 6 * pen.frame.ratio);
  const { x, y } = centreOf(box);
  const width = clamp(side / pen.frame.ratio / 16, 2, 4);
  pen.boxes([{ x: x - side / 2, y: y - side / 2, side }], width / 2).stroke(colour, width);
}

/** The cut into quadrants, drawn outwards from the centre. */
export function split(pen: Pen, board: SubBoard, progress = 1): void {
  const box = area(pen, board);
  if (box.side < 2 * SIGN_SIZE * pen.frame.ratio) return;
  const { x, y } = centreOf(box);
  const reach = (box.side / 2) * progress;
  const ends = [
    { x, y: y - reach },
    { x, y: y + reach },
    { x: x - reach, y },
    { x: x + reach, y },
  ];
  pen.lines(ends.map((end) => [{ x, y }, end])).stroke(pen.palette.ink, 1.75, [6, 5]);
}

/** The hole that a sub-board came with. */
export function hole(pen: Pen, { hole }: SubBoard): void {
  if (pen.squareSize < SIGN_SIZE) return;
  pen.spots([hole], 0.19).stroke(pen.palette.paper, 3);
  pen.fill(pen.palette.ink);
}

/** The holes that pieces make: three squares each, from the elbow, which may carry a label. */
export function newHoles(pen: Pen, squares: Square[], labelled: boolean): void {
  if (pen.squareSize < SIGN_SIZE) return;
  pen
    .spots(
      squares.filter((_, index) => !labelled || index % 3 > 0),
      0.18,
    )
    .fill(pen.palette.paper);
  pen.stroke(pen.palette.ink, clamp(pen.squareSize / 16, 1, 3));
}

/** After a whole level: the sub-boards of the next, each with its one hole. */
export function levelGrid(pen: Pen, level: number, labelled: boolean): void {
  const { k, scale, viewport, ratio } = pen.frame;
  const spacing = 2 ** (k - level) * scale;
  if (spacing < SIGN_SIZE * ratio) return;
  const lines: [Point, Point][] = [];
  for (let at = spacing - (viewport.left % spacing); at < viewport.side; at += spacing) {
    lines.push([
      { x: at, y: 0 },
      { x: at, y: viewport.side },
    ]);
  }
  for (let at = spacing - (viewport.top % spacing); at < viewport.side; at += spacing) {
    lines.push([
      { x: 0, y: at },
      { x: viewport.side, y: at },
    ]);
  }
  if (pen.squareSize < 1.5 * SIGN_SIZE) {
    // Solid lines would hide pieces this small.
    pen.lines(lines).stroke(`${pen.palette.ink}55`, 1);
    return;
  }
  pen.lines(lines).stroke(pen.palette.ink, clamp(spacing / ratio / 40, 1, 2.5));
  newHoles(pen, core.covered(pen.picture), labelled);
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

/** Goes over the dimming. On a fine board it is larger than its square, and moves in to stay whole. */
export function defect(pen: Pen, square: Square): void {
  const { context, frame, palette } = pen;
  const cell = cellAround(frame, square);
  const edge = frame.viewport.side;
  if (Math.max(cell.x, cell.y) >= edge || Math.min(cell.x, cell.y) + cell.side <= 0) return;

  const side = Math.max(cell.side, Math.round(DEFECT_SIZE * frame.ratio));
  const enlarged = side > cell.side;
  const start = (at: number): number =>
    enlarged ? clamp(Math.round(at - (side - cell.side) / 2), 0, edge - side) : at;
  const box = { x: start(cell.x), y: start(cell.y), side };
  const { seam, radius } = core.shape(side);
  const inset = Math.ceil(seam / 2);
  context.beginPath();
  context.roundRect(box.x + inset, box.y + inset, side - seam, side - seam, radius);
  if (enlarged) pen.stroke(palette.paper, 3);
  pen.fill(palette.ink);

  const { x, y } = centreOf(box);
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
