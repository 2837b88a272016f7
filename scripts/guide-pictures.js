// Makes the guides' pictures again, in both languages.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { strToU8, zipSync } from "fflate";
import { launchOptions } from "./chromium.js";
import { fontConfig, installFonts } from "./fonts.js";
import { fail, root } from "./run.js";

const right = readFileSync(`${root}/www/modes/watch/programs/tromino.cpp`, "utf8");
const python = readFileSync(`${root}/www/modes/watch/programs/tromino.py`, "utf8");
/** Its bottom-left quadrant is written one column too far to the right. */
const wrong = readFileSync(`${root}/crate/marking/tests/whole/c-board-8.c`, "utf8")
  .replace("board[8][8]", "board[64][64]")
  .replace("board[tr + s][tc + s - 1] =", "board[tr + s][tc + s] =");

const CLASS = {
  "0101/lab2.cpp": right,
  "0101/report.pdf": "",
  "0102/lab2.py": python,
  "0103/lab2.c": wrong,
  "0104/main.cpp": right,
  "0105/lab2.cs": "",
  "0106/cover.py": python,
  "0107.rar": "",
  "0108/lab2.cpp": right,
};
const zip = zipSync(
  Object.fromEntries(Object.entries(CLASS).map(([path, text]) => [path, strToU8(text)])),
);

/** @type {Record<string, { link: string, file?: [name: string, content: string | Uint8Array] }>} */
const PICTURES = {
  learn: { link: "mode=learn&page=divide" },
  watch: { link: "k=4&row=4&col=6&step=45&tab=none" },
  blanks: { link: "mode=write" },
  bug: { link: "mode=write&task=own", file: ["lab2.c", wrong] },
  class: { link: "mode=check", file: ["class.zip", zip] },
};

const missing = installFonts();
if (missing.length > 0) fail(`The pictures need these fonts: ${missing.join(", ")}.`);
const env = { ...process.env, FONTCONFIG_FILE: fontConfig("Noto Sans") };
const browser = await chromium.launch({ ...launchOptions(), env });
for (const lang of ["en", "zh"]) {
  for (const [name, { link, file }] of Object.entries(PICTURES)) {
    const viewport = { width: 1280, height: 680 };
    const page = await browser.newPage({ viewport, reducedMotion: "reduce" });
    await page.goto(`${pathToFileURL(`${root}/dist/index.html`)}#${link}&lang=${lang}`);
    if (file) {
      const given = { name: file[0], mimeType: "text/plain", buffer: Buffer.from(file[1]) };
      await page.locator("[type=file]").first().setInputFiles(given);
      await page.getByText(file[0]).first().waitFor({ state: "attached" });
    }
    await page.locator("#narration[aria-busy=false]").waitFor();
    if (link.includes("write")) await page.locator(".cm-line").first().waitFor();
    await page.screenshot({ path: `${root}/docs/pictures/${name}.${lang}.png` });
    await page.close();
  }
}
await browser.close();
