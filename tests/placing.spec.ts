// Predict and Solve.

import { expect, test } from "./app";
import { PAPER, recursion } from "./reference";

const TURNS = {
  br: "a, gap bottom-right",
  bl: "b, gap bottom-left",
  tr: "c, gap top-right",
  tl: "d, gap top-left",
};

async function put(app, side, { elbow, gap }) {
  await app.click(TURNS[gap]);
  await app.clickSquare(side, ...elbow);
}

test("Predict: a whole 4 × 4 board, with each kind of wrong try", async ({ app, page }) => {
  await app.open("k=2&row=1&col=2&mode=predict");
  await expect(page.getByRole("tablist")).toHaveCount(0);
  await expect(app.button("Next")).toHaveCount(0);
  const [first, ...rest] = recursion(2, 1, 2);
  await put(app, 4, { elbow: [3, 1], gap: "br" });
  await expect(app.narration).toContainText("not at its centre");
  await put(app, 4, { elbow: [2, 2], gap: "br" });
  await expect(app.narration).toContainText("the gap must face the hole");
  await put(app, 4, { elbow: first.elbow, gap: "br" });
  await expect(app.narration).toContainText("The right square, but the wrong turn");
  await put(app, 4, first);
  for (const piece of rest) await put(app, 4, piece);
  await expect(app.narration).toContainText("You found 4 of 5 pieces at the first try");

  await app.click("Start again", "Show me");
  await put(app, 4, rest[3]);
  await expect(app.narration).toContainText("Not this sub-board yet");
  await app.expectLink({ step: 1 });
  await put(app, 4, rest[0]);
  await put(app, 4, { elbow: [1, 1], gap: "br" });
  await expect(app.narration).toContainText("has had its turn");
});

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

test("Solve: a whole 4 × 4 board, in any order", async ({ app }) => {
  await app.open("k=2&row=1&col=2&mode=solve");
  await put(app, 4, { elbow: [4, 4], gap: "br" });
  await expect(app.narration).toContainText("stick out");
  for (const piece of recursion(2, 1, 2).reverse()) await put(app, 4, piece);
  await expect(app.narration).toContainText("Solved!");
  await app.clickSquare(4, 3, 2);
  await app.expectLink({ placed: "4.4d-4.1c-1.4b-2.1c" });
  await app.click("Undo", "Undo", "Redo");
  await expect(app.narration).toContainText("Solved!");
});

test("Solve by keyboard: counts, dead ends, hints and a finish", async ({ app, page }) => {
  await app.open("k=3&row=1&col=1&mode=solve");
  await expect(page.locator(".score")).toHaveText("30,355 ways to finish");
  await app.keys("ArrowDown", "ArrowRight", "ArrowRight", "r", "r", "Enter");
  await app.expectLink({ placed: "2.3d" });
  await app.click("Can it be finished?");
  await expect(app.narration).toContainText(/cannot be finished.*Take off the marked piece/);
  await app.keys("Delete");
  await app.keys("h");
  await expect(app.narration).toContainText("Try the piece shown");
  await app.click("Place", "Finish it");
  await expect(app.narration).toContainText("Here is one way to finish");
});

test("no work is lost by changing the board or the mode", async ({ app, page }) => {
  await app.open("mode=solve&placed=5.5d");
  await app.click("Check");
  await page.getByLabel("Your program's output").fill("1 1\n1 0");
  await app.click("Watch", "Larger board", "Larger board", "Solve");
  await app.expectLink({ k: 3, placed: "5.5d" });
  await app.click("Watch");
  await page.reload();
  await app.expectLink({ k: 5 });
  await app.click("Solve");
  await app.expectLink({ k: 3, placed: "5.5d" });
  await app.click("Smaller board");
  await page.reload();
  await app.expectLink({ k: 2, placed: null });
  await app.click("Undo");
  await app.expectLink({ k: 3, placed: "5.5d" });
  await app.click("Check");
  await expect(page.getByLabel("Your program's output")).toHaveValue("1 1\n1 0");
});

