import { expect, test } from "../support/app";
import { FAULT, grid, printed, recursion, without } from "../support/reference";

test("Check finds a planted fault at its square, and shows text as text", async ({ app, page }) => {
  await app.open("mode=check");
  const rows = grid(4, recursion(4, 9, 2), (_, number) => number, 0);
  const paste = () =>
    app.output.fill(`<img src=x>\n${rows.map((row) => row.join("\t")).join("\n")}`);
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

test("the cause is named, can be compared, and opens in Watch", async ({ app, page }) => {
  await app.open("mode=check");
  await app.output.fill(printed(4, 4, 6, without(46)));
  await expect(app.narration).toContainText("Click the real defect");
  await app.clickSquare(16, 4, 6);
  await expect(app.narration).toContainText(
    "2 × 2 board at row 9, column 1: its hole is at row 10, column 2",
  );
  await expect(page.getByLabel("Faults").locator("li")).toHaveCount(1);
  await page.getByLabel("Show what the recursion places").check();
  expect((await app.colours(16)).flat()).not.toContain(FAULT);
  await app.click("Watch this call");
  await app.expectLink({ mode: null, k: 4, row: 4, col: 6, step: 46 });
  await page.goBack();
  await expect(app.narration).toContainText("its hole is at row 10, column 2");
  await page.goForward();
  await expect(app.position).toHaveText("Piece 46 of 85");
});

test("a mended output that is pasted replaces the old one", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("mode=check");
  await app.output.click();
  for (const [text, verdict] of [
    [printed(2, 1, 1, without(5)), /^Not correct/],
    [printed(2, 1, 1), /^Correct/],
    ["[[0, 1], [1, 2]]", /^Not correct/],
    ["[[0, 1], [1, 1]]", /^Correct/],
  ]) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await app.keys("ControlOrMeta+v");
    await expect(app.output).toHaveValue(text);
    await expect(app.narration).toHaveText(verdict);
    await app.keys("Space", "Backspace");
  }
});

test("Share keeps the printed labels as text, prints that board, and says what it leaves out", async ({
  app,
  page,
}) => {
  await page.addInitScript("print = () => {}");
  await app.open("mode=check");
  await app.output.fill(
    printed(2, 4, 1, (_, number) => ["a&b", "p\uFFFE", "q", "r", "s"][number - 1]),
  );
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
