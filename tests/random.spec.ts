// Seeded runs of random actions and mangled links.

import assert from "node:assert/strict";
import { runnerImport } from "vite";
import config from "../vite.config.js";
import { App, expect, test } from "./app";
import { mangle, seeded } from "./reference";

const PLAIN_ACTIONS = `toggle-play next next back start end next-level previous-level finish-call
  return-to-caller fit toggle-follow place remove undo redo restart assess hint reveal`.split(
  /\s+/,
);

function randomAction({ below, pick }, state) {
  const side = 2 ** state.board.k;
  const square = () => ({ row: below(side + 2) - 1, col: below(side + 2) - 1 });
  const bytes = new TextEncoder().encode(pick(["", "x", "1 1\n1 0", "c*bb\nccdb\ncddd\nccdd"]));
  return pick([
    ...PLAIN_ACTIONS.map((type) => ({ type })),
    ...[0.01, 0.1, 0.25].map((seconds) => ({ type: "tick", seconds })),
    { type: "seek", step: BigInt(below(side)) * BigInt(below(side)) },
    {
      type: "board",
      board: { k: pick([state.board.k, 1 + below(5), 1 + below(30)]), defect: square() },
    },
    { type: "order", order: pick(["depth", "level"]) },
    { type: "line-by-line", on: pick([true, false]) },
    { type: "mode", name: pick(["watch", "watch", "predict", "solve", "check"]) },
    { type: "cursor", elbow: square(), gap: pick(["tl", "tr", "bl", "br"]) },
    { type: "zoom", factor: pick([0.5, 2, 1.37, 1000]) },
    { type: "pan", down: 0.25, right: -0.25 },
    { type: "set", to: { speed: pick([1, 64, "all"]) } },
    { type: "check", to: { source: { bytes, text: "", name: null }, strict: pick([true, false]) } },
  ]);
}

test("after each of 20,000 actions the state can be drawn, and its link restores it", async () => {
  const { plugins } = config({ mode: "library", command: "build" });
  const { module: model } = await runnerImport("./tests/model.ts", { plugins });
  await model.loadCore();
  const random = seeded(7);
  const defaults = model.initialState("en");
  const essence = (state) => {
    const { board, order, step, beat, mode } = state;
    // Pasted text is not in the link, and a running or hinted camera has no place in it.
    const steady = mode.name !== "check" && !state.playing && !mode.hints;
    return steady && [board, order, step, beat, mode.name, mode.placed, model.wantedView(state)];
  };
  let state = defaults;
  for (let turn = 0; turn < 20_000; turn++) {
    const linked = () => model.readLink(mangle(model.writeLink(state, defaults), random), defaults);
    state = model.update(
      state,
      turn % 25 === 0 ? { type: "open", linked: linked() } : randomAction(random, state),
    );

    const room = { pixels: 200 + random.below(60), ratio: random.pick([1, 1.5, 3]) };
    const { viewport } = model.frameOf(model.shownK(state), model.shownView(state), room);
    // The core refuses a viewport that is not on the board.
    if (viewport.cell > 8)
      model.withPicture(model.pictureOf(state), (picture) => picture.covered(viewport));
    model.liveMoment(state);

    const link = model.writeLink(state, defaults);
    const restored = model.readLink(link, defaults);
    assert.deepEqual([restored.notices, model.writeLink(restored, defaults)], [[], link]);
    if (essence(state)) assert.deepEqual(essence(restored), essence(state), link);
  }
});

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
  const modes = new Set();
  for (let round = 0; round < 10; round++) {
    await page.bringToFront();
    for (let turn = 0; turn < 300; turn++) {
      await pick(actions)();
      if (turn % 10 === 0) modes.add(new URLSearchParams(await app.link()).get("mode"));
    }
    await page.evaluate(() => document.querySelector("button:has(.pause)")?.click());
    const summary = async (it) => [await it.link(), await it.position.allTextContents()];
    // After so many actions, the address takes a moment to catch up.
    await expect(async () => {
      await twin.open(await app.link());
      expect(await summary(twin)).toEqual(await summary(app));
      expect(await twin.page.getByRole("alert").count()).toBe(0);
    }).toPass({ timeout: 30_000 });
  }
  expect([...modes]).toEqual(expect.arrayContaining([null, "predict", "solve", "check"]));
});
