// What one frame costs the main thread in all: script, style, layout and paint.

import { pathToFileURL } from "node:url";
import { root } from "../run.js";
import { medianRatio } from "./rounds.js";

const FRAMES = 160;
const ROUNDS = 7;

/**
 * The keys that are pressed on each animation frame, over and over.
 * @typedef {{ name: string, keys: string[][], reducedMotion: "reduce" | "no-preference" }} Run
 */

/**
 * With reduced motion each press draws its piece. Home comes before the board is finished, so that
 * every press changes the picture.
 * @type {Run}
 */
export const STEPS = {
  name: "whole step",
  keys: [...Array(79).fill(["PageDown"]), ["Home"]],
  reducedMotion: "reduce",
};

/**
 * From a piece whose call is about to open, Next moves the quadrants apart and then grows the first
 * of them. That takes over half a second, and is started again before it ends.
 * @type {Run}
 */
export const MOVING = {
  name: "whole frame while quadrants move",
  keys: [["PageDown"], ...Array(30).fill([]), ["PageUp"]],
  reducedMotion: "no-preference",
};

/**
 * Copies as many pixels as the page's canvases have on each frame, and rewrites one sentence on a key.
 * @param {[number, number][]} sizes
 */
const barePage = (sizes) => `${"<canvas></canvas>".repeat(sizes.length)}<p></p><script>
  const copies = ${JSON.stringify(sizes)}.map(([width, height], index) => {
    const canvas = Object.assign(document.querySelectorAll("canvas")[index], { width, height });
    const context = canvas.getContext("2d", { willReadFrequently: true });
    const image = context.createImageData(width, height);
    image.data.fill(255);
    return () => context.putImageData(image, 0, 0);
  });
  addEventListener("frame", () => copies.forEach((copy) => copy()));
  let step = 0;
  onkeydown = () => {
    document.querySelector("p").textContent = "One piece gives three quadrants a hole: " + step++;
  };
</script>`;

/**
 * Runs in the page.
 * @param {{ keys: string[][], frames: number }} run
 */
async function press({ keys, frames }) {
  for (let frame = 0; frame < frames; frame++) {
    await new Promise(requestAnimationFrame);
    dispatchEvent(new Event("frame"));
    for (const key of keys[frame % keys.length] ?? [])
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  }
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {Run} run
 * @param {number} slowdown
 * @returns {Promise<number>} Milliseconds of the main thread's own time, for one frame.
 */
async function timeFrames(page, { keys }, slowdown) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  if (slowdown > 1) await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const busy = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  };
  await page.bringToFront();
  const before = await busy();
  await page.evaluate(press, { keys, frames: FRAMES });
  const after = await busy();
  await session.detach();
  return (after - before) / FRAMES;
}

const viewport = { width: 1280, height: 720 };

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} link
 * @param {Run} run
 */
async function open(browser, link, { reducedMotion }) {
  const page = await browser.newPage({ viewport, reducedMotion });
  await page.goto(`${pathToFileURL(`${root}/dist/index.html`)}#${link}`);
  await page.locator("#narration[aria-busy=false]").waitFor();
  return page;
}

/**
 * Prints a link's cost beside that of the bare page, or of another link.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} link
 * @param {{ run?: Run, slowdown?: number, beside?: string }} options `slowdown` throttles the CPU for both.
 */
export async function compareWholeFrames(
  browser,
  link,
  { run = STEPS, slowdown = 1, beside } = {},
) {
  const ours = await open(browser, link, run);
  const other = await (beside ? open(browser, beside, run) : browser.newPage({ viewport }));
  /** @type {[number, number][]} */
  const sizes = await ours.evaluate(() =>
    [...document.querySelectorAll("canvas")].map(({ width, height }) => [width, height]),
  );
  if (!beside) await other.setContent(barePage(sizes));
  const figures = await medianRatio(
    ROUNDS,
    () => timeFrames(ours, run, slowdown),
    () => timeFrames(other, run, slowdown),
  );
  const note = slowdown > 1 ? `CPU throttled ${slowdown}×` : `target: at most ${beside ? 1 : 3}`;
  console.log(
    `${run.name}, #${link} ÷ ${beside ? `#${beside}` : "bare page"}: ${figures} (${note})`,
  );
  await Promise.all([ours.close(), other.close()]);
}
