// The shapes that are drawn over the core's raster.

import {
  core,
  type Palette,
  type Picture,
  type Quadrant,
  type Shape,
  type Square,
  type Theme,
  type Tromino,
} from "../core";
import { clamp } from "../model/maths";
import { type Box, centreOf, type Point } from "./box";
import { boxOf, type Frame } from "./frame";

/** Its index among the corners that the core lists. */
const INNER_CORNER = 3;

/** As much of a canvas as the layers use. */
export type Ink = Pick<
  CanvasRenderingContext2D,
  | "beginPath"
  | "closePath"
  | "moveTo"
  | "lineTo"
  | "rect"
  | "roundRect"
  | "arc"
  | "arcTo"
  | "setLineDash"
  | "stroke"
  | "fill"
  | "fillRect"
  | "fillText"
  | "fillStyle"
  | "strokeStyle"
  | "lineWidth"
  | "lineCap"
  | "globalAlpha"
  | "font"
  | "textAlign"
  | "textBaseline"
>;

/** Every frame makes several pens, and the core would spell out each colour for each. */
const palettes: Partial<Record<Theme, Palette>> = {};

export function paletteOf(theme: Theme): Palette {
  palettes[theme] ??= core.palette(theme);
  return palettes[theme];
}

type Bar = [left: number, top: number, right: number, bottom: number];

export class Pen {
  readonly palette: Palette;
  /** Whether the pieces have writing on them, which marks must leave clear. */
  labelled = false;
  private readonly corners: Partial<Record<Quadrant, Point[]>> = {};
  private shape?: Shape;

  constructor(
    readonly context: Ink,
    readonly frame: Frame,
    /** What lies under the pen. */
    readonly picture: Picture,
  ) {
    this.palette = paletteOf(picture.style.theme);
  }

  /** A real square's side in CSS pixels. */
  get squareSize(): number {
    return this.frame.scale / this.frame.ratio;
  }

  /** The canvas's longer side, in device pixels. */
  get extent(): number {
    return Math.max(this.frame.viewport.width, this.frame.viewport.height);
  }

  /** Line widths are in CSS pixels. */
  stroke(colour: string, width: number, dashes: number[] = []): void {
    const { context, frame } = this;
    context.strokeStyle = colour;
    context.lineWidth = width * frame.ratio;
    context.setLineDash(dashes.map((length) => length * frame.ratio));
    context.stroke();
  }

  /** A stroke with a rim of paper shows on every colour of piece. */
  rimmedStroke(colour: string, width: number, dashes: number[] = []): void {
    this.stroke(this.palette.paper, width + 2);
    this.stroke(colour, width, dashes);
  }

  fill(colour: string, opacity = 1): void {
    this.context.fillStyle = colour;
    this.context.globalAlpha = opacity;
    this.context.fill("evenodd");
    this.context.globalAlpha = 1;
  }

  /** Fills a box. This and `border` keep to whole pixels, which is sharper and faster than a path. */
  cover({ x, y, side }: Box, colour: string, opacity: number): void {
    this.bars([[x, y, x + side, y + side]], colour, opacity);
  }

  /** A line round a box, inside its edge or centred on it. It moves in to stay on the canvas. */
  border(box: Box, colour: string, width: number, opacity: number, on: "inside" | "centred"): void {
    const line = Math.max(Math.round(width * this.frame.ratio), 1);
    const out = on === "centred" ? line / 2 : 0;
    const edge = (at: number, by: number): number =>
      at > -1 && at < this.extent + 1 ? clamp(at + by, 0, this.extent) : at;
    const [left, top] = [edge(box.x, -out), edge(box.y, -out)];
    const [right, bottom] = [edge(box.x + box.side, out), edge(box.y + box.side, out)];
    const sides: Bar[] = [
      [left, top, right, top + line],
      [left, bottom - line, right, bottom],
      [left, top + line, left + line, bottom - line],
      [right - line, top + line, right, bottom - line],
    ];
    this.bars(sides, colour, opacity);
  }

