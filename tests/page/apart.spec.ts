// The board that comes apart, and the stack of boards beside it.

import { expect, test } from "../support/app";
import { COLOURS } from "../support/reference";

/** The longest run of pixels along a row of a canvas that have one of the pieces' colours. */
function longestColouredRun(canvas) {
  return canvas.evaluate((canvas, colours) => {
    const { width, height } = canvas;
    const pixels = new Uint32Array(
      canvas.getContext("2d").getImageData(0, 0, width, height).data.buffer,
    );
    const hex = (pixel) =>
      `#${[0, 8, 16].map((shift) => ((pixel >> shift) & 255).toString(16).padStart(2, "0")).join("")}`;
    let [longest, run] = [0, 0];
    for (const [index, pixel] of pixels.entries()) {
      run = pixel === pixels[index - 1] ? run + 1 : 1;
      if (run > longest && colours.includes(hex(pixel).toUpperCase())) longest = run;
    }
    return longest;
  }, Object.values(COLOURS));
}

test("on 64 × 64 the new piece is large, whatever the size of its call", async ({ app, page }) => {
  for (const step of [1, 2, 3, 4, 5, 6]) {
    await app.open(`k=6&step=${step}&tab=none`);
    // The colour of a 48 px square stops short of its seam, and of the dashed cut.
    const run = await longestColouredRun(page.getByRole("img", { name: "Call stack" }));
    expect(run, `step ${step}`).toBeGreaterThanOrEqual(45);
  }
});

test("the stack takes the legend's place, leads to a caller, and gives way to the panel", async ({
  app,
  page,
}) => {
  await app.open("k=4&tab=none");
  const stack = page.getByRole("img", { name: "Call stack" });
  await expect(stack).toHaveCount(0);
  await app.click("Next", "Next", "Next");
  await expect(stack).toHaveAccessibleName(/16.×.16, 8.×.8, 4.×.4$/);
  await expect(page.locator(".legend")).toHaveCount(0);
  await page.getByRole("button", { name: /Return to the 16/ }).click();
  await app.expectLink({ step: 22, call: 1 });
  await app.click("Show the code, tree and proof");
  await expect(stack).toHaveCount(0);
});

test("clicks, drags and tooltips follow the quadrants, and the option keeps them together", async ({
  app,
  page,
}) => {
  await app.open("k=3&row=1&col=1&step=1&call=1");
  const { x, y, width } = await app.board.boundingBox();
  // On a whole board, this is still in the third row and column.
  const fourth = [x + 0.365 * width, y + 0.365 * width];
  await page.mouse.click(...fourth);
  await app.expectLink({ row: 4, col: 4 });
  await app.drag(fourth, [x + 0.635 * width, y + 0.365 * width]);
  await app.expectLink({ row: 4, col: 5 });
  await page.mouse.move(x + 0.635 * width, y + 0.755 * width);
  await expect(page.getByRole("tooltip")).toHaveText("(6, 5)");
  await app.more("Options");
  await app.click("Together", "Close");
  await page.mouse.click(...fourth);
  await app.expectLink({ row: 3, col: 3, apart: 0 });
});

test("the larger sizes are one step from the list", async ({ app, page }) => {
  await app.open();
  const sizes = page.getByRole("combobox", { name: "Board size" });
  await sizes.selectOption("all");
  await page.getByRole("dialog").press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
  await expect(sizes).toHaveValue("3");
  await sizes.selectOption("all");
  await page.getByRole("button", { name: /^1,024/ }).click();
  await app.expectLink({ k: 10 });
  await expect(sizes).toHaveValue("10");
});

test("in Present, Esc puts the piece down before it leaves", async ({ app }) => {
  await app.open("mode=learn");
  await app.keys("f", "ArrowDown", "Escape");
  await expect(app.button("Stop presenting")).toBeVisible();
  await app.keys("ArrowRight");
  // The worker finds the tiling that this shows.
  await app.answered();
  await app.keys("ArrowRight", "Escape");
  await app.expectLink({ page: "count" });
  await expect(app.button("Present")).toBeVisible();
});

test("Home brings the top of a deep tree into sight", async ({ app, page }) => {
  await app.open("k=30&step=40&tab=tree");
  await app.keys("Home");
  await expect(page.locator(".node").first()).toBeInViewport();
});
