// The layers that show the recursion: the current call, its cut, and the boards that it makes.

import { core, pieceCount, type Scene, type SubBoard } from "../core";
import { clamp } from "../model/maths";
import { partsOf } from "./apart";
import { type Box, centreOf, type Point } from "./box";
import { boxOf } from "./frame";
import { arrival, holes, SIGN_SIZE } from "./layers";
import type { Pen } from "./pen";

/** How much paper lies over what is not the current call. */
export const DIMMED = 0.42;
/** Under this many CSS pixels to a square, a dot on every board of a level would be a blur. */
const LEAST_DOTTED = 7;

export function areaOf(pen: Pen, { origin, k }: Pick<SubBoard, "origin" | "k">): Box {
  return boxOf(pen.frame, origin, 2 ** k);
}

/** Fades all but one area. */
export function spotlight(pen: Pen, area: Box): void {
  pen.boxes([{ x: 0, y: 0, side: pen.extent }, area]).fill(pen.palette.paper, DIMMED);
}

export function outline(pen: Pen, area: Box, colour = pen.palette.ink, opacity = 1): void {
  const { ratio } = pen.frame;
  const side = Math.max(area.side, 6 * ratio);
  const { x, y } = centreOf(area);
  const width = clamp(area.side / ratio / 14, 2, 4.5);
  pen.border({ x: x - side / 2, y: y - side / 2, side }, colour, width, opacity, "centred");
}

/** Gives each part of an opened board an edge, as a board of its own. */
export function edges(pen: Pen): void {
  const { layout, ratio } = pen.frame;
  if (!layout) return;
  for (const part of partsOf(layout, pen.extent)) {
    if (part.depth === 0) continue;
    const width = layout.apart && part.side > 40 * ratio ? 1.5 : 1;
    // The edges come with the gap, and are there well before it is wide.
    const opacity = Math.min(3 * (layout.levels - part.depth + 1), 1);
    pen.border(part, pen.palette.ink, width, opacity, "inside");
  }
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

/** The dashed cuts into quadrants. */
export function cuts(pen: Pen, areas: Box[], grown = 1, dashes = [7, 5]): void {
  const roomy = areas.filter(({ side }) => side >= 2 * SIGN_SIZE * pen.frame.ratio);
  pen.lines(roomy.flatMap((area) => cross(area, grown))).stroke(pen.palette.ink, 2, dashes);
}

export function split(pen: Pen, board: Pick<SubBoard, "origin" | "k">, grown = 1): void {
  cuts(pen, [areaOf(pen, board)], grown);
}

/** The cut of every board on a level. */
export function levelCuts(pen: Pen, level: number, grown: number): void {
  const { layout } = pen.frame;
  if (!layout) return;
  const parts = partsOf({ ...layout, levels: level - 1 }, pen.extent);
  cuts(
    pen,
    parts.filter(({ depth }) => depth === level - 1),
    grown,
  );
}

/** As a level comes apart, each square of its pieces becomes the hole of a smaller board. */
export function levelHoles(pen: Pen): void {
  const levels = pen.frame.layout?.levels ?? 0;
  if (pen.squareSize < LEAST_DOTTED || levels === 0) return;
  const shown = core.shown(pen.picture);
  for (let level = 1; level < levels + 1; level++) {
    const squares = shown.flatMap((piece) => (piece.level === level ? piece.squares : []));
    holes(pen, squares, Math.min(levels - level + 1, 1));
  }
}

/** The pieces of one level, on their way in together. */
export function levelArrival(pen: Pen, { board }: Scene, level: number, grown: number): void {
  if (pen.squareSize < LEAST_DOTTED) return;
  const pieces = { scene: { board, order: "level", step: pieceCount(level) } } as const;
  for (const shown of core.shown({ ...pen.picture, pieces })) {
    if (shown.level === level) arrival(pen, shown.piece, level, grown);
  }
}
