import { expect, test } from "../support/app";
import { colourGrid } from "../support/reference";

const SIDE = 2 ** 30;
const COUNT = (4n ** 30n - 1n) / 3n;

test("512 × 512 shows its true pattern, and a larger board its coarse one", async ({ app }) => {
  // The marker of a tiny defect covers the first few rows.
  for (const [k, shown, rows] of [
    [9, 9, 18],
    [20, 6, 2],
  ]) {
    await app.open(`k=${k}&row=1&col=1`);
    await app.keys("End");
    const colours = (await app.colours(2 ** shown)).slice(rows).join();
    expect(colours === colourGrid(shown, 1, 1).slice(rows).join()).toBe(true);
  }
});

test("steps are exact at k = 30, and can be typed", async ({ app, page }) => {
  await app.open("k=30");
  await app.more("Go to…");
  await page.getByLabel("Defect row").fill("1,073,741,825");
  await page.getByLabel("Step", { exact: true }).last().fill("384,307,168,202,282,322");
  await app.keys("Enter");
  await expect(page.getByLabel("Defect row")).toHaveAccessibleDescription(
    /from 1 to 1,073,741,824/,
  );
  await page.getByLabel("Defect row").fill("1073741824");
  await app.keys("Enter");
  await expect(app.board).toBeFocused();
  await app.keys("ArrowRight");
  await app.expectLink({ row: SIDE, step: COUNT - 2n });
  await expect(app.position).toHaveText("Piece 384,307,168,202,282,323 of 384,307,168,202,282,325");
});

test("Follow goes down to the call, and yields to a pan that leaves the defect alone", async ({
  app,
  page,
}) => {
  await app.open("k=30&step=1000");
  await expect(app.button("Follow")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator("figcaption")).toBeEmpty();
  await app.drag(await app.at(8, 6, 6), await app.at(8, 4, 4));
  await expect(app.button("Follow")).toHaveAttribute("aria-pressed", "false");
  await app.expectLink({ row: 2, col: 3 });
  expect(await app.link()).toMatch(/view=[\d.]+,[\d.]+,20$/);
});
