// Runs frames.ts in Chromium, and prints its figures beside their targets.

import { chromium } from "@playwright/test";
import { build } from "vite";
import { launchOptions } from "../chromium.js";
import { root } from "../run.js";
import { compareClasses } from "./class.js";
import { compareOpenings } from "./opening.js";
import { compareVerdicts } from "./verdict.js";
import { compareWholeFrames, MOVING } from "./whole-frame.js";

await build({ root, mode: "bench", logLevel: "warn" });
const browser = await chromium.launch(launchOptions({ whole: true }));
await compareOpenings(browser);
await compareOpenings(browser, 4);
// Three quadrants are covered, and the fourth has its first piece.
for (const link of ["k=4&step=65", "k=10&step=262145&follow=0"])
  await compareWholeFrames(browser, `${link}&tab=none`, { run: MOVING });
const board = "k=4&row=4&col=6";
for (const code of ["pseudo", "cpp", "python", "java"])
  await compareWholeFrames(browser, `${board}&code=${code}`);
await compareWholeFrames(browser, `${board}&code=cpp`, { slowdown: 4 });
await compareWholeFrames(browser, `${board}&mode=write&task=example`, {
  beside: `${board}&code=cpp`,
});
await compareVerdicts(browser);
await compareClasses(browser);

const page = await browser.newPage();
// An isolated page gets a clock of 5 µs, where others get 100 µs.
const headers = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};
await page.route("**/", (route) => route.fulfill({ headers, contentType: "text/html", body: "" }));
await page.route("**/index.js", (route) =>
  route.fulfill({ path: `${root}/target/bench/index.js` }),
);
await page.goto("http://localhost/");
/** @type {import("./frames").Results} */
const { sizes, steps, memory } = await page.evaluate(
  "import('/index.js').then((m) => m.measure())",
);
console.log(`Chromium ${browser.version()}, 1024 × 1024 canvas, median / 95th percentile in ms\n`);
await browser.close();

/** @param {import("./frames").Timing | null} timing */
const both = (timing) => (timing ? `${timing.median.toFixed(2)} / ${timing.p95.toFixed(2)}` : "");
/** @param {number} k */
const median = (k) => sizes[k - 1]?.frame.median ?? Number.NaN;

console.log("| k | frame | putImageData | fillRect per square |\n| --: | --: | --: | --: |");
for (const { k, frame, putImageData, fillRect } of sizes) {
  console.log(`| ${k} | ${both(frame)} | ${both(putImageData)} | ${both(fillRect)} |`);
}

const slowest = sizes.reduce((a, b) => (a.frame.median > b.frame.median ? a : b)).k;
const speedUp = (sizes[7]?.fillRect?.median ?? Number.NaN) / median(8);
console.log(`\nfillRect ÷ frame at k = 8: ${speedUp.toFixed(1)} (target: at least 25)`);
console.log(
  `slowest (k = ${slowest}) ÷ k = 9: ${(median(slowest) / median(9)).toFixed(2)} (target: at most 2)`,
);
for (const { order, follow, next, seek } of steps) {
  const ratio = (seek.median / next.median).toFixed(2);
  const camera = follow ? "following" : "whole board";
  console.log(
    `any step ÷ one piece on at k = 30, ${order}, ${camera}: ${ratio} (${both(seek)}, ${both(next)})`,
  );
}
console.log(
  `wasm bytes: k = 10 ${memory.k10}, k = 30 ${memory.k30}, after seeks ${memory.afterSeeks}`,
);
