// A frame as SVG. The core writes the pieces, and the layers draw on a stand-in for the canvas.

import { core, type Picture } from "../core";
import type { Figure } from "../model/figure";
import { type Part, partsOf } from "./apart";
import { cellsOf, drawOver, type Layer, pictureOf } from "./draw";
import { type Frame, opening } from "./frame";
import { type Ink, Pen } from "./pen";

/** XML has no way to write these, or advises against them. */
const NOT_XML = /[\p{Control}\p{Surrogate}\p{Noncharacter_Code_Point}]/gu;

function numbers(...values: number[]): string {
  return values.map((value) => Math.round(value * 100) / 100).join(" ");
}

/** Takes the canvas calls that the layers make, and writes an element for each fill and stroke. */
class SvgInk implements Ink {
  readonly elements: string[] = [];
  fillStyle: Ink["fillStyle"] = "";
  strokeStyle: Ink["strokeStyle"] = "";
  lineWidth = 1;
  lineCap: CanvasLineCap = "butt";
  globalAlpha = 1;
  font = "";
  textAlign: CanvasTextAlign = "center";
  textBaseline: CanvasTextBaseline = "middle";
  private path = "";
  private dashes: number[] = [];
  private at = { x: 0, y: 0 };

  beginPath(): void {
    this.path = "";
  }

  closePath(): void {
    this.path += "Z";
  }

  moveTo(x: number, y: number): void {
    this.path += `M${numbers(x, y)}`;
    this.at = { x, y };
  }

  lineTo(x: number, y: number): void {
    this.path += `${this.path ? "L" : "M"}${numbers(x, y)}`;
    this.at = { x, y };
  }

  rect(x: number, y: number, width: number, height: number): void {
    this.path += `M${numbers(x, y)}h${numbers(width)}v${numbers(height)}h${numbers(-width)}Z`;
  }

  roundRect(x: number, y: number, width: number, height: number, radius: number): void {
    const [right, bottom] = [x + width, y + height];
    this.moveTo(x + radius, y);
    this.arcTo(right, y, right, bottom, radius);
    this.arcTo(right, bottom, x, bottom, radius);
    this.arcTo(x, bottom, x, y, radius);
    this.arcTo(x, y, right, y, radius);
    this.closePath();
  }

  /** The layers draw only whole circles, from their rightmost point. */
  arc(_x: number, _y: number, radius: number): void {
    for (const across of [-2, 2])
      this.path += `a${numbers(radius, radius, 0, 1, 0, across * radius, 0)}`;
  }

  /** And they round only right angles. */
  arcTo(x: number, y: number, nextX: number, nextY: number, radius: number): void {
    const towards = (to: number, from: number): number => from + Math.sign(to - from) * radius;
    this.lineTo(towards(this.at.x, x), towards(this.at.y, y));
    this.at = { x: towards(nextX, x), y: towards(nextY, y) };
    this.path += `Q${numbers(x, y, this.at.x, this.at.y)}`;
  }

  setLineDash(dashes: number[]): void {
    this.dashes = dashes;
  }

  stroke(): void {
    const dashes = this.dashes.length > 0 ? ` stroke-dasharray="${numbers(...this.dashes)}"` : "";
    this.add(
      `fill="none" stroke="${this.strokeStyle}" stroke-width="${numbers(this.lineWidth)}" stroke-linecap="${this.lineCap}"${dashes}`,
    );
  }

  fill(): void {
    this.add(`fill="${this.fillStyle}" fill-opacity="${this.globalAlpha}" fill-rule="evenodd"`);
  }

  fillRect(x: number, y: number, width: number, height: number): void {
    this.beginPath();
    this.rect(x, y, width, height);
    this.fill();
  }

  fillText(text: string, x: number, y: number): void {
    const safe = text
      .replace(NOT_XML, "\uFFFD")
      .replace(/[<>&]/g, (character) => `&#${character.charCodeAt(0)};`);
    const size = /(\d+)px/.exec(this.font)?.[1];
    this.elements.push(
      `<text x="${numbers(x)}" y="${numbers(y)}" dy="0.35em" font-size="${size}" fill="${this.fillStyle}">${safe}</text>`,
    );
  }

  private add(paint: string): void {
    if (this.path) this.elements.push(`<path d="${this.path}" ${paint}/>`);
  }
}

function partSvg(picture: Picture, part: Part): string {
  const { row, col, cells } = cellsOf(part, picture.viewport);
  const { cell } = picture.viewport;
  const side = cells * cell;
  const viewport = {
    ...picture.viewport,
    top: row * cell,
    left: col * cell,
    width: side,
    height: side,
  };
  const pieces = core.svg({ ...picture, viewport }, "none");
  return `<g transform="translate(${part.x} ${part.y}) scale(${part.side / side})">${pieces}</g>`;
}

export function svgOf(frame: Frame, figure: Figure, layer: Layer): string {
  const { width, height } = frame.viewport;
  const picture = pictureOf(figure, frame.viewport);
  const ink = new SvgInk();
  const pen = new Pen(ink, opening(frame, figure), picture);
  drawOver(pen, figure, layer);
  const { layout } = pen.frame;
  const pieces = layout?.apart
    ? partsOf(layout, width).map((part) => partSvg(picture, part))
    : [core.svg(picture, "none")];
  const content = [...pieces, ...ink.elements].join("\n");
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-weight="600" text-anchor="middle">\n${content}\n</svg>\n`;
}
