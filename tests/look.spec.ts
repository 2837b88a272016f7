// Layout and accessibility.

import axe from "axe-core";
import { expect, test } from "./app";

const TABS = ["code", "tree", "proof", "output"].map((tab) => `k=4&row=4&col=6&step=46&tab=${tab}`);
const MODES = ["predict", "solve", "check"].map((mode) => `mode=${mode}`);
const LARGEST = "k=30&row=1073741824&col=1073741824&step=384307168202282324";
const LINKS = [
  ...TABS,
  ...MODES,
  "order=level&step=3",
  `${LARGEST}&tab=tree`,
  LARGEST,
  `${LARGEST}&embed=1`,
];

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
  for (const [width, height] of [
    [1280, 720],
    [1024, 768],
    [1920, 1080],
  ]) {
    test(`${lang} fits ${width} × ${height}`, async ({ app, page }) => {
      await page.setViewportSize({ width, height });
      for (const link of LINKS) {
        await app.open(`${link}&lang=${lang}`);
        expect(
          await overflowing(page, "html, header, .bar, .panel, .joined, button, .lines"),
          link,
        ).toEqual([]);
        if (width === 1024 || !TABS.includes(link)) continue;
        expect(await overflowing(page, ".scroller:not(.text)"), link).toEqual([]);
      }
    });
  }

  test(`${lang} fits a phone, with 44 px targets`, async ({ app, page }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    for (const link of LINKS) {
      await app.open(`${link}&lang=${lang}`);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), link).toBe(390);
      expect(await overflowing(page, ".bar, .joined, button"), link).toEqual([]);
      const small = await page
        .locator("button, select, .switch, [type=range]")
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
      await app.open(`${link}&${extra}`);
      expect(await overflowing(page, "html, .bar, .levels"), `${width} ${link}`).toEqual([]);
      expect((await app.board.boundingBox()).height).toBeGreaterThan(height / 2);
    }
  }
});

for (const theme of ["light", "dark"]) {
  test(`axe finds no WCAG 2.2 AA violation in the ${theme} theme`, async ({ app, page }) => {
    const dialogs = ["Options", "Share", "Help", "Go to…", "Present"].map((name) => [
      "row=0",
      name,
    ]);
    for (const [link, ...buttons] of [
      ...LINKS.map((link) => [link]),
      ["mode=check", "Try an example"],
      ...dialogs,
    ]) {
      await app.open(`${link}&theme=${theme}`);
      await app.click(...buttons);
      await page.evaluate(axe.source);
      const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
      const { violations } = await page.evaluate((runOnly) => axe.run({ runOnly }), runOnly);
      const found = violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${id}: ${html}`),
      );
      expect(found, `${link} ${buttons}`).toEqual([]);
    }
  });
}

test("every stop of the Tab key shows its focus", async ({ app, page }) => {
  await app.open("step=7");
  await app.button("Watch").focus();
  const stops = [];
  do {
    await app.keys("Tab");
    const focused = page.locator(":focus");
    await expect(focused).toHaveCSS("outline-style", "solid");
    stops.push(await focused.evaluate((it) => it.id || it.ariaLabel));
  } while (stops.at(-1) !== "Call stack");
  expect(stops).toContain("board");
});
