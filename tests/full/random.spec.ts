// A seeded run of random keys, clicks and mangled links.

import { App, expect, test } from "../support/app";
import { mangle, seeded } from "../support/reference";

const MODES = ["watch", "predict", "solve", "write", "check", "learn"];
const KEYS = `Space ArrowRight ArrowRight ArrowLeft ArrowUp ArrowDown Home End Shift+ArrowRight
  Shift+ArrowDown + - 0 w a s d r Enter Enter Delete Control+z ? Escape Tab`.split(/\s+/);

/** Presses a button or changes a field, as the page's own markup offers them. */
function useControl([choice, value]) {
  const scope = document.querySelector("dialog[open]") ?? document;
  const controls = [...scope.querySelectorAll("button, select, textarea, input:not([type=file])")];
  const control = controls[choice % controls.length];
  if (control.matches("button, [type=checkbox]")) return control.click();
  if (control.matches("select")) control.selectedIndex = (choice >> 8) % control.length;
  else control.value = value;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
}

/** Write's files, and the start of the one that is open. */
async function writing(page) {
  const lines = await page.locator(".cm-line").allTextContents();
  return [await page.locator(".tools option").allTextContents(), lines.slice(0, 20)];
}

test("3,000 random user actions throw nothing, and the link restores the page", async ({
  app,
  page,
  context,
}) => {
  test.slow();
  await page.addInitScript(() => {
    window.print = () => {};
    HTMLAnchorElement.prototype.click = () => {};
    HTMLInputElement.prototype.click = function () {
      if (this.type !== "file") HTMLElement.prototype.click.call(this);
    };
  });
  await app.open();
  const random = seeded(11);
  const { below, pick } = random;
  const spot = () => [60 + below(600), 70 + below(570)];
  const texts = ["7", "3 2 2", "1 1\n1 0", "c*bb\nccdb\ncddd\nccda", "<b>", ""];
  const actions = [
    ...Array(4).fill(() => app.keys(pick(KEYS))),
    ...Array(5).fill(() => page.evaluate(useControl, [below(2 ** 20), pick(texts)])),
    () => page.mouse.click(...spot()),
    () => pick([() => app.drag(spot(), spot()), () => page.mouse.wheel(0, below(900) - 600)])(),
    async () =>
      page.evaluate((link) => location.replace(`#${link}`), mangle(await app.link(), random)),
  ];
  const twin = new App(await context.newPage());
  await twin.page.emulateMedia({ reducedMotion: "reduce" });
  for (let round = 0; round < 10; round++) {
    await page.bringToFront();
    const mode = MODES[round % MODES.length];
    await app.open(`mode=${mode}`);
    await expect(page.locator(`[data-mode=${mode}]`)).toBeAttached();
    for (let turn = 0; turn < 300; turn++) await pick(actions)();
    await page.evaluate(() => document.querySelector("button:has(.pause)")?.click());
    // After so many actions, the address takes a moment to catch up.
    await expect(async () => {
      const link = await app.link();
      await twin.open(link);
      expect(await twin.link()).toBe(link);
      // The address names Write's file, and the other tab finds its text in the browser's storage.
      const isWrite = link.includes("mode=write");
      if (isWrite) expect(await writing(twin.page)).toEqual(await writing(page));
      // Beside a text that cannot be run stays an earlier run, of which the link names no step.
      if (!isWrite || link.includes("&at="))
        expect(await twin.position.allTextContents()).toEqual(await app.position.allTextContents());
      expect(await twin.page.getByRole("alert").count()).toBe(0);
    }).toPass({ timeout: 30_000 });
  }
});
