import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "../support/app";
import { loadModel } from "../support/pure";
import { grid, recursion } from "../support/reference";

const lit = (page) => page.locator(".lines [aria-current]");
const stack = async (page) =>
  (await page.locator(".stack tbody tr").allInnerTexts()).map((row) => row.replace(/\s+/g, " "));

test("line by line stops on each call and each return, and every stop has a link", async ({
  app,
  page,
}) => {
  await app.open("k=4&row=4&col=6&step=44");
  await page.getByLabel("Line by line").check();
  const smallest = ["top-left", "top-right", "bottom-left", "bottom-right"].flatMap((name) => [
    [46, `tile(${name}`, `Next comes the ${name}`, 4],
    [46, "if board is 1 × 1", "base case", 5],
  ]);
  const links = new Set();
  for (const [step, line, said, depth] of [
    [44, "tile(top-left", "The 8 × 8 board waits", 2],
    [44, "tile(board", "Enter the top-left 4 × 4 board. It has exactly one hole, at (12, 4)", 3],
    [44, "split board into", "Only the bottom-right one has a hole", 3],
    [45, "cover the 3 centre", "Four 2 × 2 boards: the same problem, only smaller", 3],
    [45, "tile(top-left", "The 4 × 4 board waits", 3],
    [45, "tile(board", "Enter the top-left 2 × 2", 4],
    [45, "split board into", "Split it", 4],
    [46, "cover the 3 centre", "base case", 4],
    ...smallest,
    [46, /^ {2}return$/, "This 2 × 2 board is covered", 4],
    [46, "tile(top-right", "The 4 × 4 board waits", 3],
  ]) {
    await app.click("Next");
    await expect(app.position).toHaveText(`Piece ${step} of 85`);
    await expect(lit(page)).toContainText([line]);
    await expect(app.narration).toContainText(said);
    expect(await stack(page)).toHaveLength(depth);
    links.add([await app.link(), await lit(page).innerText(), await app.picture()]);
  }
  expect(await stack(page)).toEqual([
    "whole board 16 × 16 hole (4, 6)",
    "bottom-left 8 × 8 hole (9, 8)",
    "top-left 4 × 4 hole (12, 4)",
  ]);
  for (const [link, line, picture] of links) {
    await app.open(link);
    expect([await lit(page).innerText(), (await app.picture()) === picture], link).toEqual([
      line,
      true,
    ]);
  }
});

test("the debugger finishes a sub-board and returns to its caller", async ({ app, page }) => {
  await app.open("k=4&row=4&col=6&step=45");
  await app.click("Finish this sub-board");
  await app.expectLink({ step: 49, call: 3 });
  await expect(app.narration).toContainText("This 4 × 4 board is covered");
  await app.click("Return to the caller");
  await expect(app.narration).toContainText(
    "Next comes the top-right quadrant. The 8 × 8 board waits",
  );
  await expect(lit(page)).toContainText("tile(top-right");
  await app.click("Return to the caller");
  await app.expectLink({ step: 64, call: 1 });
  expect(await stack(page)).toHaveLength(1);
  await app.click("Next", "Finish this sub-board");
  await app.expectLink({ step: 85, call: 2 });
  await expect(app.narration).toContainText("returns to the 16 × 16 board");
  await app.click("Return to the caller");
  await expect(app.narration).toContainText("the very first call returns");
});

test("three clicks without moving the mouse are three returns", async ({ app, page }) => {
  await app.open("k=4&row=4&col=6&step=46");
  await app.button("Return to the caller").hover();
  for (const call of [3, 2, 1]) {
    await page.mouse.down();
    await page.mouse.up();
    await app.expectLink({ call });
  }
});

test("the stack, the tree and the proof mark the same call", async ({ app, page }) => {
  for (const [stop, quadrant, size] of [
    ["step=45", "top-left", "4 × 4"],
    ["step=49&call=3", "top-left", "4 × 4"],
    ["step=49&call=2", "bottom-left", "8 × 8"],
    ["step=85&call=2", "bottom-right", "8 × 8"],
    ["step=46&beat=base-tr", "top-right", "1 × 1"],
  ]) {
    await app.open(`k=4&row=4&col=6&${stop}`);
    expect((await stack(page)).at(-1)).toContain(`${quadrant} ${size}`);
    await page.getByRole("tab", { name: "Tree" }).click();
    await expect(page.locator(".node[aria-current]")).toHaveAccessibleName(
      new RegExp(`^${quadrant}, ${size.replaceAll(" ", "\\s")}`),
    );
    await page.getByRole("tab", { name: "Proof" }).click();
    const marked = page.locator(".case[aria-current]");
    await expect(marked).toContainText(size === "1 × 1" ? "Base case" : "Induction step");
    await expect(marked).toContainText(`Now: ${quadrant}, ${size}`);
  }
});

test("waiting calls keep their lines, and waiting quadrants their hole marks", async ({ app }) => {
  await app.open("step=8");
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

test("in Play every call returns, under a short caption that changes once a piece at most", async () => {
  const { initialState, update, modeNamed, figureOf, wordsOf, liveMoment } = await loadModel();
  let state = update(update(initialState("en"), { type: "open", link: "k=3" }), {
    type: "toggle-play",
  });
  const [returns, captions] = [[], []];
  const note = (list, item) => list.at(-1) !== item && list.push(item);
  while (state.own.playing) {
    const { kind, step } = liveMoment(state);
    if (kind === "return") note(returns, `${step}:${2 ** figureOf(state).current.k}`);
    note(captions, modeNamed("watch").screen.sentence(state, wordsOf(state.prefs)).text);
    state = update(state, { type: "tick", seconds: 0.05 });
  }
  expect(returns.slice(0, 6)).toEqual(["3:2", "4:2", "5:2", "6:2", "6:4", "8:2"]);
  expect(returns.slice(-3)).toEqual(["21:2", "21:4", "21:8"]);
  expect([returns.length, captions.length]).toEqual([21, 9]);
  for (const caption of captions) {
    expect(caption).toContain("Same problem, smaller");
    expect(caption.split(/[ \n]/).length).toBeLessThanOrEqual(9);
  }
});

test("level order shows a loop and a path, and no debugger", async ({ app, page }) => {
  await app.open("order=level&step=3");
  await expect(page.getByLabel("Listing")).toContainText("for each level");
  await expect(page.getByRole("columnheader", { name: "Path from the whole board" })).toBeVisible();
  await expect(app.button("Finish this sub-board")).toHaveCount(0);
});

test("the tree adds up the board's own levels", async ({ app, page }) => {
  await app.open("k=4&tab=tree");
  await expect(page.getByRole("tabpanel")).toContainText("1 + 4 + 16 + 64 = 85");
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
  await expect(input).toHaveValue("1 1 2");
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
