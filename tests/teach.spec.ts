import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect, test } from "./app";
import { grid, recursion } from "./reference";

const lit = (page) => page.locator(".lines [aria-current]");
const stack = async (page) =>
  (await page.locator(".stack tr").allInnerTexts()).map((row) => row.replace(/\s+/g, " "));

test("the stack, the lit line and the narration follow a known step", async ({ app, page }) => {
  await app.open("k=4&row=4&col=6&step=44");
  await page.getByLabel("Line by line").check();
  for (const [beat, line, said] of [
    [
      "enter",
      "tile(board, hole):",
      "Enter the top-left 4 × 4 board. It has exactly one hole, at (12, 4)",
    ],
    ["split", "split board into", "Only the bottom-right one has a hole"],
    [null, "cover the 3 centre squares", "This 4 × 4 board has its hole in the bottom-right"],
  ]) {
    await app.click("Next");
    await app.expectLink({ beat, step: beat ? 44 : 45 });
    await expect(lit(page)).toContainText(line);
    await expect(app.narration).toContainText(said);
    expect(await stack(page)).toEqual([
      "16 × 16 whole board hole (4, 6)",
      "8 × 8 bottom-left hole (9, 8)",
      "4 × 4 top-left hole (12, 4)",
    ]);
  }
  await app.click("Next", "Next", "Next");
  await expect(app.narration).toContainText("base case");
});

test("the debugger finishes a sub-board and returns to its caller", async ({ app, page }) => {
  await app.open("k=4&row=4&col=6&step=45");
  await app.click("Finish this sub-board");
  await app.expectLink({ step: 49, call: 3 });
  await expect(app.narration).toContainText("This 4 × 4 board is covered, with 5 pieces");
  await app.click("Return to the caller");
  await expect(app.narration).toContainText("8 × 8 board, the loop goes on to the top-right");
  await expect(lit(page)).toContainText("for each quadrant");
  await app.click("Return to the caller");
  await app.expectLink({ step: 64, call: 1 });
  expect(await stack(page)).toHaveLength(1);
});

test("level order shows a loop and a path, and no debugger", async ({ app, page }) => {
  await app.open("order=level&step=3");
  await expect(page.getByLabel("Listing")).toContainText("for each level");
  await expect(page.getByRole("heading", { name: "Path from the whole board" })).toBeVisible();
  await expect(app.button("Finish this sub-board")).toHaveCount(0);
});

test("the tree tells calls apart, outlines one and goes to it", async ({ app, page }) => {
  await app.open("step=7&tab=tree");
  for (const name of ["top-left, 4 × 4, finished", "top-right, 4 × 4, active"]) {
    await expect(app.button(name)).toBeVisible();
  }
  const plain = await app.picture();
  await app.button("bottom-right, 4 × 4, waiting").hover();
  expect(await app.picture()).not.toBe(plain);
  await page.mouse.down();
  await page.mouse.up();
  await app.expectLink({ step: 17 });
});

test("the proof adds up the board's own levels", async ({ app, page }) => {
  await app.open("k=4&tab=proof");
  await expect(page.getByRole("tabpanel")).toContainText("1 + 4 + 16 + 64 = (4⁴ − 1)/3 = 85");
});

test("Output reads a judge's input, and keeps a bad one", async ({ app, page }) => {
  await app.open("tab=output");
  const input = page.getByLabel("Input", { exact: true });
  await input.fill("2 5 1");
  await input.press("Enter");
  await expect(input).toHaveAccessibleDescription(/the column is “5”, but must be .* 1 to 4/);
  await expect(input).toHaveValue("2 5 1");
  await input.fill("2，2 1");
  await input.press("Enter");
  await app.expectLink({ k: 2, row: 1, col: 2 });
  expect(await page.locator("pre").textContent()).toBe("2 0 3 3 \n2 2 1 3 \n4 1 1 5 \n4 4 5 5 \n");
  await app.open("k=11&tab=output");
  await app.click("letters");
  expect((await app.download("Download")).length).toBe(2048 * 2049);
});

const { CXX = "c++", PYTHON = "python3" } = process.env;

/** Each gives the command that runs a source file. */
const RUNNERS = {
  cpp(source) {
    test.skip(!CXX, "no C++ compiler");
    execFileSync(CXX, ["-std=c++11", "-o", `${source}.exe`, source]);
    return [`${source}.exe`];
  },
  python(source) {
    test.skip(!PYTHON, "no Python");
    return [PYTHON, source];
  },
};

for (const [notation, commandFor] of Object.entries(RUNNERS)) {
  test(`the copied ${notation} program prints the core's textbook format`, async ({
    app,
    page,
    context,
  }, info) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await app.open("step=1");
    await page.getByLabel("Show the code as").selectOption(notation);
    await expect(lit(page).first()).toContainText("pieces");
    await app.click("Copy");
    await expect(app.button("Copied")).toBeVisible();
    const source = info.outputPath(`tromino.${notation}`);
    writeFileSync(source, await page.evaluate(() => navigator.clipboard.readText()));
    const [program, ...args] = commandFor(source);

    for (const [k, row, col] of [
      [1, 2, 1],
      [2, 1, 2],
      [3, 8, 8],
      [5, 20, 7],
      [6, 33, 32],
    ]) {
      await app.open(`k=${k}&row=${row}&col=${col}&tab=output`);
      await app.click("textbook");
      const input = await page.getByLabel("Input", { exact: true }).inputValue();
      const expected = await page.locator("pre").textContent();
      const numbers = grid(k, recursion(k, row, col), (_, number) => number, 0);
      expect(expected).toBe(numbers.map((line) => `${line.join(" ")} \n`).join(""));
      expect(execFileSync(program, args, { input }).toString().replaceAll("\r", "")).toBe(expected);
    }
  });
}

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the page is Chinese until it is switched", async ({ app, page }) => {
    await app.open("k=0");
    await expect(page.getByRole("alert")).toContainText("链接中的“k=0”");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
    await app.expectLink({ lang: null });
    await app.click("English");
    await app.expectLink({ lang: "en" });
    await expect(app.narration).toContainText("Click any square");
  });
});

test("Present goes full screen, and follows a remote", async ({ app, page }) => {
  await app.open();
  await app.click("Present");
  await expect(page.getByRole("tablist")).toHaveCount(0);
  await expect.poll(() => page.evaluate(() => !!document.fullscreenElement)).toBe(true);
  await app.keys("PageDown", "PageDown", "PageUp", "f");
  await app.expectLink({ step: 1 });
  await expect(page.getByRole("tablist")).toBeVisible();
});
