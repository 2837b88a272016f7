// Predict and Solve.

import { expect, test } from "../support/app";
import { recursion, TURNS } from "../support/reference";

test("Predict shows nothing of the next piece until a hint", async ({ app }) => {
  await app.open("mode=predict&step=1&order=level");
  const unhinted = await app.picture();
  await app.open("mode=solve&placed=5.5d");
  expect(await app.picture()).toBe(unhinted);
  await app.open("mode=predict&step=1");
  await app.click("Hint");
  expect(await app.picture()).not.toBe(unhinted);
  await expect(app.narration).toContainText("outlined 4 × 4 board");
});

test("Predict's score stands through reloads, visits and changes of order", async ({
  app,
  page,
}) => {
  const score = page.locator(".score b");
  const pieces = recursion(3, 2, 3);
  await app.open("k=3&mode=predict");
  await app.put(8, pieces[0]);
  await app.click("Show me");
  await app.put(8, pieces[9]);
  await app.click("Quadrant by quadrant", "Watch", "Predict");
  await page.reload();
  await app.put(8, pieces[2]);
  await expect(score).toHaveText("1 / 3");
  await app.click("Watch", "Back", "Back", "Predict");
  await app.put(8, pieces[1]);
  await expect(score).toHaveText("1 / 3");
  await app.click("Level by level");
  await expect(app.narration).toContainText("Your score is kept");
  await app.expectLink({ order: "level", step: 0 });
  await app.click("Quadrant by quadrant");
  await app.expectLink({ step: 2 });
  await expect(score).toHaveText("1 / 3");
});

test("a visit to Solve leaves a larger board in Predict as it was", async ({ app, page }) => {
  await app.open("k=5&row=20&col=20&step=9&mode=predict");
  await app.click("Solve");
  await app.expectLink({ k: 4, row: 16, step: 0 });
  await page.reload();
  await app.click("Predict");
  await app.expectLink({ k: 5, row: 20, step: 9 });
});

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

test("nothing that is done while choosing the defect costs a point", async ({ app, page }) => {
  await app.open("k=3&row=2&col=3&mode=predict");
  const choosing = app.button("Move the defect");
  for (const act of [
    () => app.keys("ArrowRight"),
    () => app.keys("Enter"),
    () => app.keys("Escape"),
    () => app.click("Hint"),
  ]) {
    await choosing.click();
    await act();
    await expect(choosing).toHaveAttribute("aria-pressed", "false");
  }
  await app.keys("r", "r");
  await app.clickSquare(8, 5, 5);
  await expect(page.locator(".score b")).toHaveText("1 / 1");
});

test("changing Solve's board leaves alone one that was too large for it", async ({ app }) => {
  await app.open("k=5&row=20&col=20&step=100");
  await app.click("Solve", "Smaller board", "Undo", "Watch");
  await app.expectLink({ k: 5, row: 20, col: 20, step: 100 });
});