test("Predict's score stands through reloads, visits and changes of order", async ({
  app,
  page,
}) => {
  const score = page.locator(".score b");
  const pieces = recursion(3, 2, 3);
  await app.open("k=3&mode=predict");
  await put(app, 8, pieces[0]);
  await app.click("Show me");
  await put(app, 8, pieces[9]);
  await app.click("Quadrant by quadrant", "Watch", "Predict");
  await page.reload();
  await put(app, 8, pieces[2]);
  await expect(score).toHaveText("1 / 3");
  await app.click("Watch", "Back", "Back", "Predict");
  await put(app, 8, pieces[1]);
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
  await put(app, 4, recursion(2, 2, 3)[0]);
  await expect(page.locator(".score b")).toHaveText("1 / 1");
});

test("a drag over three squares draws a piece, and never moves the defect", async ({
  app,
  page,
}) => {
  const draw = async (...squares) => {
    await page.mouse.move(...(await app.at(8, ...squares[0])));
    await page.mouse.down();
    for (const square of squares)
      await page.mouse.move(...(await app.at(8, ...square)), { steps: 3 });
    await page.mouse.up();
  };
  for (const [mode, link] of [
    ["solve", { placed: "5.5d" }],
    ["predict", { step: 1 }],
  ]) {
    await app.open(`mode=${mode}`);
    await draw([2, 3], [3, 3], [4, 3]);
    await draw([8, 1], [8, 2], [8, 3]);
    await draw([4, 5], [5, 5], [5, 6], [5, 5], [5, 4]);
    await app.expectLink({ ...link, row: 2, col: 3 });
  }
  await app.click("Move the defect");
  await app.clickSquare(8, 7, 7);
  await app.expectLink({ row: 7, col: 7, step: 0 });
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

test("Solve takes any board, says why one fails, and maps the defect", async ({ app, page }) => {
  await app.open("mode=solve&size=5x5");
  await app.click("Hint");
  await expect(app.narration).toContainText("25 squares to cover, which is not a multiple of 3");
  await app.click("Where can the defect go?");
  await expect(app.narration).toContainText("9 squares");
  const green = (await app.colours(5)).map((row) =>
    row.map((colour) => Number(colour !== PAPER)).join(""),
  );
  expect(green).toEqual(["10101", "00000", "10101", "00000", "10101"]);
  await app.clickSquare(5, 3, 3);
  await expect(page.locator(".score")).toHaveText("32 ways to finish");
  expect(await app.link()).toBe("size=5x5&holes=3.3&mode=solve");
  await app.click("Edit the board");
  await app.clickSquare(5, 3, 3);
  await app.clickSquare(5, 3, 2);
  await page.getByLabel("Columns").selectOption("8");
  await app.click("Done", "Can it be finished?");
  await expect(app.narration).toContainText("Every way was tried");
  await app.expectLink({ size: "5x8", holes: "3.2", k: null });
  const { width, height } = await app.board.boundingBox();
  expect(width / height).toBeCloseTo(8 / 5);
  await app.click("Undo", "Undo", "Undo", "Finish it", "Share");
  expect((await app.download("SVG picture")).toString().match(/<polygon/g)).toHaveLength(8);

  await app.open("mode=solve&size=17x2&holes=1.1");
  await expect(page.getByRole("alert")).toContainText("size=17x2");
  await app.open("mode=solve&size=2x3&holes=3.1");
  await expect(page.getByRole("alert")).toContainText("holes=3.1");
  await expect(page.locator(".score")).toHaveText("2 ways to finish");
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("the first tap aims and the second places", async ({ app, page }) => {
    await app.open("mode=solve");
    for (const placed of [null, "5.5a"]) {
      await page.touchscreen.tap(...(await app.at(8, 5, 5)));
      await app.expectLink({ placed });
      expect((await app.colours(8))[4][4]).not.toBe(PAPER);
    }
  });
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
