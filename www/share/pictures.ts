// The board as an image.

import { draw, pictureOf, styleOf } from "../board/draw";
import type { Frame } from "../board/frame";
import { core, withPicture } from "../core";
import type { Labels, Scene, Style } from "../core/types";
import { verdictOf } from "../state/check";
import type { State } from "../state/state";
import { download, fileName } from "./download";

/** A PNG is enlarged by a whole factor to at least this many pixels, for slides and print. */
const LEAST_PNG = 1500;

/** A whole small board, as the address of an SVG image. */
export function boardImage(scene: Scene, style: Style, labels: Labels): string {
  const cell = 32;
  const viewport = { side: cell << scene.board.k, cell, shift: 0, top: 0, left: 0 };
  const svg = withPicture(core.scenePicture(scene), (picture) =>
    picture.svg(viewport, style, labels),
  );
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

function nameOf(state: State): string {
  return verdictOf(state) ? "tromino-checked" : fileName(state.board);
}

export function saveSvg(state: State, { viewport }: Frame): void {
  const svg = withPicture(pictureOf(state), (picture) =>
    picture.svg(viewport, styleOf(state), state.labels),
  );
  download(`${nameOf(state)}.svg`, "image/svg+xml", svg);
}

export function savePng(state: State, { k, ratio, scale, viewport }: Frame): void {
  const { side, cell, shift, top, left } = viewport;
  const by = Math.ceil(LEAST_PNG / side);
  const enlarged = { side: side * by, cell: cell * by, shift, top: top * by, left: left * by };
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = enlarged.side;
  const context = canvas.getContext("2d");
  if (!context) return;
  const still = { ...state, phase: 1, cursor: { ...state.cursor, shown: false } };
  draw(context, { k, ratio: ratio * by, scale: scale * by, viewport: enlarged }, still);
  context.setLineDash([]);
  context.strokeStyle = core.palette(state.theme).ink;
  context.lineWidth = 2 * by * ratio;
  context.strokeRect(0, 0, enlarged.side, enlarged.side);
  canvas.toBlob((png) => png && download(`${nameOf(state)}.png`, "image/png", png));
}
