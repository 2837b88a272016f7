import { expect, test } from "../support/app";
import { colourGrid, grid, recursion } from "../support/reference";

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
      `${2 ** k} × ${2 ** k}, defect at row 3, column 1`,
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
    .first()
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
