import { BUILT, expect, test } from "../support/app";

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
  for (let press = 0; press < 300; press++) {
    await app.keys("PageDown");
    await page.clock.runFor(100);
  }
  expect(await page.evaluate(() => window.writes)).toBeLessThan(100);
  await page.evaluate("window.dropping = true");
  await page.clock.runFor(600);
  await app.keys("PageDown");
  await page.clock.runFor(600);
  await page.evaluate("window.dropping = false");
  await page.clock.runFor(2500);
  await app.expectLink({ step: 301 });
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
