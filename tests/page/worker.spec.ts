// Slow work runs in a worker, or on the page's thread where there can be none.

import { expect, test } from "../support/app";
import { holdJobs } from "../support/jobs";

test("while a check is under way the page says so, and new input replaces it", async ({
  app,
  page,
}) => {
  await page.addInitScript(holdJobs);
  await app.open("mode=check");
  await page.getByLabel("Your program's output").fill("1 2 1 0");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(app.narration).toHaveText("Checking…");
  await page.getByLabel("Your program's output").fill("1 1 1 0");
  expect(await page.evaluate(() => [window.held.length, window.ended])).toEqual([2, 1]);
  await page.evaluate(() => window.held.map((release) => release()));
  await expect(app.narration).toContainText("Correct.");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  expect(await page.evaluate(() => window.ended)).toBe(1);
});
