// A smoke test in Firefox and WebKit: the pixels, the worker, Write, Learn and a download, from a file.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import which from "which";
import { findOrInstall } from "../../scripts/apt.js";
import { fail } from "../../scripts/run.js";

const PAGE = new URL("../../dist/index.html#k=2&lang=en", import.meta.url).href;

function program(names, ...packages) {
  const find = () => names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  return (
    findOrInstall(find, ...packages) ??
    fail(`${names[0]} is missing. On Debian it is in: ${packages.join(", ")}.`)
  );
}

/** Tries until `attempt` stops throwing. */
async function eventually(attempt, tries = 150) {
  try {
    return await attempt();
  } catch (error) {
    if (tries === 0) throw error;
    await sleep(200);
    return eventually(attempt, tries - 1);
  }
}

/** `downloaded` checks the saved file, in a browser that can be told where to put it. */
async function smoke(name, { evaluate, click, press, downloaded }) {
  const expect = (code, value) =>
    eventually(async () => assert.deepEqual(await evaluate(code), value));
  const pixel = (row, col) => `[...board.getContext("2d").getImageData(
    board.width * ${(col - 0.17) / 4}, board.width * ${(row - 0.17) / 4}, 1, 1).data]`;
  await expect("document.activeElement.id", "board");
  const { x, y, width } = await evaluate("board.getBoundingClientRect().toJSON()");
  await click(Math.round(x + (width * 7) / 8), Math.round(y + (width * 7) / 8));
  await press("ArrowRight");
  await expect("location.hash.includes('row=4&col=4&order=depth&step=1')", true);
  await expect(pixel(2, 2), [0xdd, 0x5b, 0x3c, 255]);
  await press("End");
  await expect(pixel(1, 4), [0xf5, 0xc5, 0x42, 255]);
  await expect(pixel(4, 1), [0x7c, 0xc7, 0xee, 255]);
  await expect(pixel(4, 4), [0x1c, 0x23, 0x33, 255]);

  const said = (text) =>
    expect(`document.querySelector("main").textContent.includes("${text}")`, true);
  const push = (label) =>
    evaluate(
      `[...document.querySelectorAll("button")].find((it) => it.textContent === "${label}").click()`,
    );
  // The page would do the work itself if its worker failed, so the worker's answers are counted.
  await evaluate(`(window.answers = 0, window.Worker = class extends Worker {
    constructor(...args) { super(...args); this.addEventListener("message", () => answers++); }
  }, null)`);
  await push("Check");
  await push("Try an example");
  await said("The first wrong call is on the 2");
  await expect("answers", 1);

  await push("Write");
  await said("Which square of the top-right quadrant");
  await expect("answers > 1", true);
  const inEditor = (selector) =>
    `document.querySelector(".code").shadowRoot.querySelector("${selector}")`;
  const blank = await eventually(() =>
    evaluate(`${inEditor(".blank")}.getBoundingClientRect().toJSON()`),
  );
  await click(Math.round(blank.x + 8), Math.round(blank.y + 8));
  for (const key of [..."tr+s-1", "Tab", ..."tc+s"]) await press(key);
  await said("Which call covers the top-right quadrant");
  for (const key of ["End", "Enter", "x"]) await press(key);
  const hasCode = (text) =>
    expect(`${inEditor(".cm-content")}.textContent.includes("${text}")`, true);
  await hasCode("Board[tr+s-1][tc+s] = t;    x");
  await push("Start again");
  await hasCode("else {    Board[___][___] = t;    ChessBoard(___, ___, ___, ___, s);  }  if (___");
  await evaluate(`document.querySelector("[aria-label=Undo]").click()`);
  await hasCode("Board[tr+s-1][tc+s] = t;    x");
  await press("Escape");

  await push("Learn");
  await said("Cover the board");
  for (let page = 0; page < 4; page++) await press(" ");
  await said("Four smaller copies");
  await expect(pixel(2.17, 1), [0, 0, 0, 0]);

  await evaluate(`(window.saved = null, URL.createObjectURL = ((create) => (blob) => (
    blob.slice(0, 6).text().then((start) => { saved = start; }), create(blob)
  ))(URL.createObjectURL), null)`);
  await push("Share");
  await eventually(() => push("Animated GIF"));
  await expect("saved", "GIF89a");
  await downloaded?.();
  console.log(`${name}: passed`);
}

async function firefox() {
  const executablePath = program(["firefox-esr", "firefox"], "firefox-esr");
  const defaultViewport = { width: 1280, height: 720 };
  const folder = mkdtempSync(join(tmpdir(), "tromino-"));
  const extraPrefsFirefox = { "browser.download.folderList": 2, "browser.download.dir": folder };
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport,
    extraPrefsFirefox,
  });
  try {
    const page = await browser.newPage();
    await page.goto(PAGE);
    await smoke(await browser.version(), {
      evaluate: (code) => page.evaluate(code),
      click: (x, y) => page.mouse.click(x, y),
      press: (key) => page.keyboard.press(key),
      downloaded: () =>
        eventually(() =>
          assert.equal(readFileSync(join(folder, "tromino-k3-r2-c3.gif"), "latin1").at(-1), ";"),
        ),
    });
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function webkit() {
  const driver = program(["WebKitWebDriver"], "webkit2gtk-driver");
  const display = program(["xvfb-run"], "xvfb", "xauth");
  const port = await freePort();
  const screen = "--server-args=-screen 0 1280x1024x24";
  const group = spawn(display, ["-a", screen, driver, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const post = async (path, body) => {
    const request = {
      method: "POST",
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(60_000),
    };
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, request);
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  };
  try {
    await eventually(() => fetch(`http://127.0.0.1:${port}/status`));
    const { sessionId, capabilities } = await post("", { capabilities: {} });
    const act = (type, ...actions) =>
      post(`/${sessionId}/actions`, { actions: [{ type, id: type, actions }] });
    const keys = {
      ArrowRight: "\uE014",
      End: "\uE010",
      Tab: "\uE004",
      Enter: "\uE007",
      Escape: "\uE00C",
    };
    await post(`/${sessionId}/url`, { url: PAGE });
    await smoke(`WebKitGTK ${capabilities.browserVersion}`, {
      evaluate: (code) =>
        post(`/${sessionId}/execute/sync`, { script: `return ${code}`, args: [] }),
      click: (x, y) =>
        act(
          "pointer",
          { type: "pointerMove", x, y },
          ...["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 })),
        ),
      press: (key) =>
        act("key", ...["keyDown", "keyUp"].map((type) => ({ type, value: keys[key] ?? key }))),
    });
  } finally {
    process.kill(-group.pid);
  }
}

await firefox();
await webkit();
