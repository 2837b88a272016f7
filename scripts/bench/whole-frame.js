// What one step costs the main thread in all: script, style, layout and paint.

import { pathToFileURL } from "node:url";
import { root } from "../run.js";
import { medianRatio } from "./rounds.js";

const STEPS = 160;
const ROUNDS = 7;

/** Copies as many pixels as the board has, and rewrites one sentence. */
const BARE_PAGE = `<canvas></canvas><p></p><script>
  const canvas = document.querySelector("canvas");
  canvas.width = canvas.height = SIDE;
  const context = canvas.getContext("2d", { willReadFrequently: true });
  const image = context.createImageData(SIDE, SIDE);
  image.data.fill(255);
  let step = 0;
  onkeydown = () => {
    context.putImageData(image, 0, 0);
    document.querySelector("p").textContent = "One piece gives the other three a hole each: " + step++;
  };
</script>`;

/**
 * Runs in the page: a press of PageDown on each animation frame, and of Home before the board is
 * finished, so that every press changes the picture.
 * @param {number} steps
 */
async function step(steps) {
  for (let done = 1; done <= steps; done++) {
    await new Promise(requestAnimationFrame);
    const key = done % 80 === 0 ? "Home" : "PageDown";
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  }
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {number} slowdown
 * @returns {Promise<number>} Milliseconds of the main thread's own time, for one step.
 */
async function timeSteps(page, slowdown) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  if (slowdown > 1) await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const busy = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  };
  await page.bringToFront();
  await page.keyboard.press("Home");
  const before = await busy();
  await page.evaluate(step, STEPS);
  const after = await busy();
  await session.detach();
  return (after - before) / STEPS;
}

const viewport = { width: 1280, height: 720 };

/**
 * With reduced motion each press draws its piece, and not the first frame of an animation.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} link
 */
async function open(browser, link) {
  const page = await browser.newPage({ viewport, reducedMotion: "reduce" });
  await page.goto(`${pathToFileURL(`${root}/dist/index.html`)}#${link}`);
  await page.locator("#narration[aria-busy=false]").waitFor();
  return page;
}

/**
 * Prints a link's cost beside that of the bare page, or of another link.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} link
 * @param {{ slowdown?: number, beside?: string }} options `slowdown` throttles the CPU for both.
 */
export async function compareWholeFrames(browser, link, { slowdown = 1, beside } = {}) {
  const ours = await open(browser, link);
  const other = await (beside ? open(browser, beside) : browser.newPage({ viewport }));
  const side = await ours.locator("#board").getAttribute("width");
  if (!beside) await other.setContent(BARE_PAGE.replaceAll("SIDE", String(side)));
  const figures = await medianRatio(
    ROUNDS,
    () => timeSteps(ours, slowdown),
    () => timeSteps(other, slowdown),
  );
  const note = slowdown > 1 ? `CPU throttled ${slowdown}×` : `target: at most ${beside ? 1 : 3}`;
  console.log(
    `whole step, #${link} ÷ ${beside ? `#${beside}` : "bare page"}: ${figures} (${note})`,
  );
  await Promise.all([ours.close(), other.close()]);
}
