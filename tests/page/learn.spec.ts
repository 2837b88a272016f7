import { expect, test } from "../support/app";
import { LESSON } from "../support/links";
import { colourGrid } from "../support/reference";

test("Next and the keys go through every page, past unsolved tasks, and each has a link", async ({
  app,
  page,
}) => {
  await app.open("mode=learn");
  const headlines = [];
  for (const [index, name] of LESSON.entries()) {
    await expect.poll(() => app.link()).toBe(`mode=learn&page=${name}`);
    headlines.push(await page.locator("#narration h2").innerText());
    const isLast = index === LESSON.length - 1;
    await (index % 2 === 0 && !isLast ? app.click("Next") : app.keys("Space"));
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
