// Makes the README's animation again, from screenshots of Play under a clock that the script turns.

import { readFile, writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { PNG } from "pngjs";
import { Gif, initSync } from "../crate/wasm/pkg/board.js";
import { launchOptions } from "./chromium.js";
import { root } from "./run.js";

/** In hundredths of a second, as a GIF counts. */
const DELAYS = { first: 150, frame: 7, last: 300 };

const browser = await chromium.launch(launchOptions());
const viewport = { width: 1280, height: 720 };
const page = await browser.newPage({ viewport, deviceScaleFactor: 0.65 });
await page.clock.install();
await page.goto(`${pathToFileURL(`${root}/dist/index.html`)}#lang=en&theme=light`);
await page.locator("#board").waitFor();
await page.clock.pauseAt(Date.now() + 60_000);

const shoot = async () => PNG.sync.read(await page.screenshot({ animations: "disabled" }));
initSync({ module: await readFile(`${root}/crate/wasm/pkg/board_bg.wasm`) });
const first = await shoot();
const gif = new Gif(first.width, first.height);
gif.add(new Uint8ClampedArray(first.data), DELAYS.first);
await page.keyboard.press("Space");
for (let playing = true; playing; ) {
  await page.clock.runFor(10 * DELAYS.frame);
  playing = await page.getByRole("button", { name: "Pause" }).isVisible();
  gif.add(new Uint8ClampedArray((await shoot()).data), playing ? DELAYS.frame : DELAYS.last);
}
await writeFile(`${root}/docs/tromino.gif`, gif.finish());
await browser.close();
