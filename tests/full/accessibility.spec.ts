// What axe can check, and the keyboard's focus.

import axe from "axe-core";
import { BUILT, expect, test } from "../support/app";
import { holdJobs } from "../support/jobs";
import { LINKS } from "../support/links";

async function violationsOn(page) {
  await page.evaluate(axe.source);
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await page.evaluate((runOnly) => axe.run({ runOnly }), runOnly);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

for (const theme of ["light", "dark"]) {
  test(`axe finds no WCAG 2.2 AA violation in the ${theme} theme`, async ({ app, page }) => {
    const dialogs = [
      ["Share"],
      ["More"],
      ["More", "Options"],
      ["More", "Help"],
      ["More", "Go to…"],
      ["Present", "QR code"],
    ].map((path) => ["row=0", ...path]);
    for (const [link, ...buttons] of [
      ...LINKS.map((link) => [link]),
      ["mode=check", "Try an example"],
      ...dialogs,
    ]) {
      await app.open(`${link}&theme=${theme}`);
      await app.click(...buttons);
      await app.answered();
      expect(await violationsOn(page), `${link} ${buttons}`).toEqual([]);
    }
  });

  for (const link of ["mode=learn&page=beyond", "mode=solve", "mode=write"]) {
    test(`${link} can be read during slow work in the ${theme} theme`, async ({ app, page }) => {
      await page.addInitScript(holdJobs);
      await page.goto(`${BUILT.href}#${link}&theme=${theme}`);
      await expect(page.getByRole("progressbar")).toBeVisible();
      await app.narration.evaluate((it) => Promise.all(it.getAnimations().map((a) => a.finished)));
      expect(await violationsOn(page)).toEqual([]);
    });
  }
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
