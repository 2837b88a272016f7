// The built page, as a user handles it. Any exception or console error fails the test.

import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { TURNS } from "./reference";

export { expect };
export const BUILT = new URL("../../dist/index.html", import.meta.url);

export class App {
  page;
  constructor(page) {
    this.page = page;
  }

  get board() {
    return this.page.locator("#board");
  }

  get narration() {
    return this.page.locator("#narration");
  }

  get position() {
    return this.page.locator(".position");
  }

  /** Check's text box. */
  get output() {
    return this.page.getByLabel("Your program's output");
  }

  /** Write's editor, and its list of files. */
  get editor() {
    return this.page.getByRole("textbox", { name: "Your code" });
  }

  get files() {
    return this.page.getByRole("combobox", { name: "File" });
  }

  /** The lines that the editor has drawn, which are all of a short text. */
  async code() {
    return (await this.editor.locator(".cm-line").allTextContents()).join("\n");
  }

  async retype(text) {
    await this.editor.press("ControlOrMeta+a");
    await (text ? this.page.keyboard.insertText(text) : this.keys("Delete"));
  }

  async paste(text) {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.keys("ControlOrMeta+v");
  }

  /** Drops files, given as their contents by name, on the editor. */
  async drop(contents) {
    const files = Object.entries(contents).map(([name, it]) => [name, [...Buffer.from(it)]]);
    const dataTransfer = await this.page.evaluateHandle((files) => {
      const data = new DataTransfer();
      for (const [name, bytes] of files) data.items.add(new File([new Uint8Array(bytes)], name));
      return data;
    }, files);
    await this.editor.dispatchEvent("drop", { dataTransfer });
  }

  /** Opens a link for a look, without waiting for the modes that it does not name. */
  async show(link = "", address = BUILT.href) {
    await this.page.goto("about:blank");
    await this.page.goto(`${address}#${link}`);
    await this.board.waitFor();
    await this.answered();
  }

  async open(link = "", address = BUILT.href) {
    await this.show(link, address);
    // A page that is still loading its other modes would take a moment to change to one.
    await this.page.waitForFunction(() => "dialogs.js" in window.definitions, null, {
      polling: 20,
    });
  }

  async resize(width, height) {
    await this.page.setViewportSize({ width, height });
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** Waits until the page has no question open with its worker. */
  answered() {
    return this.page.locator("#narration[aria-busy=false]").waitFor({ state: "attached" });
  }

  /** Changes the link without loading the page again. */
  follow(link) {
    return this.page.evaluate(
      (link) =>
        new Promise((drawn) => {
          addEventListener("hashchange", () => requestAnimationFrame(drawn), { once: true });
          location.hash = link;
        }),
      link,
    );
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async click(...names) {
    for (const name of names) await this.button(name).click();
  }

  /** Opens one of the things under More. */
  async more(name) {
    await this.click("More", name);
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  link() {
    return this.page.evaluate(() => location.hash.slice(1));
  }

  /** Waits until the link has these values. Null means that a key is absent. */
  async expectLink(values) {
    const read = async () => {
      const link = new URLSearchParams(await this.link());
      return Object.fromEntries(Object.keys(values).map((key) => [key, link.get(key)]));
    };
    const wanted = Object.entries(values).map(([key, value]) => [key, value?.toString() ?? null]);
    await expect.poll(read).toEqual(Object.fromEntries(wanted));
  }

  /** The middle of a square, counted from 1, when `side` squares are in view. */
  async at(side, row, col) {
    const { x, y, width } = await this.board.boundingBox();
    return [x + ((col - 0.5) * width) / side, y + ((row - 0.5) * width) / side];
  }

  async clickSquare(side, row, col) {
    await this.page.mouse.click(...(await this.at(side, row, col)));
  }

  async put(side, { elbow, gap }) {
    await this.click(TURNS[gap]);
    await this.clickSquare(side, ...elbow);
  }

  async drag(from, to) {
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(...to, { steps: 4 });
    await this.page.mouse.up();
  }

  /**
   * The colour of each square in view, taken near its bottom right corner. Writing is centred and
   * half a square high at most, so no font reaches there, however wide. Nor does a fault's ring.
   */
  colours(side) {
    return this.board.evaluate((canvas, side) => {
      const { width, data } = canvas
        .getContext("2d")
        .getImageData(0, 0, canvas.width, canvas.width);
      const pixel = (square) => Math.floor(((square + 0.83) * width) / side);
      return Array.from({ length: side }, (_, row) =>
        Array.from({ length: side }, (_, col) => {
          const at = 4 * (pixel(row) * width + pixel(col));
          const rgb = (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
          return `#${rgb.toString(16).padStart(6, "0").toUpperCase()}`;
        }),
      );
    }, side);
  }

  picture() {
    return this.board.evaluate((canvas) => canvas.toDataURL());
  }

  async download(name, path) {
    const [download] = await Promise.all([
      this.page.waitForEvent("download", { timeout: 120_000 }),
      this.click(name),
    ]);
    if (path) await download.saveAs(path);
    return readFile(await download.path());
  }
}

export const test = base.extend({
  app: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await page.emulateMedia({ reducedMotion: "reduce" });
    await use(new App(page));
    expect(errors).toEqual([]);
  },
});
