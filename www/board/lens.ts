// A magnifying glass on the piece at the centre of a fine board.

import { core, type Piece, type SubBoard } from "../core";
import { centreOf, type Point } from "./box";
import { areaOf, cuts } from "./calls";
import { Pen } from "./pen";

/** The lens shows squares as large as those of a board with so many to a side. */
const SQUARES = 8;
/** In squares. It takes in the four around the centre. */
const RADIUS = 1.65;
/** In CSS pixels: the smallest board that has room for a lens, and the smallest ring round a piece. */
const LEAST_BOARD = 180;
const LEAST_RING = 7;

/**
 * The lens moves out from the centre as it is `grown`, into the empty quadrant that faces the
 * hole's, where it hides nothing. Gives a pen that draws inside it, or null if none is needed.
 */
export function lens(pen: Pen, board: SubBoard, piece: Piece, grown: number): Pen | null {
  const { frame, palette, context, picture } = pen;
  const area = areaOf(pen, board);
  if (2 ** board.k <= SQUARES || area.side < LEAST_BOARD * frame.ratio || grown === 0) return null;
  const centre = centreOf(area);
  const along = (pixels: number): Point => ({
    x: centre.x + (piece.gap.endsWith("l") ? pixels : -pixels),
    y: centre.y + (piece.gap.startsWith("t") ? pixels : -pixels),
  });
  const at = along((grown * area.side) / 4);
  const scale = Math.max((grown * area.side) / SQUARES, frame.scale, 1);
  const ring = Math.max(RADIUS * frame.scale, LEAST_RING * frame.ratio);

  const middle = (axis: "row" | "col"): number => (board.origin[axis] + 2 ** board.k / 2) * scale;
  const [top, left] = [middle("row") - at.y, middle("col") - at.x];
  const viewport = { ...frame.viewport, shift: 0, top, left };
  const near = new Pen(context, { ...frame, scale, viewport }, picture);
  const fade = (): void => {
    context.globalAlpha = grown;
  };
  fade();
  pen.circles([centre], ring).stroke(palette.ink, 2);
  pen.lines([[along(ring * Math.SQRT1_2), at]]).stroke(palette.ink, 2);
  pen.circles([at], RADIUS * scale).stroke(palette.ink, 4);
  pen.fill(palette.paper, grown);
  near.piece(piece).fill(core.colour(picture.style, piece.gap, piece.level), grown);
  fade();
  const reach = RADIUS * scale;
  cuts(near, [{ x: at.x - reach, y: at.y - reach, side: 2 * reach }]);
  context.globalAlpha = 1;
  return near;
}
