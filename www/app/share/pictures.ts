// The board as an image.

import { draw, type Layer } from "../../board/draw";
import { type Frame, opening } from "../../board/frame";
import { svgOf } from "../../board/svg";
import { core } from "../../core";
import type { Figure } from "../../model/figure";
import { boardOf } from "../../model/maths";
import { download, fileName } from "../../widgets/download";
import { modeNamed } from "../modes";
import { type App, figureOf } from "../state";
import { type Action, update } from "../update";

/** A PNG is enlarged by a whole factor to at least this many pixels, for slides and print. */
const LEAST_PNG = 1500;

export function nameOf(state: App): string {
  const figure = figureOf(state);
  const board = boardOf(figure);
  return board ? fileName(board) : `tromino-${figure.size.rows}x${figure.size.cols}`;
}

/** What is on screen once it has come to rest, without a piece in hand. */
function stillOf(state: App): [Figure, Layer] {
  const moves: Action[] = [
    { type: "pause" },
    { type: "tick", seconds: Number.POSITIVE_INFINITY },
    { type: "visit", to: { keyboard: false } },
  ];
  const still = moves.reduce(update, state);
  return [figureOf(still), (pen) => modeNamed(still.mode).screen.layer?.(pen, still)];
}

export function saveSvg(state: App, frame: Frame): void {
  download(`${nameOf(state)}.svg`, "image/svg+xml", svgOf(frame, ...stillOf(state)));
}

export function savePng(state: App, { size, ratio, scale, viewport }: Frame): void {
  const { width, height, cell, shift, top, left } = viewport;
  const by = Math.ceil(LEAST_PNG / Math.max(width, height));
  const enlarged = {
    width: width * by,
    height: height * by,
    cell: cell * by,
    enlarged: by,
    shift,
    top: top * by,
    left: left * by,
  };
  const canvas = document.createElement("canvas");
  canvas.width = enlarged.width;
  canvas.height = enlarged.height;
  const context = canvas.getContext("2d");
  if (!context) return;
  const frame = { size, ratio: ratio * by, scale: scale * by, viewport: enlarged };
  const [figure, layer] = stillOf(state);
  draw(context, frame, figure, layer);
  // Boards that stand apart have edges of their own.
  if (!opening(frame, figure).layout?.apart) {
    context.setLineDash([]);
    context.strokeStyle = core.palette(state.prefs.theme).ink;
    context.lineWidth = 2 * by * ratio;
    context.strokeRect(0, 0, enlarged.width, enlarged.height);
  }
  canvas.toBlob((png) => png && download(`${nameOf(state)}.png`, "image/png", png));
}
