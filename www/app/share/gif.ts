// An animated GIF of the board: the page's own clock and drawing, on a canvas that no one sees.

import { draw, type Layer } from "../../board/draw";
import { frameOf } from "../../board/frame";
import { core, type Position, type Scene } from "../../core";
import { wholeView } from "../../model/camera";
import type { Figure } from "../../model/figure";
import { AT_REST, change } from "../../model/state";
import { FIRST_MODE, modeNamed } from "../modes";
import { type App, figureOf, switchTo } from "../state";
import { update } from "../update";

export const MAX_GIF_K = 5;
const SIDE = 512;
/** In hundredths of a second, as a GIF counts. */
const DELAYS = { first: 100, frame: 5, piece: 40, last: 300 };
/** How long it works before the page gets a turn. */
const STRETCH_MS = 40;

export type Still = { figure: Figure; layer: Layer; delay: number };

/** Only the recursion's pieces and those that were placed by hand have an order to show. */
export function canBeFilmed({ pieces }: Figure): boolean {
  if ("scene" in pieces) return pieces.scene.board.k <= MAX_GIF_K;
  return "position" in pieces && pieces.position.placed.length > 0;
}

/** From the empty board on, in the look that is on screen. */
export function stillsOf(app: App): Still[] {
  const figure = figureOf(app);
  const { pieces } = figure;
  if ("scene" in pieces) return ofRecursion(app, pieces.scene, figure);
  return "position" in pieces ? ofPosition(pieces.position, figure) : [];
}

function ofRecursion(app: App, { board, order }: Scene, { style, writing }: Figure): Still[] {
  const { clock, screen } = modeNamed(FIRST_MODE);
  const start = change(switchTo(app, FIRST_MODE), {
    doc: { board, order, view: null, follow: false },
    prefs: { colour: style.colour, ...(typeof writing === "string" && { labels: writing }) },
    motion: AT_REST,
    visit: { reducedMotion: false },
  });
  let state: App = { ...start, ...clock?.film?.(start) };
  const states = [state];
  while (clock?.isPlaying?.(state)) {
    state = update(state, { type: "tick", seconds: DELAYS.frame / 100 });
    states.push(state);
  }
  return states.map((state) => ({
    figure: figureOf(state),
    layer: (pen) => screen.layer?.(pen, state),
    delay: DELAYS.frame,
  }));
}

function ofPosition(position: Position, figure: Figure): Still[] {
  return Array.from({ length: position.placed.length + 1 }, (_, count) => ({
    figure: {
      ...figure,
      pieces: { position: { ...position, placed: position.placed.slice(0, count) } },
    },
    layer: () => {},
    delay: DELAYS.piece,
  }));
}

/** `progress` is told the share that is done. */
export async function makeGif(
  app: App,
  progress: (share: number) => void,
): Promise<Uint8Array | null> {
  const { size, style } = figureOf(app);
  const frame = frameOf(size, wholeView(size), { pixels: SIDE, ratio: 1 });
  const { width, height } = frame.viewport;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) return null;
  const stills = stillsOf(app);
  const gif = new core.Gif(width, height);
  let rested = performance.now();
  for (const [index, { figure, layer, delay }] of stills.entries()) {
    draw(context, frame, figure, layer);
    // A GIF has no use for the clear gaps between boards.
    context.globalCompositeOperation = "destination-over";
    context.fillStyle = core.palette(style.theme).paper;
    context.fillRect(0, 0, width, height);
    context.globalCompositeOperation = "source-over";
    const held = index === 0 ? DELAYS.first : index === stills.length - 1 ? DELAYS.last : delay;
    gif.add(context.getImageData(0, 0, width, height).data, held);
    if (performance.now() - rested < STRETCH_MS) continue;
    progress(index / stills.length);
    await new Promise((resume) => setTimeout(resume));
    rested = performance.now();
  }
  return gif.finish();
}
