// The shapes that are drawn over the core's raster.

import type { Palette, Square, Tromino } from "../core/types";
import { clamp } from "../maths";
import { type Box, boxOf, centreOf, type Frame, type Point } from "./frame";

/** An L with its elbow at the origin and its gap at the bottom right. */
const L: [number, number][] = [
  [0, 0],
  [2, 0],
  [2, 1],
  [1, 1],
  [1, 2],
  [0, 2],
];

export class Pen {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly frame: Frame,
    readonly palette: Palette,
  ) {}

  /** A real square's side in CSS pixels. */
  get squareSize(): number {
    return this.frame.scale / this.frame.ratio;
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

  /** Starts a path of rectangles. A side on the canvas's edge moves in by `inset` to stay whole. */
  boxes(boxes: Box[], inset = 0): this {
    const { side } = this.frame.viewport;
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

  /** A piece's outline, grown to `size` about the centre of its 2 × 2 box. */
  piece({ elbow, gap }: Tromino, size = 1): this {
    const { scale } = this.frame;
    const [down, right] = [gap[0] === "b" ? 1 : -1, gap[1] === "r" ? 1 : -1];
    const middle = centreOf(boxOf(this.frame, elbow));
    const inset = Math.min(scale / 26, 6);
    const place = (from: number, sign: number, at: number): number =>
      this.near(from + (sign * scale) / 2, 2 * scale) +
      sign * size * ((at - 1) * scale + (at === 0 ? inset : -inset));
    const corners = L.map(([x, y]) => ({
      x: place(middle.x, right, x),
      y: place(middle.y, down, y),
    }));
    this.context.beginPath();
    corners.forEach((corner, index) => {
      const next = corners[(index + 1) % corners.length] ?? corner;
      if (index === 0) this.context.moveTo(corner.x, corner.y + (down * size * scale) / 2);
      const radius = index === 3 ? 0 : size * Math.min(scale / 8, 16);
      this.context.arcTo(corner.x, corner.y, next.x, next.y, radius);
    });
    this.context.closePath();
    return this;
  }

  /** Canvases compute in single precision, so far-off places are pulled to just out of sight. */
  private near(at: number, margin = 0): number {
    return clamp(at, -64 - margin, this.frame.viewport.side + 64 + margin);
  }
}
