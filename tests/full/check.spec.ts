import { readFileSync } from "node:fs";
import { expect, test } from "../support/app";
import { colourGrid, grid, printed, recursion, without } from "../support/reference";

/** By the command's exit status. */
const HEADLINES = ["^Correct", "^Not correct", "cannot be read"];

for (const folder of ["crate/cli/tests/boards", "crate/cli/tests/boards/more"])
  test(`Check gives every file in ${folder} its verdict`, async ({ app, page }) => {
    const samples = readFileSync(`${folder}/expected.tsv`, "utf8").trim().split("\n").slice(1);
    expect(samples.length).toBeGreaterThan(30);
    await app.open("mode=check");
    for (const [file, status] of samples.map((line) => line.split("\t"))) {
      await page.locator("[type=file]").setInputFiles(`${folder}/${file}`);
      await expect(page.locator(".file")).toHaveText(file);
      const headlines = status.split(" or ").map((it) => HEADLINES[it]);
      await expect(app.narration, file).toHaveText(new RegExp(headlines.join("|")));
    }
  });

test("snapshots are noted, and only the last board is judged", async ({ app, page }) => {
  await app.open("mode=check");
  await app.output.fill("0 0\n0 0\n\n1 1\n1 0\n");
  await expect(app.narration).toHaveText(/^Correct/);
  await expect(page.getByText("It follows a snapshot of the run")).toBeVisible();
});

test("text pasted outside the box is checked, and a long one stays out of it", async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("mode=check");
  for (const k of [2, 8]) {
    const text = grid(k, recursion(k, 3, 1), (_, number) => number, 0).join("\n");
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await app.keys("ControlOrMeta+v");
    await expect(page.locator(".panel .note")).toContainText(
      `${2 ** k} × ${2 ** k}, defect at (3, 1)`,
    );
    await expect(app.output).toHaveValue(k === 2 ? text : "");
  }
});

test("a correct board too fine for the screen shows its exact coarse picture", async ({
  app,
  page,
}) => {
  await app.open("mode=check");
  const text = grid(10, recursion(10, 1, 1), ({ gap }) => gap, "x").join("\n");
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "big.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await expect(page.locator("figcaption")).toHaveText("Each square shown is 16 × 16", {
    timeout: 60_000,
  });
  expect((await app.colours(64)).slice(2)).toEqual(colourGrid(6, 1, 1).slice(2));
});

test("Shift and an arrow leave the defect alone while a checked board is shown", async ({
  app,
}) => {
  await app.open("mode=solve&placed=5.5d");
  await app.click("Check", "Try an example");
  await expect(app.narration).toContainText("Not correct");
  await app.board.focus();
  await app.keys("Shift+ArrowUp");
  await app.click("Solve");
  await app.expectLink({ row: 2, col: 3, placed: "5.5d" });
});

test("a checked board with an unclear defect is announced without one", async ({ app }) => {
  await app.open("mode=check&row=8&col=8");
  await app.output.fill("1 1 2 2\n1 0 0 2\n3 0 0 4\n3 3 4 4");
  await expect(app.board).toHaveAccessibleName("4 × 4 board");
});

test("the headline speaks for every board, and the chosen one stays while the text is edited", async ({
  app,
  page,
}) => {
  await app.open("mode=check");
  const boards = [1, 2, 3, 4, 5].map((row) => printed(3, row, 1, without(row === 3 ? 9 : 0)));
  await app.output.fill(boards.join("\n"));
  await expect(app.narration).toContainText("Not correct: 1 of 5 boards. Board 3.");
  await page.getByLabel("Board", { exact: true }).selectOption("3");
  await app.output.press("ControlOrMeta+End");
  await app.output.pressSequentially("\nbye");
  await expect(app.narration).toHaveAttribute("aria-busy", "false");
  await expect(app.narration).toContainText("Not correct: 1 of 5 boards. Board 4.");
  await app.click("Clear");
  await expect(app.output).toHaveValue("");
  await expect(app.narration).toContainText("Paste your program's output");
});

test("a wrong board after hundreds of right ones is found, in any of several files", async ({
  app,
  page,
}) => {
  await app.open("mode=check");
  const good = `${printed(2, 1, 1)}\n`;
  const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await page
    .locator("[type=file]")
    .setInputFiles([
      file("a.txt", good),
      file("**b**.txt", good.repeat(300) + printed(2, 1, 1, without(5))),
    ]);
  await expect(app.narration).toContainText("Not correct: 1 of 302 boards");
  await expect(page.locator(".panel select option:checked")).toHaveText(
    "**b**.txt, board 301: wrong",
  );
});

test("a classic bug is named", async ({ app }) => {
  await app.open("mode=check");
  const onlyLarge = (_, number) => ([1, 2, 7, 12, 17].includes(number) ? number : 0);
  await app.output.fill(printed(3, 2, 3, onlyLarge));
  await expect(app.narration).toContainText("The recursion stops at 2 × 2");
});
