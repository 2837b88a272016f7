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
  await expect(page.getByLabel("Faults")).toContainText("16 × 16, but 8 × 8 was asked for");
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
  await page.getByLabel("Your program's output").fill("0 0\n0 0\n\n1 1\n1 0\n");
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
  await expect(app.narration).toContainText("Not correct: 1 of 2 boards. Board 2.");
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

const box = (page) => page.getByLabel("Your program's output");
const printed = (k, row, col, label = (_, number) => number) =>
  `${grid(k, recursion(k, row, col), label, 0)
    .map((line) => line.join(" "))
    .join("\n")}\n`;
const without = (missing) => (_, number) => (number === missing ? 0 : number);

test("the headline speaks for every board, and the chosen one stays while the text is edited", async ({
  app,
  page,
}) => {
  await app.open("mode=check");
  const boards = [1, 2, 3, 4, 5].map((row) => printed(3, row, 1, without(row === 3 ? 9 : 0)));
  await box(page).fill(boards.join("\n"));
  await expect(app.narration).toContainText("Not correct: 1 of 5 boards. Board 3.");
  await page.getByLabel("Board", { exact: true }).selectOption("3");
  await box(page).press("ControlOrMeta+End");
  await box(page).pressSequentially("\nbye");
  await expect(app.narration).toHaveAttribute("aria-busy", "false");
  await expect(app.narration).toContainText("Not correct: 1 of 5 boards. Board 4.");
  await app.click("Clear");
  await expect(box(page)).toHaveValue("");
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

test("the cause comes first, can be compared, and opens in Watch", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await app.open("mode=check");
  await box(page).fill(printed(4, 4, 6, without(46)));
  await expect(app.narration).toContainText(
    /outlined 2.×.2 board at \(9, 1\). Its hole is at \(10, 2\)/,
  );
  await page.evaluate(() => scrollTo(0, 0));
  for (const part of [app.narration, app.button("Watch this call")])
    await expect(part).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 1280, height: 720 });
  await expect(page.getByLabel("Faults").locator("li")).toHaveCount(1);
  await page.getByLabel("Show what the recursion places").check();
  expect((await app.colours(16)).flat()).not.toContain(FAULT);
  await app.click("Watch this call");
  await app.expectLink({ mode: null, k: 4, row: 4, col: 6, step: 46 });
});

test("a classic bug is named", async ({ app, page }) => {
  await app.open("mode=check");
  const onlyLarge = (_, number) => ([1, 2, 7, 12, 17].includes(number) ? number : 0);
  await box(page).fill(printed(3, 2, 3, onlyLarge));
  await expect(app.narration).toContainText("The recursion stops at 2 × 2");
});

test("a mended output that is pasted replaces the old one", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("mode=check");
  await box(page).click();
  for (const [text, verdict] of [
    [printed(2, 1, 1, without(5)), /^Not correct/],
    [printed(2, 1, 1), /^Correct/],
  ]) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await app.keys("ControlOrMeta+v");
    await expect(box(page)).toHaveValue(text);
    await expect(app.narration).toHaveText(verdict);
  }
});

test("Share keeps the printed labels as text, prints that board, and says what it leaves out", async ({
  app,
  page,
}) => {
  await page.addInitScript("print = () => {}");
  await app.open("mode=check");
  await box(page).fill(printed(2, 4, 1, (_, number) => ["a&b", "p", "q", "r", "s"][number - 1]));
  await expect(app.narration).toHaveText(/^Correct/);
  await app.click("Share");
  await expect(page.getByRole("dialog")).toContainText("leave out the checked text");
  const svg = (await app.download("SVG picture")).toString();
  const labels = await page.evaluate(
    (svg) =>
      [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("text")].map(
        (it) => it.textContent,
      ),
    svg,
  );
  expect([labels.length, labels.filter((label) => label === "a&b").length]).toEqual([15, 3]);
  await app.click("Worksheet");
  await expect(page.locator(".handout")).toContainText(
    "4 × 4 board has a defect in row 4, column 1",
  );
});
