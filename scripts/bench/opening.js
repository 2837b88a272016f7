// How long it takes from opening the file until the first board is on screen.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { root } from "../run.js";
import { medianRatio } from "./rounds.js";

const ROUNDS = 21;

const BARE_PAGE = `<!doctype html><meta charset="utf-8"><h1>Tromino</h1>
<canvas width="512" height="512"></canvas>
<script>document.querySelector("canvas").getContext("2d").fillRect(0, 0, 512, 512)</script>`;

/** Runs in the page, before anything else. It logs when the first frame with a drawing is done. */
function logFirstDrawing() {
  const canvas = CanvasRenderingContext2D.prototype;
  for (const name of /** @type {const} */ (["fillRect", "putImageData"])) {
    const draw = canvas[name];
    canvas[name] = function (/** @type {unknown[]} */ ...args) {
      Reflect.apply(draw, this, args);
      requestAnimationFrame(() => setTimeout(() => console.log(performance.now())));
    };
  }
}

/**
 * Each opening has a new profile, so nothing is cached.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} file
 * @param {number} slowdown
 * @returns {Promise<number>} Milliseconds from the start of the navigation.
 */
async function timeOpening(browser, file, slowdown) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const session = await page.context().newCDPSession(page);
  if (slowdown > 1) await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.addInitScript(logFirstDrawing);
  // The new tab is still starting, and that is no part of either page's time.
  await page.waitForTimeout(300);
  const logged = page.waitForEvent("console");
  await page.goto(pathToFileURL(file).href, { waitUntil: "commit" });
  const time = Number((await logged).text());
  await page.close();
  return time;
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {number} slowdown How many times slower the CPU is made, for both pages.
 */
export async function compareOpenings(browser, slowdown = 1, page = `${root}/dist/index.html`) {
  const bare = `${root}/target/bare.html`;
  writeFileSync(bare, BARE_PAGE);
  const figures = await medianRatio(
    ROUNDS,
    () => timeOpening(browser, page, slowdown),
    () => timeOpening(browser, bare, slowdown),
  );
  const note = slowdown > 1 ? `CPU throttled ${slowdown}×` : "target: at most 3";
  console.log(`first board ÷ bare page: ${figures} (${note})`);
}
