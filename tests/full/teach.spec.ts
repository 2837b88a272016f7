import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "../support/app";
import { grid, recursion } from "../support/reference";

const lit = (page) => page.locator(".lines [aria-current]");

test("three clicks without moving the mouse are three returns", async ({ app, page }) => {
  await app.open("k=4&row=4&col=6&step=46");
  await app.button("Return to the caller").hover();
  for (const call of [3, 2, 1]) {
    await page.mouse.down();
    await page.mouse.up();
    await app.expectLink({ call });
  }
});

test("on a board that is kept whole, waiting calls have lines and their quadrants dots", async ({
  app,
}) => {
  await app.open("step=8&apart=0");
  const inkAt = (row, col) =>
    app.board.evaluate(
      (canvas, [row, col]) =>
        canvas
          .getContext("2d")
          .getImageData((col * canvas.width) / 8, (row * canvas.width) / 8, 1, 1).data[2] < 60,
      [row, col],
    );
  const lines = [
    [6.5, 4],
    [4, 1.5],
    [3.5, 6],
    [2, 7.5],
  ];
  const holes = [
    [4.5, 3.5],
    [4.5, 4.5],
    [1.5, 6.5],
    [2.5, 6.5],
    [3.5, 4.5],
  ];
  for (const at of [...lines, ...holes]) expect(await inkAt(...at), `${at}`).toBe(true);
  // The top-left quadrant has returned.
  for (const at of [
    [2, 0.5],
    [2.5, 2.5],
  ])
    expect(await inkAt(...at), `${at}`).toBe(false);
});

test("Output drops an error with its format, copies what it shows, and is in the link", async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copied = async (name) => {
    await app.click(name);
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await app.open("k=1&row=1&col=1&tab=output");
  const input = page.getByLabel("Input", { exact: true });
  await input.fill("3 0 0");
  await input.press("Enter");
  await expect(input).toHaveAttribute("aria-invalid", "true");
  await page.getByLabel("Format").selectOption("baekjoon");
  await expect(input).toHaveValue("1\n1 2");
  await expect(input).toHaveAccessibleDescription(/row from the bottom, counted from 1/);
  await app.open(await app.link());
  await expect(page.locator(".format option:checked")).toContainText("Baekjoon 14600");
  expect(await page.locator("pre").textContent()).toBe("-1 1 \n1 1 \n");

  await page.getByLabel("Format").selectOption("letters");
  await input.fill("2 1 1 1 1 2 2");
  await input.press("Enter");
  expect([await copied("Copy input"), await copied("Copy output")]).toEqual([
    "2 1 1 1 1 2 2\n",
    "*d\ndd\naa\na*\n",
  ]);
  await app.open("tab=output&lang=zh");
  await page.locator("#judge-input").fill("");
  await page.locator("#judge-input").press("Enter");
  await expect(page.locator("#judge-hint")).toContainText("缺少 k，");
});

const { CXX = "c++", PYTHON = "python3", JAVAC = "javac" } = process.env;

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
  java(source) {
    test.skip(!JAVAC, "no Java");
    execFileSync(JAVAC, ["-encoding", "UTF-8", source]);
    return [JAVAC.replace(/javac(?=(\.exe)?$)/, "java"), "-cp", dirname(source), "Main"];
  },
};

for (const [notation, commandFor] of Object.entries(RUNNERS)) {
  test(`the copied ${notation} program prints the core's textbook format`, async ({
    app,
    page,
    context,
  }, info) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await app.open("step=1&lang=zh");
    await page.getByLabel("代码语言").selectOption(notation);
    await expect(lit(page)).toContainText(["board[r][c] = t"]);
    await app.click("复制");
    await expect(app.button("已复制")).toBeVisible();
    const source = info.outputPath(`Main.${notation}`);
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
      await page.getByLabel("Format").selectOption("textbook");
      const input = await page.getByLabel("Input", { exact: true }).inputValue();
      const expected = await page.locator("pre").textContent();
      const numbers = grid(k, recursion(k, row, col), (_, number) => number, 0);
      expect(expected).toBe(numbers.map((line) => `${line.join(" ")} \n`).join(""));
      expect(execFileSync(program, args, { input }).toString().replaceAll("\r", "")).toBe(expected);
    }
  });
}
