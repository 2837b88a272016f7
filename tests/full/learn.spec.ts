import { expect, test } from "../support/app";
import { COLOURS, colourGrid } from "../support/reference";

test("the quadrants slide apart, and the defect can be dragged between them", async ({
  app,
  page,
}) => {
  const clear = (share) =>
    app.board.evaluate(
      (canvas, share) =>
        canvas.getContext("2d").getImageData(canvas.width * share, canvas.width / 8, 1, 1)
          .data[3] === 0,
      share,
    );
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await app.open("mode=learn&page=split");
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.keys("Space");
  await page.clock.runFor(100);
  expect(await clear(0.5)).toBe(false);
  await page.clock.runFor(2000);
  expect([await clear(0.5), await clear(0.25)]).toEqual([true, false]);

  // The space between the quadrants is 0.56 squares wide.
  await app.drag(await app.at(8.56, 2, 3), await app.at(8.56, 5.56, 8.56));
  await expect(app.board).toHaveAccessibleName(/defect at \(5, 8\)/);
  await app.keys("PageDown", "PageDown", "PageDown");
  await page.clock.runFor(4000);
  expect(await clear(0.5)).toBe(false);
  expect(await app.colours(8)).toEqual(colourGrid(3, 5, 8));
});

test("with reduced motion a film is its last still", async ({ app, page }) => {
  await page.clock.install();
  await app.open("mode=learn&page=conquer");
  const still = await app.picture();
  await page.clock.runFor(3000);
  expect(await app.picture()).toBe(still);
  expect((await app.colours(10.1))[0][0]).toBe(COLOURS.br);
});

test("the count of tilings that the lesson gives is the search's", async ({ app, page }) => {
  await app.open("mode=solve&k=3&row=1&col=1");
  const ways = await page.locator(".score b").innerText();
  await app.open("mode=learn&page=others");
  await expect(app.board).toHaveAccessibleName(/8.×.8 board with its defect at \(1, 1\)/);
  await expect(app.narration).toContainText(ways);
  await expect.poll(async () => (await app.colours(8)).flat().includes("#FFFFFF")).toBe(false);
  expect(await app.colours(8)).not.toEqual(colourGrid(3, 1, 1));
});

test("the map of defects stays while the words speak of it", async ({ app, page }) => {
  await app.open("mode=learn&page=beyond");
  const map = await app.picture();
  await app.clickSquare(5, 3, 3);
  await page.mouse.click(...(await app.at(5, 2, 2)), { button: "right" });
  expect(await app.picture()).toBe(map);
});
