import { expect, test } from "./app";
import { LESSON } from "./links";
import { COLOURS, colourGrid } from "./reference";

test("Next and a remote go through every page, past unsolved tasks, and each has a link", async ({
  app,
  page,
}) => {
  await app.open("mode=learn");
  const headlines = [];
  for (const [index, name] of LESSON.entries()) {
    await expect.poll(() => app.link()).toBe(`mode=learn&page=${name}`);
    headlines.push(await page.locator("#narration h2").innerText());
    await (index % 3 === 0
      ? app.click("Next")
      : app.keys(index % 3 === 1 ? "PageDown" : "ArrowRight"));
  }
  expect(new Set(headlines).size).toBe(LESSON.length);
  for (const [index, name] of LESSON.entries()) {
    await app.follow(`page=${name}&mode=learn`);
    await expect(page.locator("#narration h2")).toHaveText(headlines[index]);
  }
  await app.keys("PageUp");
  await app.click("Back");
  await app.expectLink({ page: LESSON.at(-3) });
  await app.open("mode=learn&page=nowhere");
  await expect(page.getByRole("alert")).toContainText("page=nowhere");
});

test("the tasks can be done by keyboard, or shown", async ({ app, page }) => {
  const reply = page.getByRole("status");
  await app.open("mode=learn&page=split");
  await app.keys("ArrowDown", "Enter");
  await expect(reply).toContainText("Not yet");
  await app.keys(...Array(3).fill("ArrowDown"), ...Array(4).fill("ArrowRight"), "r", "r", "Enter");
  await expect(reply).toContainText("That is the whole trick");
  await app.keys("ArrowRight");
  await app.expectLink({ page: "divide" });

  await app.open("mode=learn&page=puzzle");
  await app.clickSquare(4, 2, 2);
  await app.click("Show me");
  await expect(reply).toContainText("Covered!");
  await expect.poll(() => app.colours(4)).toEqual(colourGrid(2, 1, 2));
});

test("a wrong answer is explained", async ({ app, page }) => {
  await app.open("mode=learn&page=count");
  await page.getByRole("group", { name: "1,024" }).getByRole("button").first().click();
  await expect(page.getByRole("status")).toContainText("The count is not enough");
  await expect(app.board).toHaveAccessibleName("3 × 3 board");
});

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
  await app.keys("PageDown");
  await page.clock.runFor(100);
  expect(await clear(0.5)).toBe(false);
  await page.clock.runFor(2000);
  expect([await clear(0.5), await clear(0.25)]).toEqual([true, false]);

  // The space between the quadrants is 1.1 squares wide.
  await app.drag(await app.at(9.1, 2, 3), await app.at(9.1, 6.1, 9.1));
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

test("a visit to Learn leaves the other modes alone, and ends with ways into them", async ({
  app,
  page,
}) => {
  await app.open("k=4&row=4&col=6&step=45&mode=solve&placed=1.1a");
  await app.click("Learn", "Show me", "Next", "Next");
  await app.clickSquare(2, 2, 1);
  await page.reload();
  await app.board.waitFor();
  await app.keys("End");
  await app.click("Solve any board");
  await app.expectLink({ k: 4, row: 4, col: 6, step: 45, placed: "1.1a" });
});

test("the arrows turn the page unless the piece was picked up", async ({ app }) => {
  await app.open("mode=learn");
  await app.keys("r", "h", "ArrowRight");
  await app.expectLink({ page: "count" });
  await app.keys("PageUp", "ArrowDown");
  await app.click("Show me");
  await app.keys("ArrowRight", "ArrowRight");
  await app.expectLink({ page: "smallest" });
});

test("the map of defects stays while the words speak of it", async ({ app, page }) => {
  await app.open("mode=learn&page=beyond");
  await expect(app.narration).toHaveAttribute("aria-busy", "false");
  const map = await app.picture();
  await app.clickSquare(5, 3, 3);
  await page.mouse.click(...(await app.at(5, 2, 2)), { button: "right" });
  expect(await app.picture()).toBe(map);
});
