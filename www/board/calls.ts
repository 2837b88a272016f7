// The layers that show the recursion: outlines, dividing lines, and a call that returns.

import {
  type Call,
  core,
  pieceCount,
  QUADRANTS,
  type Scene,
  type Square,
  type SubBoard,
} from "../core";
import { clamp } from "../model/maths";
import { type Box, boxOf, centreOf, type Point } from "./frame";
import { arrival, holes, SIGN_SIZE } from "./layers";
import type { Pen } from "./pen";

/** The pixels of a sub-board, or of one that is `share` of the way from being `from`. */
export function areaOf(
  pen: Pen,
  board: Pick<SubBoard, "origin" | "k">,
  from = board,
  share = 1,
): Box {
  const [start, end] = [from, board].map(({ origin, k }) => boxOf(pen.frame, origin, 2 ** k)) as [
    Box,
    Box,
  ];
  const mix = (field: keyof Box): number => end[field] + (start[field] - end[field]) * (1 - share);
  return { x: mix("x"), y: mix("y"), side: mix("side") };
}

/** Fades all but one area. */
export function spotlight(pen: Pen, area: Box): void {
  pen.boxes([{ x: 0, y: 0, side: pen.extent }, area]).fill(pen.palette.paper, 0.42);
}

function weight(pen: Pen, { side }: Box): number {
  return clamp(side / pen.frame.ratio / 14, 2, 4.5);
}

export function outline(pen: Pen, area: Box, colour = pen.palette.ink): void {
  const side = Math.max(area.side, 6 * pen.frame.ratio);
  const { x, y } = centreOf(area);
  const width = weight(pen, area);
  pen.boxes([{ x: x - side / 2, y: y - side / 2, side }], width / 2).stroke(colour, width);
}

/** A cross through the centre of an area, drawn outwards. */
function cross(area: Box, grown: number): [Point, Point][] {
  const { x, y } = centreOf(area);
  const reach = (area.side / 2) * grown;
  return [
    { x, y: y - reach },
    { x, y: y + reach },
    { x: x - reach, y },
    { x: x + reach, y },
  ].map((end) => [{ x, y }, end]);
}

function hasRoom(pen: Pen, side: number): boolean {
  return side >= 2 * SIGN_SIZE * pen.frame.ratio;
}

/** The cut into quadrants, while it is being made. */
export function split(pen: Pen, board: Pick<SubBoard, "origin" | "k">, grown = 1): void {
  const area = areaOf(pen, board);
  if (hasRoom(pen, area.side)) pen.lines(cross(area, grown)).stroke(pen.palette.ink, 2, [7, 5]);
}

/** The cuts of calls that wait on a quadrant. */
export function dividers(pen: Pen, calls: Call[]): void {
  const areas = calls
    .map(({ board }) => areaOf(pen, board))
    .filter(({ side }) => hasRoom(pen, side));
  pen.lines(areas.flatMap((area) => cross(area, 1))).stroke(pen.palette.ink, 2);
}

/** The holes of the quadrants that the calls on a stack have still to enter. */
export function waitingHoles(stack: Call[]): Square[] {
  return stack.slice(1).flatMap(({ quadrant }, index) => {
    const entered = QUADRANTS.indexOf(quadrant ?? "tl");
    return stack[index]?.quadrants.slice(entered + 1).map(({ hole }) => hole) ?? [];
  });
}

/** A covered sub-board: a line runs round it and closes, and a tick appears, clear of `avoid`. */
export function closing(pen: Pen, board: SubBoard, progress: number, avoid: Square): void {
  const { frame, palette, context } = pen;
  const area = areaOf(pen, board);
  const width = weight(pen, area) + 1;
  const around = (4 * Math.min(area.side, pen.extent + 128)) / frame.ratio;
  pen
    .boxes([area], width / 2)
    .stroke(palette.done, width, progress < 1 ? [around * progress, around] : []);
  if (!hasRoom(pen, area.side)) return;

  const radius = Math.min(area.side / 5, 34 * frame.ratio) * progress;
  const { x, y } = clearOf(centreOf(area), boxOf(frame, avoid), radius);
  pen.circles([{ x, y }], radius).stroke(palette.paper, 5);
  pen.fill(palette.done);
  const at = (right: number, down: number): Point => ({
    x: x + right * radius,
    y: y + down * radius,
  });
  context.lineCap = "round";
  pen.lines([
    [at(-0.45, 0.05), at(-0.12, 0.36)],
    [at(-0.12, 0.36), at(0.46, -0.3)],
  ]);
  pen.stroke("#FFF", radius / frame.ratio / 4.5);
  context.lineCap = "butt";
}

/** Moves a circle diagonally away from a square that it would overlap. */
function clearOf(centre: Point, square: Box, radius: number): Point {
  const other = centreOf(square);
  const [right, down] = [centre.x - other.x, centre.y - other.y];
  if (Math.max(Math.abs(right), Math.abs(down)) >= square.side / 2 + radius) return centre;
  return { x: centre.x + Math.sign(right) * radius, y: centre.y + Math.sign(down) * radius };
}

/** The cuts of every call on one level. The first level's are the boldest. */
export function levelCuts(pen: Pen, level: number, grown = 1, dashes: number[] = []): void {
  const { size, scale, viewport } = pen.frame;
  const side = (size.rows / 2 ** (level - 1)) * scale;
  if (!hasRoom(pen, side)) return;
  const lines: [Point, Point][] = [];
  for (let y = -(viewport.top % side); y < viewport.height; y += side) {
    for (let x = -(viewport.left % side); x < viewport.width; x += side) {
      lines.push(...cross({ x, y, side }, grown));
    }
  }
  // Solid lines would hide very small pieces.
  const faint = pen.squareSize < 1.5 * SIGN_SIZE;
  const width = faint ? 1 : clamp(side / pen.frame.ratio / 140, 1.25, 3.5);
  pen.lines(lines).stroke(pen.palette.ink + (faint ? "55" : ""), width, dashes);
}

/** Level by level, each covered square is the hole of a board that is still to come. */
export function allHoles(pen: Pen, grown = 1, lastLevel = Number.POSITIVE_INFINITY): void {
  if (pen.squareSize < 1.5 * SIGN_SIZE) return;
  holes(
    pen,
    core
      .shown(pen.picture)
      .flatMap(({ squares, level }) => ((level ?? 0) <= lastLevel ? squares : [])),
    grown,
  );
}

/** The pieces of one level, on their way in together. */
export function levelArrival(pen: Pen, { board }: Scene, level: number, grown: number): void {
  if (pen.squareSize < SIGN_SIZE) return;
  const pieces = { scene: { board, order: "level", step: pieceCount(level) } } as const;
  for (const shown of core.shown({ ...pen.picture, pieces })) {
    if (shown.level === level) arrival(pen, shown.piece, level, grown);
  }
}
