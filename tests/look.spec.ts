// Layout. playwright.config.js runs this file once for each font.

import { CHINESE_FONT, CODE_FONT } from "../scripts/fonts.js";
import { expect, test } from "./app";
import { LINKS, TABS } from "./links";
import { colourGrid } from "./reference";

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
