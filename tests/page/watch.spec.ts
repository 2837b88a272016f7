import { expect, test } from "../support/app";
import { COLOURS, colourGrid, INK, PAPER } from "../support/reference";

for (const deviceScaleFactor of [1, 1.25, 2]) {
  test.describe(`at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test("a click picks its square, keeps the step, and the colours follow", async ({ app }) => {
      await app.open("k=4&step=85");
      for (const [row, col] of [
        [1, 16],
        [16, 1],
        [11, 6],
      ]) {
        await app.clickSquare(16, row, col);
        await app.expectLink({ row, col, step: 85 });
        expect(await app.colours(16)).toEqual(colourGrid(4, row, col));
      }
      const pixels = await app.board.evaluate((canvas) => canvas.width);
      expect((await app.board.boundingBox()).width * deviceScaleFactor).toBeCloseTo(pixels, 1);
    });
  });
}

test("it opens on an empty 8 × 8 board that has the keys", async ({ app }) => {
  await app.open();
  expect(await app.link()).toBe("k=3&row=2&col=3&order=depth&step=0&tab=none");
  await expect(app.board).toBeFocused();
  await expect(app.narration).toContainText("Click a square");
  expect((await app.colours(8))[1]).toEqual([PAPER, PAPER, INK, PAPER, PAPER, PAPER, PAPER, PAPER]);
});

test("the opening states the problem, with few controls", async ({ app, page }) => {
  for (const link of ["", "lang=en&theme=dark&base=0"]) {
    await app.open(link);
    await expect(app.narration).toContainText(/L-shaped.*divide and conquer/);
    await expect(app.narration.locator(".piece-icon:visible")).toHaveCount(4);
    expect(await page.locator("button, select, input, textarea").count()).toBeLessThanOrEqual(23);
  }
  await app.click("Show the code, tree and proof");
  await expect(page.getByRole("tab", { selected: true })).toHaveText("Code");
  await app.open("k=3");
  await expect(page.getByRole("tab", { selected: true })).toHaveText("Code");
});

test("a piece arrives in three beats", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await app.open("step=0");
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.keys("ArrowRight");
  for (const [ms, line, colour] of [
    [100, "tile(board", PAPER],
    [500, "split", PAPER],
    [800, "cover", COLOURS.tl],
  ]) {
    await page.clock.runFor(ms);
    await expect(page.locator(".lines [aria-current]")).toContainText(line);
    expect((await app.colours(8))[4][4]).toBe(colour);
  }
});

test("a dialog pauses playback, and Go to takes a comma only between thousands", async ({
  app,
  page,
}) => {
  await app.open("k=5");
  await app.click("Play");
  await app.more("Go to…");
  await expect(page.locator(".primary .pause")).toHaveCount(0);
  await page.getByLabel("Defect row").fill("1,5");
  await app.keys("Enter");
  await expect(page.getByLabel("Defect row")).toHaveAccessibleDescription(/must be a whole number/);
});

test("the defect moves by drag and by Shift and the arrows", async ({ app }) => {
  await app.open("step=21");
  await app.drag(await app.at(8, 2, 3), await app.at(8, 8, 7));
  await app.drag(await app.at(8, 1, 1), await app.at(8, 4, 4));
  await app.keys("Shift+ArrowDown", "Shift+ArrowLeft");
  await app.expectLink({ row: 8, col: 6, step: 21 });
});

test("pointing describes a piece, and Shift-click goes to it", async ({ app, page }) => {
  await app.open("step=21");
  await page.mouse.move(...(await app.at(8, 2, 7)));
  await expect(page.getByRole("tooltip")).toHaveText("Piece 7 · level 2 · gap bottom-left (b)");
  await page.keyboard.down("Shift");
  await app.clickSquare(8, 2, 7);
  await app.expectLink({ row: 2, col: 3, step: 7 });
});

test("a link restores its state, on loading and when it changes", async ({ app, page }) => {
  const link =
    "k=4&row=4&col=6&order=level&step=45&beat=split&view=6,7.5,9&tab=tree&labels=letters&colour=level&base=0&lang=zh&theme=dark";
  await app.open(link);
  expect(await app.link()).toBe(link);
  await expect(app.position).toHaveText("已放 45 / 85 块");
  await expect(app.board).toHaveAccessibleName(/\(3, 5\)/);
  const entries = await page.evaluate(() => {
    location.hash = "k=2&step=5&unknown=1";
    return history.length;
  });
  await expect(app.position).toHaveText("Piece 5 of 5");
  await app.keys("Home", "ArrowRight");
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a bad value falls back, and is named as text", async ({ app, page }) => {
  await app.open("k=2&row=5&col=4&step=6&order=<b>x</b>");
  await app.expectLink({ k: 2, row: 2, col: 4, step: 0, order: "depth" });
  await expect(page.getByRole("alert")).toContainText("“row=5”, “order=<b>x</b>”, “step=6”");
});

test("Next and Back leave the canvas as they found it, and an animation ends on the still", async ({
  app,
  page,
}) => {
  await app.open("step=10");
  const still = await app.picture();
  await app.keys("ArrowRight");
  expect(await app.picture()).not.toBe(still);
  await app.keys("ArrowLeft");
  expect(await app.picture()).toBe(still);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.open("step=8");
  await app.keys("ArrowRight", "PageDown");
  await expect.poll(() => app.picture()).toBe(still);
});

test("Play runs to the end, and a screen reader is spared the way there", async ({ app, page }) => {
  await page.clock.install();
  await app.open("k=2&step=4");
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.keys("Space");
  await expect(app.narration).toHaveAttribute("aria-live", "off");
  await page.clock.runFor(5000);
  await app.expectLink({ step: 5 });
  await expect(app.narration).toHaveAttribute("aria-live", "polite");
});
