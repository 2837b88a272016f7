// Where the parts of a board lie when its calls are open. An open call's quadrants shrink towards
// its four corners, so each stays inside the call's own place, and may open in its turn.

import type { Square } from "../core";
import type { Opened } from "../model/figure";
import { clamp } from "../model/maths";
import type { Box, Point } from "./box";

/** The gap between quadrants, as a share of their call's side. */
const GAP = 0.065;

/** A sub-board that is drawn in one piece. */
export type Part = Box & {
  origin: Square;
  /** Its side in squares. */
  squares: number;
  /** How many calls lie around it. */
  depth: number;
};

export type Layout = Opened & {
  whole: Part;
  /** A call stays whole if its quadrants would have fewer squares to a side. */
  leastSquares: number;
  /** In pixels. */
  leastGap: number;
};

/** From 0 for a call that is whole, to 1. */
function openness({ levels, along, leastSquares }: Layout, part: Part): number {
  const { origin, squares, depth } = part;
  const holds = (axis: keyof Square): boolean =>
    !along || (along[axis] >= origin[axis] && along[axis] < origin[axis] + squares);
  return squares / 2 >= leastSquares && holds("row") && holds("col")
    ? clamp(levels - depth, 0, 1)
    : 0;
}

function quadrant(layout: Layout, part: Part, down: boolean, right: boolean): Part {
  const gap = openness(layout, part) * Math.max(GAP * part.side, layout.leastGap);
  const side = layout.apart ? Math.floor((part.side - gap) / 2) : part.side / 2;
  const squares = part.squares / 2;
  return {
    x: part.x + (right ? part.side - side : 0),
    y: part.y + (down ? part.side - side : 0),
    side,
    origin: {
      row: part.origin.row + (down ? squares : 0),
      col: part.origin.col + (right ? squares : 0),
    },
    squares,
    depth: part.depth + 1,
  };
}

/** The parts that reach into a canvas of this side. */
export function partsOf(layout: Layout, canvas: number, part = layout.whole): Part[] {
  if (Math.max(part.x, part.y) >= canvas || Math.min(part.x, part.y) + part.side <= 0) return [];
  if (openness(layout, part) === 0) return [part];
  return [0, 1, 2, 3].flatMap((index) =>
    partsOf(layout, canvas, quadrant(layout, part, index > 1, index % 2 === 1)),
  );
}

/** The smallest part, or open call, that holds so many squares from this one on. */
export function partHolding(layout: Layout, { row, col }: Square, squares: number): Part {
  let part = layout.whole;
  while (part.squares > squares && openness(layout, part) > 0) {
    const half = part.squares / 2;
    part = quadrant(layout, part, row >= part.origin.row + half, col >= part.origin.col + half);
  }
  return part;
}

/** Where a pixel would be if the board were whole. One in a gap goes to the nearest part. */
export function together(layout: Layout, { x, y }: Point): Point {
  const { whole } = layout;
  let part = whole;
  while (openness(layout, part) > 0)
    part = quadrant(layout, part, y >= part.y + part.side / 2, x >= part.x + part.side / 2);
  const back = (pixels: number, first: number): number =>
    ((first + clamp(pixels / part.side, 0, 0.9999) * part.squares) * whole.side) / whole.squares;
  return {
    x: whole.x + back(x - part.x, part.origin.col),
    y: whole.y + back(y - part.y, part.origin.row),
  };
}
