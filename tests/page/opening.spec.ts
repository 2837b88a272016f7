// The page opens with one mode, and loads the rest when it is idle or as it is wanted.

import { BUILT, expect, test } from "../support/app";

const scripts = (page) => page.evaluate(() => Object.keys(window.definitions).join(" "));

async function openNeverIdle(app, link) {
  await app.page.addInitScript("requestIdleCallback = () => {}");
  await app.page.goto(`${BUILT.href}#${link}`);
  await app.board.waitFor();
}

for (const [mode, words] of Object.entries({
  learn: "Next",
  watch: "Play",
  predict: "Hint",
  solve: "Hint",
  write: "Which square",
  check: "Paste your program",
})) {
  test(`${mode} works before any other part has been unpacked`, async ({ app, page }) => {
    await openNeverIdle(app, `k=2&mode=${mode}`);
    await expect(page.locator("main")).toContainText(words);
    await app.clickSquare(4, 3, 3);
    await app.keys("ArrowRight", "h");
    await expect(page.locator("main")).not.toContainText("undefined");
    expect(await scripts(page)).not.toMatch(mode === "check" ? /write|dialogs/ : /check|dialogs/);
  });
}

test("a mode, a dialog or a link that is wanted before the page is idle is loaded then", async ({
  app,
  page,
}) => {
  await openNeverIdle(app, "");
  await app.click("Write");
  await expect(app.editor).toBeVisible();
  await page.goto("about:blank");
  await openNeverIdle(app, "");
  await app.click("Share");
  await expect(page.getByRole("dialog")).toContainText("Save for offline");
  await page.goto("about:blank");
  await openNeverIdle(app, "");
  await app.follow("mode=check");
  await expect(app.output).toBeVisible();
});

test("an idle page prepares the editor, but nothing that only a class needs", async ({
  app,
  page,
}) => {
  await app.open();
  await expect.poll(() => scripts(page)).toContain("view.js");
  expect(await scripts(page)).not.toContain("saving.js");
});