  private bars(bars: Bar[], colour: string, opacity: number): void {
    if (opacity <= 0) return;
    const { context } = this;
    const snap = (at: number): number => Math.round(this.near(at));
    context.fillStyle = colour;
    context.globalAlpha = opacity;
    for (const [left, top, right, bottom] of bars)
      context.fillRect(snap(left), snap(top), snap(right) - snap(left), snap(bottom) - snap(top));
    context.globalAlpha = 1;
  }

  /** Starts a path of rectangles. A side on the canvas's edge moves in by `inset` to stay whole. */
  boxes(boxes: Box[], inset = 0): this {
    const side = this.extent;
    const margin = inset * this.frame.ratio;
    const edge = (at: number): number =>
      at >= 0 && at <= side ? clamp(at, margin, side - margin) : this.near(at);
    this.context.beginPath();
    for (const box of boxes) {
      const [x, y] = [edge(box.x), edge(box.y)];
      this.context.rect(x, y, edge(box.x + box.side) - x, edge(box.y + box.side) - y);
    }
    return this;
  }

  lines(lines: [Point, Point][]): this {
    this.context.beginPath();
    for (const [from, to] of lines) {
      this.context.moveTo(this.near(from.x), this.near(from.y));
      this.context.lineTo(this.near(to.x), this.near(to.y));
    }
    return this;
  }

  circles(centres: Point[], radius: number): this {
    this.context.beginPath();
    for (const centre of centres) {
      const [x, y] = [this.near(centre.x, radius), this.near(centre.y, radius)];
      this.context.moveTo(x + radius, y);
      this.context.arc(x, y, radius, 0, 2 * Math.PI);
    }
    return this;
  }

  /** Circles on real squares, with the radius as a share of the square's side. */
  spots(squares: Square[], radius: number): this {
    const centres = squares.map((square) => centreOf(boxOf(this.frame, square)));
    return this.circles(centres, radius * this.frame.scale);
  }

  /** One square, shaped as a part of a piece is. */
  tile({ x, y, side }: Box): this {
    const { seam, radius } = core.shape(Math.round(side), this.frame.viewport.enlarged);
    const inset = Math.ceil(seam / 2);
    this.context.beginPath();
    this.context.roundRect(x + inset, y + inset, side - seam, side - seam, radius);
    return this;
  }

  /** A piece's outline, grown to `size` about its inner corner. */
  piece({ elbow, gap }: Tromino, size = 1): this {
    const cell = Math.max(Math.round(this.frame.scale), 1);
    const { enlarged } = this.frame.viewport;
    const { x, y, side } = boxOf(this.frame, elbow);
    // A board that stands apart has smaller squares.
    const shrunk = side / cell;
    this.corners[gap] ??= core.corners(cell, enlarged, gap);
    this.shape ??= core.shape(cell, enlarged);
    const full = this.corners[gap];
    const inner = full[INNER_CORNER] ?? { x: 0, y: 0 };
    const corners = full.map((corner) => ({
      x: this.near(x, 2 * cell) + shrunk * (inner.x + size * (corner.x - inner.x)),
      y: this.near(y, 2 * cell) + shrunk * (inner.y + size * (corner.y - inner.y)),
    }));
    const radius = size * this.shape.radius;
    this.context.beginPath();
    // The path starts at the one corner that is not rounded.
    for (let turn = INNER_CORNER; turn < INNER_CORNER + 6; turn++) {
      const [corner = inner, next = inner] = [corners[turn % 6], corners[(turn + 1) % 6]];
      this.context.arcTo(corner.x, corner.y, next.x, next.y, turn === INNER_CORNER ? 0 : radius);
    }
    this.context.closePath();
    return this;
  }

  /** Canvases compute in single precision, so far-off points are pulled to just out of sight. */
  private near(at: number, margin = 0): number {
    return clamp(at, -64 - margin, this.extent + 64 + margin);
  }
}
