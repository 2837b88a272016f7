import { init, Tiling } from "../../lib/index.js";
import { expect, test } from "../support/app";
import { COLOURS, INK, PAPER } from "../support/reference";

const SIDE = 2 ** 30;
const COUNT = (4n ** 30n - 1n) / 3n;

test("zoomed to single squares at k = 30, the colours are the core's", async ({ app, page }) => {
  await init();
  const tiling = new Tiling(30, SIDE - 3, SIDE - 6);
  await app.open(`k=30&row=${SIDE - 2}&col=${SIDE - 5}&step=${COUNT}`);
  await expect(page.locator("figcaption")).toHaveText(
    "Each square shown is 16,777,216 × 16,777,216",
  );
  for (let doubling = 0; doubling < 26; doubling++) await app.keys("+", "s", "s", "d", "d");
  await app.expectLink({ view: `${SIDE - 7.5},${SIDE - 7.5},16` });
  const colourAt = (row, col) => {
    const number = tiling.numberAt(SIDE - 16 + row, SIDE - 16 + col);
    return number === 0n ? INK : COLOURS[tiling.piece(number, "depth").gap];
  };
  const colours = await app.colours(16);
  expect(colours).toEqual(colours.map((line, row) => line.map((_, col) => colourAt(row, col))));
  await app.clickSquare(16, 16, 1);
  await app.expectLink({ row: SIDE, col: SIDE - 15 });
  await app.click("Fit");
  await app.expectLink({ view: null });
});

test("part-way, a coarse board is finished, tinted or empty", async ({ app }) => {
  await app.open(`k=30&follow=0&apart=0&order=level&step=${(4n ** 9n - 1n) / 3n}`);
  await expect(app.narration).toContainText("Level 9 of 30");
  const tints = new Set((await app.colours(64)).slice(2).flat());
  expect([...tints].filter((tint) => [PAPER, ...Object.values(COLOURS)].includes(tint))).toEqual(
    [],
  );
  await app.open(`k=30&follow=0&step=${(4n ** 9n - 1n) / 3n}`);
  expect((await app.colours(64))[60][60]).toBe(PAPER);
});

test("the rulers number the squares they stand beside", async ({ app, page }) => {
  await app.open("k=6&view=8.5,48.5,8");
  await expect(page.locator(".ruler.top span")).toHaveText("45 46 47 48 49 50 51 52".split(" "));
  await expect(page.locator(".ruler.left span")).toHaveText("5 6 7 8 9 10 11 12".split(" "));
  const { x, width } = await page.locator(".ruler.top span").nth(2).boundingBox();
  expect(x + width / 2).toBeCloseTo((await app.at(8, 1, 3))[0], 0);
});

test("Go to shows the step that was typed, and a call off screen is announced", async ({
  app,
  page,
}) => {
  await app.open("k=30&row=99999&col=99999");
  await app.more("Go to…");
  await app.click("Go and zoom to the defect");
  await app.more("Go to…");
  await page.getByLabel("Defect row").fill("12345");
  await page.getByLabel("Defect column").fill("678");
  await page.getByRole("dialog").getByLabel("Step").fill("5000");
  await app.keys("Enter");
  await expect(app.button("Follow")).toHaveAttribute("aria-pressed", "true");
  expect(new Set((await app.colours(20)).flat()).size).toBeGreaterThan(4);
  await expect(app.button("Show it")).toHaveCount(0);
  await app.keys(...Array(8).fill("s"));
  await expect(page.getByRole("status")).toContainText("off screen");
  await app.click("Show it");
  await expect(page.getByRole("status")).toHaveCount(0);
});

test("the wheel zooms about the pointer, but lets a scrolling page scroll", async ({
  app,
  page,
}) => {
  await app.open("k=5&step=341");
  await page.mouse.move(...(await app.at(32, 9, 25)));
  const piece = await page.getByRole("tooltip").innerText();
  await page.mouse.wheel(0, -200);
  await expect.poll(() => app.link()).toMatch(/view=.*,16$/);
  await page.mouse.move(...(await app.at(32, 9, 25.05)));
  await expect(page.getByRole("tooltip")).toHaveText(piece);

  await page.setViewportSize({ width: 390, height: 600 });
  await app.open("k=5");
  await app.board.hover();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await app.expectLink({ view: null });
});

test("nothing is drawn while nothing changes", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { putImageData } = CanvasRenderingContext2D.prototype;
    window.frames_ = 0;
    CanvasRenderingContext2D.prototype.putImageData = function (...args) {
      window.frames_++;
      putImageData.apply(this, args);
    };
  });
  await page.clock.install();
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.open("k=12");
  const drawnAfter = async (ms) => {
    await page.clock.runFor(ms);
    return page.evaluate(() => window.frames_);
  };
  const atRest = await drawnAfter(1000);
  await app.keys("ArrowRight");
  const animated = await drawnAfter(3000);
  expect(animated).toBeGreaterThan(atRest + 1);
  expect(await drawnAfter(3000)).toBe(animated);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("a tap moves the defect, a long press describes, and a pinch zooms", async ({
    app,
    page,
  }) => {
    await app.open("step=21");
    const session = await page.context().newCDPSession(page);
    const touch = async (type, ...squares) => {
      const points = await Promise.all(squares.map((square) => app.at(8, ...square)));
      const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await page.touchscreen.tap(...(await app.at(8, 1, 1)));
    await touch("touchStart", [5, 5]);
    await expect(page.getByRole("tooltip")).toContainText("Piece 1 ");
    await touch("touchEnd");
    await touch("touchStart", [1, 1]);
    await touch("touchMove", [3, 1]);
    await touch("touchEnd");
    await touch("touchStart", [4, 4], [5, 5]);
    await touch("touchMove", [3.5, 3.5], [5.5, 5.5]);
    await touch("touchEnd");
    await app.expectLink({ row: 3, col: 1 });
    expect(Number((await app.link()).split(",").at(-1))).toBeCloseTo(4, 1);
  });
});
