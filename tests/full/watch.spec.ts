import { BUILT, expect, test } from "../support/app";

test("Back undoes Next, to the pixel", async ({ app }) => {
  for (const link of [
    "k=4&step=44",
    "k=4&step=5&order=level",
    "step=3&beat=base-br",
    "k=3&step=6&call=1",
    "step=3&beat=split",
  ]) {
    await app.open(link);
    const look = async () => [
      await app.link(),
      await app.picture(),
      await app.narration.innerText(),
    ];
    const before = await look();
    await app.keys("ArrowRight");
    expect(await app.picture()).not.toBe(before[1]);
    await app.keys("ArrowLeft");
    expect(await look()).toEqual(before);
  }
});

test("ten quick presses are ten steps, and the animation ends on the still picture", async ({
  app,
}) => {
  await app.open("step=10");
  const still = await app.picture();
  await app.page.emulateMedia({ reducedMotion: "no-preference" });
  await app.open("step=0");
  await app.keys(...Array(5).fill("ArrowRight"), ...Array(5).fill("PageDown"));
  await expect(app.position).toHaveText("Piece 10 of 21");
  await expect.poll(() => app.picture()).toBe(still);
});

test("Play finishes any board in ten seconds, and then starts again", async ({ app, page }) => {
  await page.clock.install();
  await app.open("k=30");
  await page.getByLabel("Speed").selectOption("all");
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.keys("Space");
  await expect(app.narration).toHaveAttribute("aria-live", "off");
  await page.clock.runFor(9000);
  await expect(app.button("Pause")).toBeVisible();
  await page.clock.runFor(1200);
  await app.expectLink({ step: "384307168202282325" });
  await expect(app.narration).toHaveAttribute("aria-live", "polite");
  await app.keys("Space", "Space");
  await app.expectLink({ step: 1 });
});

test("in level order, the ten seconds are shared evenly among the levels", async ({
  app,
  page,
}) => {
  await page.clock.install();
  await app.open("k=10&order=level");
  await page.getByLabel("Speed").selectOption("all");
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.keys("Space");
  await page.clock.runFor(4500);
  await expect(app.narration).toContainText("Level 5 of 10");
});

test("level by level, every way on and back moves a whole level", async ({ app }) => {
  await app.open("k=4&order=level&step=3");
  for (const [key, step] of [
    ["ArrowRight", 5],
    ["PageDown", 21],
    ["ArrowDown", 85],
    ["ArrowDown", 85],
    ["ArrowUp", 21],
    ["PageUp", 5],
    ["ArrowLeft", 1],
    ["ArrowUp", 0],
  ]) {
    await app.keys(key);
    await app.expectLink({ order: "level", step });
  }
  await app.click("Next level", "Next level", "Next level", "Previous level", "Level by level");
  await app.expectLink({ step: 5 });
  await expect(app.narration).toContainText("Level 2 of 4 16 boards of 4 × 4, each with one hole");
});

test("changing the order starts over, unless the board is finished", async ({ app }) => {
  for (const [from, act, order, step] of [
    [3, () => app.click("Level by level"), "level", 0],
    [85, () => app.click("Level by level"), "level", 85],
    [45, () => app.keys("ArrowDown"), "level", 1],
    [45, () => app.keys("ArrowUp"), "level", 0],
    [85, () => app.keys("ArrowUp"), "level", 21],
    [45, () => app.click("Quadrant by quadrant"), "depth", 45],
  ]) {
    await app.open(`k=4&step=${from}`);
    await act();
    await app.expectLink({ order, step });
  }
});

test("the keys work after a pointer has used any part of the page", async ({ app, page }) => {
  await app.open("k=4&step=10");
  const dismiss = (name) => async () => {
    await page.getByLabel(name).click();
    await app.keys("Escape");
  };
  let step = 10;
  for (const use of [
    () => page.locator(".stack").click(),
    () => page.locator(".lines").click(),
    () => app.narration.click(),
    () => page.getByRole("tab", { name: "Code" }).click(),
    dismiss("Board size"),
    dismiss("Speed"),
    dismiss("Show the code as"),
    () => app.click("More").then(() => app.keys("Escape")),
  ]) {
    for (const key of ["PageDown", "ArrowRight"]) {
      await use();
      await app.keys(key);
      await app.expectLink({ k: 4, row: 2, col: 3, step: ++step, code: null, tab: null });
    }
  }
  await expect(page.getByLabel("Speed")).toHaveValue("1");
});

test("the address is written less often than Safari allows, and again if it was dropped", async ({
  app,
  page,
}) => {
  await page.clock.install();
  await app.open("k=6");
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate(() => {
    const write = history.replaceState.bind(history);
    window.writes = 0;
    history.replaceState = (...args) => {
      window.writes++;
      if (!window.dropping) write(...args);
    };
  });
  for (let press = 0; press < 200; press++) {
    await app.keys("PageDown");
    await page.clock.runFor(50);
  }
  expect(await page.evaluate(() => window.writes)).toBeLessThan(100);
  await page.evaluate("window.dropping = true");
  await page.clock.runFor(500);
  await app.keys("PageDown");
  await page.clock.runFor(500);
  await page.evaluate("window.dropping = false");
  await page.clock.runFor(2500);
  await app.expectLink({ step: 201 });
});

test("a clicked control gives the keys back, and one reached by keyboard keeps them", async ({
  app,
  page,
}) => {
  await app.open("step=0");
  await app.click("Next");
  await expect(app.board).toBeFocused();
  await app.button("Next").focus();
  await app.keys("Space", "Space");
  await expect(app.button("Next")).toBeFocused();
  await page.getByRole("slider").focus();
  await app.keys("ArrowRight");
  await page.getByRole("tab", { name: "Code" }).focus();
  await app.keys("ArrowRight");
  await app.expectLink({ step: 4, tab: "tree" });
});

test("without WebAssembly the page says so", async ({ page }) => {
  await page.addInitScript("delete globalThis.WebAssembly");
  await page.goto(BUILT.href);
  await expect(page.getByRole("alert")).toContainText("could not load WebAssembly");
});

test("an exception while starting takes the place of the page", async ({ page }) => {
  for (const broken of ["matchMedia", "ResizeObserver", "HTMLElement.prototype.focus"]) {
    const tab = await page.context().newPage();
    await tab.addInitScript(`${broken} = function () { throw new Error("planted") }`);
    await tab.goto(BUILT.href);
    await expect(tab.getByRole("alert")).toContainText(/could not start.*planted/);
    await expect(tab.getByRole("button")).toHaveCount(0);
  }
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says so", async ({ page }) => {
    await page.goto(BUILT.href);
    await expect(page.getByText("Tromino could not start")).toBeVisible();
  });
});

test("a double click does not reach what its first click put under the pointer", async ({
  app,
  page,
}) => {
  await app.open();
  await app.button("Show the code, tree and proof").dblclick();
  await app.button("Next").dblclick();
  await app.expectLink({ step: 2, tab: null });
  for (const name of ["Share", "More"]) {
    await app.button(name).dblclick();
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.mouse.dblclick(...(await app.at(8, 8, 1)));
    await expect(page.getByRole("dialog")).toBeHidden();
  }
  await app.expectLink({ row: 2, col: 3 });
});
