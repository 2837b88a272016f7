// Makes the README's animation again, as a teacher would: with the page's own "Animated GIF".

import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";
import { root } from "./run.js";

const browser = await chromium.launch(launchOptions());
const page = await browser.newPage();
await page.goto(`${pathToFileURL(`${root}/dist/index.html`)}#k=3&row=2&col=3&lang=en`);
await page.getByRole("button", { name: "Share" }).click();
const saved = page.waitForEvent("download", { timeout: 120_000 });
await page.getByRole("button", { name: "Animated GIF" }).click();
await (await saved).saveAs(`${root}/docs/tromino.gif`);
await browser.close();
