// Layout. playwright.config.js runs this file once for each font.

import { CHINESE_FONT, CODE_FONT } from "../../scripts/fonts.js";
import { expect, test } from "../support/app";
import { LESSON, LINKS, TABS } from "../support/links";
import { colourGrid, printed, without } from "../support/reference";

/** A width, a height, and the key for Present. */
const SCREENS = [
  [1280, 720],
  [1280, 720, "f"],
  [1024, 650],
  [390, 664],
];

const PROJECTORS = [
  [1024, 650],
  [1920, 1080],
  [1280, 720],
];

test.beforeEach(() => test.skip(!test.info().project.metadata.font, "A font is missing."));

test("the page is set in the intended fonts", async ({ app, page }) => {
  const { font } = test.info().project.metadata;
  const devTools = await page.context().newCDPSession(page);
  for (const [link, selector, wanted] of [
    ["lang=en", ".modes button span", font],
    ["lang=zh", ".modes button span", CHINESE_FONT],
    ["lang=en&tab=output", ".scroller.text", CODE_FONT],
  ]) {
    await app.open(link);
    await expect(page.locator(selector).first()).toBeVisible();
    await devTools.send("DOM.enable");
    await devTools.send("CSS.enable");
    const { root } = await devTools.send("DOM.getDocument");
    const node = await devTools.send("DOM.querySelector", { nodeId: root.nodeId, selector });
    const { fonts } = await devTools.send("CSS.getPlatformFontsForNode", node);
    expect(
      fonts.map((used) => used.familyName),
      link,
    ).toEqual([wanted]);
  }
});

test("writing stays clear of the pixels that the tests sample", async ({ app }) => {
  await app.open("k=4&row=9&col=2&step=85&labels=none");
  const plain = await app.picture();
  for (const labels of ["numbers", "letters"]) {
    await app.open(`k=4&row=9&col=2&step=85&labels=${labels}`);
    await expect.poll(() => app.picture()).not.toBe(plain);
    expect(await app.colours(16)).toEqual(colourGrid(4, 9, 2));
  }
});

/** The elements whose content does not fit. */
function overflowing(page, selector) {
  return page
    .locator(selector)
    .evaluateAll((elements) =>
      elements
        .filter(
          (it) => it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 1,
        )
        .map(
          (it) => `${it.tagName} ${it.className} ${it.ariaLabel ?? it.textContent.slice(0, 20)}`,
        ),
    );
}

for (const lang of ["en", "zh"]) {
  test(`${lang} fits three projectors`, async ({ app, page }) => {
    const parts =
      "html, header, .bar, #narration, .panel, .tools, .under, .maps, .joined, button:not(.node), .lines";
    for (const link of LINKS) {
      await app.show(`${link}&lang=${lang}`);
      for (const [width, height] of PROJECTORS) {
        await app.resize(width, height);
        expect(await overflowing(page, parts), `${width} ${link}`).toEqual([]);
        if (width === 1024 || !TABS.includes(link)) continue;
        expect(await overflowing(page, ".scroller:not(.text)"), `${width} ${link}`).toEqual([]);
      }
    }
  });

  test(`every sentence of Watch in ${lang} fits its room, and nothing moves`, async ({
    app,
    page,
  }) => {
    const STOPS = [
      "step=0",
      "step=0&beat=enter",
      "step=44&beat=enter",
      "step=44&beat=split",
      "step=45",
      "step=46",
      "step=46&beat=base-br",
      "step=46&call=4",
      "step=64&call=1",
      "step=85",
    ];
    for (const [width, height, ...keys] of SCREENS) {
      await page.setViewportSize({ width, height });
      for (const tab of ["code&code=cpp", "proof", "none"]) {
        await app.show();
        await page.evaluate(() => {
          Element.prototype.requestFullscreen = undefined;
        });
        await app.keys(...keys);
        const layouts = new Set();
        for (const stop of STOPS) {
          const link = `k=4&row=4&col=6&${stop}&tab=${tab}&lang=${lang}`;
          await app.follow(link);
          expect(
            await overflowing(page, "#narration, .panel, .proof .scroller, .lines"),
            `${width} ${keys} ${link}`,
          ).toEqual([]);
          const boxes = await page
            .locator("#board, button:not(.inset *), select, input")
            .evaluateAll((all) => all.map((it) => it.getBoundingClientRect()));
          layouts.add(JSON.stringify(boxes));
        }
        expect(layouts.size, `${width} ${tab}`).toBe(1);
      }
    }
  });

  test(`every page of Learn in ${lang} fits a projector and a phone`, async ({ app, page }) => {
    for (const [width, height, ...keys] of SCREENS) {
      await page.setViewportSize({ width, height });
      await app.open(`mode=learn&lang=${lang}`);
      await page.evaluate("Element.prototype.requestFullscreen = undefined");
      await app.keys(...keys);
      for (const name of LESSON) {
        const before = await app.board.boundingBox();
        for (const button of await page
          .locator(".question button, .reply + .row button:first-child")
          .all()) {
          await button.click();
          expect((await app.board.boundingBox()).y, name).toBeCloseTo(before.y, -1);
        }
        expect(
          await overflowing(page, "html, #narration, .panel, .bar"),
          `${width} ${keys} ${name}`,
        ).toEqual([]);
        // The cost page shares its room with a second picture, whose rows are a finger high.
        expect(before.width, name).toBeGreaterThan(name === "cost" ? 150 : 180);
        await app.keys("Space");
      }
    }
  });

  test(`${lang} fits a phone, with 44 px targets`, async ({ app, page }) => {
    for (const link of LINKS) {
      await page.setViewportSize({ width: 320, height: 568 });
      await app.show(`${link}&lang=${lang}`);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), link).toBe(320);
      await page.setViewportSize({ width: 390, height: 664 });
      for (const main of await page
        .locator("#board, #narration, .transport, .palette, .helps, .position")
        .all()) {
        await expect(main, link).toBeInViewport({ ratio: 1 });
      }
      expect(
        await overflowing(page, "header, #narration, .bar, .joined, button:not(.node)"),
        link,
      ).toEqual([]);
      const small = await page
        .locator(":is(button, select, .switch, [type=range]):visible")
        .evaluateAll((controls) =>
          controls
            .filter((it) => Math.min(it.offsetWidth, it.offsetHeight) < 44)
            .map((it) => it.outerHTML),
        );
      expect(small, link).toEqual([]);
    }
  });
}

