// Times the page's own update and draw in a browser. run.js starts it and prints the results.

import { modeNamed } from "../../www/app/modes";
import { type App, figureOf, initialState } from "../../www/app/state";
import { type Action, update } from "../../www/app/update";
import { draw } from "../../www/board/draw";
import { frameOf } from "../../www/board/frame";
import { core, type Order, outputText, pieceCount, QUADRANTS } from "../../www/core";
import { loadCore } from "../../www/core/load";
import { shownView } from "../../www/model/camera";
import { change } from "../../www/model/state";

const SIDE = 1024;
const FRAMES = 200;
const SEEKS = 1000;
/** Above this, a square is smaller than a pixel. */
const LAST_FILL_RECT_K = 10;

export type Timing = { median: number; p95: number };
export type Results = {
  sizes: { k: number; frame: Timing; putImageData: Timing; fillRect: Timing | null }[];
  steps: { order: string; follow: boolean; next: Timing; seek: Timing }[];
  memory: { k10: number; k30: number; afterSeeks: number };
};

const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;

let seed = 1;
function random(): number {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
}

function finished(k: number): App {
  const board = { k, defect: { row: 0, col: 0 } };
  return change(initialState("en"), {
    doc: { board, step: pieceCount(k) },
    visit: { reducedMotion: true },
  });
}

/** Reading a pixel back makes the canvas finish its work. */
function time(work: () => void): number {
  const start = performance.now();
  work();
  context.getImageData(0, 0, 1, 1);
  return performance.now() - start;
}

function timeFrame(before: App, action: Action): number {
  return time(() => {
    const state = update(before, action);
    const figure = figureOf(state);
    const frame = frameOf(figure.size, shownView(state, figure), { pixels: SIDE, ratio: 1 });
    draw(context, frame, figure, (pen) => modeNamed(state.mode).screen.layer?.(pen, state));
  });
}

function timeMovedDefect(k: number): number {
  const coordinate = (): number => Math.floor(random() * 2 ** k);
  return timeFrame(finished(k), {
    type: "board",
    board: { k, defect: { row: coordinate(), col: coordinate() } },
  });
}

function anyStep(k: number): bigint {
  const third = (): bigint => BigInt(Math.floor(random() * 2 ** 20));
  return ((third() << 40n) | (third() << 20n) | third()) % pieceCount(k);
}

/** The baseline is given its colours, so only its drawing is timed. */
function fillRects(k: number): () => void {
  const { gaps, ink } = core.palette("light");
  const letters = outputText(finished(k).doc.board, "letters").replaceAll("\n", "");
  const byLetter = Object.fromEntries(
    QUADRANTS.map((gap, index) => [core.letter(gap), gaps[index]]),
  );
  const colours: string[] = Array.from(letters, (letter) => byLetter[letter] ?? ink);
  const cell = SIDE >> k;
  return () =>
    colours.forEach((colour, index) => {
      context.fillStyle = colour;
      context.fillRect((index % (1 << k)) * cell, (index >> k) * cell, cell, cell);
    });
}

function summarise(times: number[]): Timing {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): number => sorted[Math.floor(share * sorted.length)] ?? Number.NaN;
  return { median: at(0.5), p95: at(0.95) };
}

function measureMemory(memory: WebAssembly.Memory): Results["memory"] {
  for (let frame = 0; frame < FRAMES; frame++) timeMovedDefect(10);
  const k10 = memory.buffer.byteLength;
  for (let frame = 0; frame < FRAMES; frame++) timeMovedDefect(30);
  const k30 = memory.buffer.byteLength;
  for (let seek = 0; seek < SEEKS; seek++)
    timeFrame(finished(30), { type: "seek", step: anyStep(30) });
  return { k10, k30, afterSeeks: memory.buffer.byteLength };
}

/** The sizes take turns, so that a slow spell of the machine falls on all alike. */
function measureSizes(): Results["sizes"] {
  const image = context.createImageData(SIDE, SIDE);
  image.data.fill(255);
  const sizes = Array.from({ length: core.limits().k }, (_, index) => ({
    k: index + 1,
    baseline: index < LAST_FILL_RECT_K ? fillRects(index + 1) : null,
    frames: [] as number[],
    puts: [] as number[],
    fills: [] as number[],
  }));
  for (let round = 0; round < FRAMES; round++) {
    for (const { k, baseline, frames, puts, fills } of sizes) {
      frames.push(timeMovedDefect(k));
      puts.push(time(() => context.putImageData(image, 0, 0)));
      if (baseline && round % 10 === 0) fills.push(time(baseline));
    }
  }
  return sizes.map(({ k, frames, puts, fills }) => ({
    k,
    frame: summarise(frames),
    putImageData: summarise(puts),
    fillRect: fills.length > 0 ? summarise(fills) : null,
  }));
}

function measureSteps(order: Order, follow: boolean): Results["steps"][number] {
  const [nexts, seeks]: [number[], number[]] = [[], []];
  for (let round = 0; round < SEEKS; round++) {
    const state = change(finished(core.limits().k), {
      doc: { order, follow, step: anyStep(core.limits().k) },
    });
    // Level by level, Next moves a whole level, so there the scrubber goes one piece on.
    const step = state.doc.step + 1n;
    nexts.push(timeFrame(state, order === "depth" ? { type: "next" } : { type: "seek", step }));
    seeks.push(timeFrame(state, { type: "seek", step: anyStep(core.limits().k) }));
  }
  return { order, follow, next: summarise(nexts), seek: summarise(seeks) };
}

export async function measure(): Promise<Results> {
  // Memory goes first: the baseline's text output would grow it.
  const memory = measureMemory((await loadCore()).memory);
  const steps = (["depth", "level"] as const).flatMap((order) =>
    [true, false].map((follow) => measureSteps(order, follow)),
  );
  return { memory, steps, sizes: measureSizes() };
}
