// The run as an animated GIF: the page's own clock and drawing, on a canvas that no one sees.

import { draw } from "../../board/draw";
import { frameOf } from "../../board/frame";
import { type Board, core } from "../../core";
import { shownView } from "../../model/camera";
import { AT_REST, change } from "../../model/state";
import { FIRST_MODE, modeNamed } from "../modes";
import { type App, figureOf, switchTo } from "../state";
import { update } from "../update";

export const MAX_GIF_K = 5;
const SIDE = 512;
/** In hundredths of a second, as a GIF counts. */
const DELAYS = { first: 100, frame: 5, last: 300 };
/** How long it works before the page gets a turn. */
const STRETCH_MS = 40;

/** Every state of the run, from the empty board to the finished one, in the look that is on screen. */
export function statesOf(app: App, board: Board): App[] {
  const name = modeNamed(app.mode).clock?.film ? app.mode : FIRST_MODE;
  const mode = modeNamed(name);
  const { pieces, style, writing } = figureOf(app);
  const order = "scene" in pieces ? pieces.scene.order : app.doc.order;
  const start = change(switchTo(app, name), {
    doc: { board, order, view: null, follow: false },
    prefs: { colour: style.colour, ...(typeof writing === "string" && { labels: writing }) },
    motion: AT_REST,
    visit: { reducedMotion: false },
  });
  let state: App = { ...start, ...mode.clock?.film?.(start) };
  const states = [state];
  while (mode.clock?.isPlaying?.(state)) {
    state = update(state, { type: "tick", seconds: DELAYS.frame / 100 });
    states.push(state);
  }
  return states;
}

/** `progress` is told the share that is done. */
export async function makeGif(
  app: App,
  board: Board,
  progress: (share: number) => void,
): Promise<Uint8Array | null> {
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) return null;
  const states = statesOf(app, board);
  const gif = new core.Gif(SIDE, SIDE);
  let rested = performance.now();
  for (const [index, state] of states.entries()) {
    const figure = figureOf(state);
    const frame = frameOf(figure.size, shownView(state, figure), { pixels: SIDE, ratio: 1 });
    draw(context, frame, figure, (pen) => modeNamed(state.mode).screen.layer?.(pen, state));
    // A GIF has no use for the clear gaps between boards.
    context.globalCompositeOperation = "destination-over";
    context.fillStyle = core.palette(state.prefs.theme).paper;
    context.fillRect(0, 0, SIDE, SIDE);
    context.globalCompositeOperation = "source-over";
    const delay =
      index === 0 ? DELAYS.first : index === states.length - 1 ? DELAYS.last : DELAYS.frame;
    gif.add(context.getImageData(0, 0, SIDE, SIDE).data, delay);
    if (performance.now() - rested < STRETCH_MS) continue;
    progress(index / states.length);
    await new Promise((resume) => setTimeout(resume));
    rested = performance.now();
  }
  return gif.finish();
}