test("a small frame and a phone on its side show the board with its controls", async ({
  app,
  page,
}) => {
  for (const [width, height, extra] of [
    [600, 400, "embed=1"],
    [960, 540, "embed=1"],
    [844, 390, "lang=zh"],
  ]) {
    await page.setViewportSize({ width, height });
    for (const link of ["k=4&step=45", "mode=solve"]) {
      await app.show(`${link}&${extra}`);
      expect(await overflowing(page, "html, header, .bar, #narration"), `${width} ${link}`).toEqual(
        [],
      );
      expect((await app.board.boundingBox()).height).toBeGreaterThan(height / 2);
    }
  }
});

test("a small wide window cuts off no control and no sentence", async ({ app, page }) => {
  await app.open();
  for (const [width, height] of [
    [568, 320],
    [667, 375],
    [561, 540],
    [800, 600],
  ]) {
    await page.setViewportSize({ width, height });
    for (const link of [
      "k=4&step=45",
      "mode=solve",
      "mode=learn",
      "mode=learn&page=divide",
      "mode=write&task=bug",
    ]) {
      await app.follow(link);
      await app.answered();
      await expect
        .poll(
          () => overflowing(page, "html, header, .bar, #narration, .position, .maps, .help"),
          `${width} ${link}`,
        )
        .toEqual([]);
      await expect(app.board).toBeInViewport({ ratio: 1 });
    }
  }
});

test("on a short phone, Learn keeps its buttons in sight and its formulas legible", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 500 });
  for (const name of LESSON) {
    await app.open(`mode=learn&page=${name}`);
    await expect(app.button("Next"), name).toBeInViewport({ ratio: 1 });
  }
  await app.open("mode=learn&page=coordinates");
  await app.click("Show the answer");
  await expect(page.locator(".coordinates p").last()).toHaveCSS("font-size", "12.8px");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("an embed fits its frame at any width from 320 px", async ({ app, page }) => {
  for (const link of [
    "k=4&step=45",
    "k=8&order=level&step=21",
    "mode=solve",
    "mode=predict",
    "mode=learn&page=split",
    "mode=learn&page=code",
  ]) {
    await app.open(`${link}&embed=1`);
    for (const width of [320, 358, 480, 560, 561, 640, 769, 960]) {
      await page.setViewportSize({ width, height: 540 });
      await expect
        .poll(() => overflowing(page, "html, .bar, #narration"), `${width} ${link}`)
        .toEqual([]);
      await expect(app.board).toBeInViewport({ ratio: 1 });
      if (link.includes("learn")) expect(await overflowing(page, ".panel"), `${width}`).toEqual([]);
    }
  }
});

test("Present makes no words smaller, and does not halve a fine board", async ({ app, page }) => {
  const type = () =>
    app.narration.evaluate((it) => Number.parseFloat(getComputedStyle(it).fontSize));
  for (const [width, height] of [
    [390, 664],
    [667, 375],
    [768, 1024],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height });
    for (const link of ["mode=learn&page=divide", "mode=solve", "k=8&step=450"]) {
      await app.open(link);
      await page.evaluate("Element.prototype.requestFullscreen = undefined");
      const before = await type();
      await app.keys("f");
      await expect(app.button("Stop presenting")).toBeVisible();
      expect(await type(), `${width} ${link}`).toBeGreaterThanOrEqual(before);
    }
  }
  await expect(page.locator(".ruler.top")).toHaveCSS("font-size", /^18/);
  await app.follow("k=8&step=451");
  await expect(app.board).toHaveAttribute("width", "512");
});

