// Predict and Solve.

import { expect, test } from "../support/app";
import { PAPER, recursion } from "../support/reference";

test("Predict: a whole 4 × 4 board, with each kind of wrong try", async ({ app, page }) => {
  await app.open("k=2&row=1&col=2&mode=predict");
  await expect(page.getByRole("tablist")).toHaveCount(0);
  await expect(app.button("Next")).toHaveCount(0);
  const [first, ...rest] = recursion(2, 1, 2);
  await app.put(4, { elbow: [3, 1], gap: "br" });
  await expect(app.narration).toContainText("not at its centre");
  await app.put(4, { elbow: [2, 2], gap: "br" });
  await expect(app.narration).toContainText("the gap must face the hole");
  await app.put(4, { elbow: first.elbow, gap: "br" });
  await expect(app.narration).toContainText("The right square, but the wrong turn");
  await app.put(4, first);
  for (const piece of rest) await app.put(4, piece);
  await expect(app.narration).toContainText("You found 4 of 5 pieces at the first try");

  await app.click("Start again", "Show me");
  await app.put(4, rest[3]);
  await expect(app.narration).toContainText("Not this sub-board yet");
  await app.expectLink({ step: 1 });
  await app.put(4, rest[0]);
  await app.put(4, { elbow: [1, 1], gap: "br" });
  await expect(app.narration).toContainText("has had its turn");
});

test("Solve: a whole 4 × 4 board, in any order", async ({ app }) => {
  await app.open("k=2&row=1&col=2&mode=solve");
  await app.put(4, { elbow: [4, 4], gap: "br" });
  await expect(app.narration).toContainText("stick out");
  for (const piece of recursion(2, 1, 2).reverse()) await app.put(4, piece);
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
  await app.answered();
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

test("after the arrows have aimed, Enter places the piece and leaves the button alone", async ({
  app,
}) => {
  await app.open("k=3&row=1&col=1&mode=predict");
  await app.button("Smaller board").focus();
  await app.keys("Enter", "ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "r", "r", "Enter");
  await app.expectLink({ k: 2, step: 1 });
});
