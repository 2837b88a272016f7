import { readFileSync } from "node:fs";
import { expect, test } from "./app";
import { colourGrid, FAULT, grid, recursion } from "./reference";

test("Check finds a planted fault at its square, and shows text as text", async ({ app, page }) => {
  await app.open("mode=check");
  const rows = grid(4, recursion(4, 9, 2), (_, number) => number, 0);
  const paste = () =>
    page
      .getByLabel("Your program's output")
      .fill(`<img src=x>\n${rows.map((row) => row.join("\t")).join("\n")}`);
  await paste();
  await expect(app.narration).toHaveText("Correct. It is the recursive tiling.");
  await page.getByLabel("Must be the").check();
  await expect(page.getByLabel("Faults")).toContainText("k = 4, but k = 3 was asked for");
  await page.getByLabel("Must be the").uncheck();
  rows[5][12] = 70;
  await paste();
  await expect(page.getByLabel("Faults").locator("li")).toHaveText([/^\(6, 13\)/]);
  const marked = (await app.colours(16))
    .flat()
    .flatMap((colour, at) => (colour === FAULT ? at : []));
  expect(marked).toEqual([5 * 16 + 12]);
  await expect(page.locator("img")).toHaveCount(0);
});

test("Check gives every sample file its verdict", async ({ app, page }) => {
  const folder = "crate/cli/tests/boards";
  const samples = readFileSync(`${folder}/expected.tsv`, "utf8").trim().split("\n").slice(1);
  expect(samples.length).toBeGreaterThan(30);
  await app.open("mode=check");
  for (const [file, status] of samples.map((line) => line.split("\t"))) {
    await page.locator("[type=file]").setInputFiles(`${folder}/${file}`);
    await expect(page.locator(".file")).toHaveText(file);
    await expect(app.narration, file).toHaveText(
      [/^Correct/, /^Not correct/, /cannot be read/][status],
    );
  }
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
    await expect(page.locator(".note")).toContainText(`${2 ** k} × ${2 ** k}, defect at (3, 1)`);
    await expect(page.getByLabel("Your program's output")).toHaveValue(k === 2 ? text : "");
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

test("a file dropped in any mode is checked", async ({ app, page }) => {
  await app.open();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["Case 1:\n1 1\n1 0\nCase 2:\n1 2\n1 0\n"], "out.txt"));
    return transfer;
  });
  await app.board.dispatchEvent("drop", { dataTransfer });
  await expect(page.getByText("1 of 2 correct")).toBeVisible();
  await page.getByLabel("Board", { exact: true }).selectOption("1");
  await expect(app.narration).toContainText("Not correct");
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

test("a checked board with an unclear defect is announced without one", async ({ app, page }) => {
  await app.open("mode=check&row=8&col=8");
  await page.getByLabel("Your program's output").fill("1 1 2 2\n1 0 0 2\n3 0 0 4\n3 3 4 4");
  await expect(app.board).toHaveAccessibleName("4 × 4 board");
});