test("on a phone, the cause of a wrong board comes first", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await app.open("mode=check");
  await app.output.fill(printed(4, 4, 6, without(46)));
  await expect(app.narration).toContainText("the real defect");
  await app.clickSquare(16, 4, 6);
  await expect(app.narration).toContainText("its hole is at row 10, column 2");
  await page.evaluate(() => scrollTo(0, 0));
  for (const part of [app.narration, app.button("Watch this call")])
    await expect(part).toBeInViewport({ ratio: 1 });
});

test("a stack of five calls is whole, and no row of a deeper one is cut", async ({ app, page }) => {
  const rows = () =>
    page.locator(".stack").evaluate((it) => it.clientHeight / it.querySelector("tr").offsetHeight);
  for (const [width, height] of [
    [1280, 720],
    [1366, 625],
  ]) {
    await page.setViewportSize({ width, height });
    for (const link of ["code=pseudo", "code=python", "mode=write&task=example&at=200"]) {
      await app.open(`k=4&step=46&${link}`);
      await page.evaluate("Element.prototype.requestFullscreen = undefined");
      for (const keys of [[], ["f"]]) {
        await app.keys(...keys);
        await expect(app.button("Stop presenting")).toHaveCount(keys.length);
        // One more is the heading.
        expect(await rows(), `${width} ${link} ${keys}`).toBeGreaterThanOrEqual(6);
        expect((await rows()) % 1, `${width} ${link} ${keys}`).toBe(0);
        expect(await overflowing(page, ".panel, .lines")).toEqual([]);
      }
    }
  }
});

test("on a small phone, nothing covers the caption or hides part of the input", async ({
  app,
  page,
}) => {
  for (const width of [320, 375]) {
    await page.setViewportSize({ width, height: 667 });
    await app.open("mode=learn&page=billion");
    const caption = await page.locator("figcaption").boundingBox();
    const tools = await page.locator(".zoom-tools").boundingBox();
    expect(caption.x + caption.width).toBeLessThanOrEqual(tools.x);
    for (const link of [
      "k=3",
      "k=30&row=1000000000&col=1000000000",
      "k=4&row=12&col=13&format=timus",
    ]) {
      await app.open(`${link}&tab=output`);
      expect(await overflowing(page, "textarea, .panel"), link).toEqual([]);
    }
  }
});

test("on a small phone, the longest size is whole", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 667 });
  await app.open("k=12");
  const list = page.locator(".setup select");
  const { width } = await list.boundingBox();
  await list.evaluate((it) => Object.assign(it.style, { flex: "none", maxWidth: "none" }));
  expect(width).toBe((await list.boundingBox()).width);
});

test("on a phone, Write opens with its lit line in sight", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  for (const code of ["cpp", "python", "java"]) {
    await app.open(`mode=write&code=${code}`);
    const bottom = () =>
      page.locator(".cm-line.lit").evaluate((it) => it.getBoundingClientRect().bottom);
    await expect.poll(bottom, code).toBeLessThanOrEqual(664);
  }
});

test("Write shows 22 lines at 1366 × 680, and typing moves nothing", async ({ app, page }) => {
  const places = () =>
    page
      .locator("#board, .code, .tools :is(select, button:not(.help))")
      .evaluateAll((all) => all.map((it) => JSON.stringify(it.getBoundingClientRect())));
  for (const [width, height] of [
    [390, 664],
    [1024, 650],
    [1366, 680],
  ]) {
    await page.setViewportSize({ width, height });
    await app.open("mode=write&task=bug&code=python");
    await app.editor.press("End");
    const before = await places();
    await app.keys("x", "ControlOrMeta+z", "y");
    await expect(app.button("Start again")).toBeVisible();
    expect(await places(), `${width}`).toEqual(before);
    await app.click("Start again");
  }
  await app.open("mode=write&task=own");
  const line = await page.locator(".cm-line").first().boundingBox();
  const box = await page.locator(".cm-scroller").boundingBox();
  expect((box.y + box.height - line.y) / line.height).toBeGreaterThanOrEqual(22);
});

test("a phone's keyboard leaves the sentence and the line in sight", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await app.open("mode=write");
  await page.locator(".blank").first().click();
  await page.setViewportSize({ width: 390, height: 330 });
  await page.keyboard.type("tr");
  await expect(app.narration).toBeInViewport({ ratio: 0.98 });
  await expect(page.locator(".cm-line", { hasText: "Board[tr][" })).toBeInViewport();
  await app.keys("ControlOrMeta+End", "x");
  await expect(page.locator(".cm-line").last()).toBeInViewport();
  await expect(app.narration).toBeInViewport({ ratio: 0.98 });
});
