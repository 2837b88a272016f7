// Predict and Solve.

import { expect, test } from "../support/app";
import { recursion, TURNS } from "../support/reference";

test("a double click places one piece, and Enter places none that was not aimed", async ({
  app,
  page,
}) => {
  for (const mode of ["predict", "solve"]) {
    await app.open(`mode=${mode}`);
    await app.keys("Enter");
    await expect(app.position).toHaveText("Piece 0 of 21");
    await app.click(TURNS.tl);
    await page.mouse.dblclick(...(await app.at(8, 5, 5)));
    await expect(app.position).toHaveText("Piece 1 of 21");
    await expect(app.narration).toContainText(mode === "predict" ? "Right!" : "60 squares to go");
  }
  await app.open("mode=predict&k=2");
  await app.keys("Enter");
  await app.put(4, recursion(2, 2, 3)[0]);
  await expect(page.locator(".score b")).toHaveText("1 / 1");
});

test("by keyboard, a mode is ready at once and Enter does what its button says", async ({
  app,
}) => {
  await app.open("k=2&mode=predict");
  const bare = await app.picture();
  await app.button("Predict").focus();
  await app.keys("Tab", "Enter");
  await expect(app.board).toBeFocused();
  expect(await app.picture()).not.toBe(bare);
  await app.keys("ArrowDown", "ArrowDown", "Enter");
  await app.expectLink({ placed: "3.1a" });
  await expect(app.button("Remove")).toBeVisible();
  await app.keys("Enter");
  await app.expectLink({ placed: null });
});

test("a hint on a dead end marks the pieces, and offers to take them off", async ({ app }) => {
  const kept = "1.1a-8.8d-8.1c-1.8b-4.1a-6.5a-3.3a-4.6a";
  await app.open(`k=3&row=2&col=3&mode=solve&placed=${kept}-2.5c-8.3c`);
  const unmarked = await app.colours(8);
  await app.click("Hint");
  await expect(app.narration).toContainText("Take off the 2 marked pieces");
  const marked = await app.colours(8);
  expect([marked[7][2] === unmarked[7][2], marked[0][0] === unmarked[0][0]]).toEqual([false, true]);
  await app.click("Take them off", "Can it be finished?");
  await app.expectLink({ placed: kept });
  await expect(app.narration).toContainText("Yes");
});
