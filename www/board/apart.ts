// Pulling a drawn board apart into its quadrants, and theirs.

import type { Box, Frame, Point } from "./frame";
import type { Pen } from "./pen";

/** How the board's four quarters lie along either axis, in pixels. */
function quarters(
  { viewport, size }: Frame,
  [outer, inner]: [number, number],
): { side: number; starts: number[] } {
  const square = viewport.width / (size.cols + outer + 2 * inner);
  const side = (square * size.cols) / 4;
  return {
    side,
    starts: [0, inner, inner + outer, 2 * inner + outer].map(
      (space, index) => index * side + space * square,
    ),
  };
}

/** Where a pixel of the parted board was before it was pulled apart. */
export function together(frame: Frame, apart: [number, number], { x, y }: Point): Point {
  const { side, starts } = quarters(frame, apart);
  const back = (at: number): number => {
    const index = Math.max(
      starts.findLastIndex((start) => start <= at),
      0,
    );
    const share = Math.min((at - (starts[index] ?? 0)) / side, 0.999);
    return ((index + share) * frame.viewport.width) / 4;
  };
  return { x: back(x), y: back(y) };
}

/** Each part of the board: where it is now, and where it was taken `from`. */
export function partsOf(frame: Frame, apart: [number, number]): (Box & { from: Box })[] {
  const { side, starts } = quarters(frame, apart);
  const quarter = frame.viewport.width / 4;
  const joined = apart[1] > 0 ? 1 : apart[0] > 0 ? 2 : 4;
  const along = starts.flatMap((at, index) =>
    index % joined === 0 ? { at, from: index * quarter } : [],
  );
  return along.flatMap((row) =>
    along.map((col) => ({
      x: col.at,
      y: row.at,
      side: side * joined,
      from: { x: col.from, y: row.from, side: quarter * joined },
    })),
  );
}

let copy: OffscreenCanvas | undefined;

/** Moves the parts of what is on the canvas, and outlines each as a board of its own. */
export function pullApart(
  context: CanvasRenderingContext2D,
  pen: Pen,
  apart: [number, number],
): void {
  const { width } = pen.frame.viewport;
  if (copy?.width !== width) copy = new OffscreenCanvas(width, width);
  copy.getContext("2d", { willReadFrequently: true })?.drawImage(context.canvas, 0, 0);
  context.clearRect(0, 0, width, width);
  const parts = partsOf(pen.frame, apart);
  for (const { x, y, side, from } of parts)
    context.drawImage(copy, from.x, from.y, from.side, from.side, x, y, side, side);
  pen.boxes(parts, 1.25).stroke(pen.palette.ink, 2.5);
}
