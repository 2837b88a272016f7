// Where the boards of the call stack stand: the current call is large, and its callers are small.

import { type Box, mixBoxes } from "../../board/box";
import type { Area } from "../../board/room";
import type { SubBoard } from "../../core";
import { clamp } from "../../model/maths";

/** The whole board, and the two nearest callers. */
const CALLERS = 3;
/** An area that is so many times wider than high has its boards in one row. */
const ROW_FROM = 2.2;

export type Places = {
  large: Box;
  small: Box[];
  /** The point at which the callers that have no place go in and come out. */
  hidden: Box;
  /** The size of the labels' type. Each board has room for one line above it. */
  type: number;
};

export function placesIn({ width, height, ratio }: Area): Places {
  const isRow = width > ROW_FROM * height;
  const type = clamp(
    isRow ? Math.min(height / 8, width / 34) : height / 26,
    11 * ratio,
    28 * ratio,
  );
  const line = 1.45 * type;
  const slots = Array.from({ length: CALLERS }, (_, index) => index);
  if (isRow) {
    const large = Math.min(height - line, width / 3);
    const side = Math.min(large, (width - large) / (CALLERS * 1.35));
    const pitch = Math.min((width - large) / CALLERS, 2 * side);
    return {
      large: { x: CALLERS * pitch, y: line, side: large },
      small: slots.map((index) => ({ x: index * pitch, y: line, side })),
      hidden: { x: (side + pitch) / 2, y: line + side / 2, side: 0 },
      type,
    };
  }
  const large = Math.min(height - line, 0.72 * width);
  const side = Math.min((large - (CALLERS - 1) * 1.5 * line) / CALLERS, 0.7 * (width - large));
  const pitch = (large - side) / (CALLERS - 1);
  return {
    large: { x: Math.min(width - large, 1.7 * side), y: line, side: large },
    small: slots.map((index) => ({ x: 0, y: line + index * pitch, side })),
    hidden: { x: 0.9 * side, y: line + (side + pitch) / 2, side: 0 },
    type,
  };
}

/** Where a quadrant lies, given the box of its caller. */
export function quadrantBox({ x, y, side }: Box, caller: SubBoard, quadrant: SubBoard): Box {
  const beyond = (axis: "row" | "col"): number =>
    quadrant.origin[axis] > caller.origin[axis] ? side / 2 : 0;
  return { x: x + beyond("col"), y: y + beyond("row"), side: side / 2 };
}

/** The place of one call of a path, while the call at `current` is the large one. */
function placeOf(places: Places, path: SubBoard[], index: number, current: number): Box {
  const [caller, board] = [path[index - 1], path[index]];
  if (index === current) return places.large;
  if (index > current && caller && board) return quadrantBox(places.large, caller, board);
  const slot = index === 0 ? 0 : index - Math.max(current - CALLERS, 0);
  return (index === 0 || slot > 0 ? places.small[slot] : undefined) ?? places.hidden;
}

/** A box for each call that has been entered, in whole pixels. */
export function stackBoxes(places: Places, path: SubBoard[], focus: number): Box[] {
  const [outer, inner] = [Math.floor(focus), Math.ceil(focus)];
  return path.slice(0, inner + 1).map((_, index) => {
    const [from, to] = [placeOf(places, path, index, outer), placeOf(places, path, index, inner)];
    const share = focus - outer;
    // The caller shrinks first and slides across afterwards, and so passes clear of the others.
    const { y, side } = mixBoxes(from, to, index === outer ? 1 - (1 - share) ** 2 : share);
    const { x } = mixBoxes(from, to, index === outer ? share ** 2 : share);
    return { x: Math.round(x), y: Math.round(y), side: Math.floor(side) };
  });
}
