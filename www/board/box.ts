// Points and squares on a canvas, in its pixels.

import { mix } from "../model/maths";

export type Point = { x: number; y: number };
export type Box = Point & { side: number };

export function centreOf({ x, y, side }: Box): Point {
  return { x: x + side / 2, y: y + side / 2 };
}

export function mixBoxes(from: Box, to: Box, share: number): Box {
  return {
    x: mix(from.x, to.x, share),
    y: mix(from.y, to.y, share),
    side: mix(from.side, to.side, share),
  };
}
