// What the browser keeps.

import { pathToFileURL } from "node:url";
import { expect, test } from "../support/app";
import { HOSTED, host } from "../support/sharing";

test("values stored as version 1 are read", async ({ app, page }) => {
  const empty = { size: { rows: 2, cols: 3 }, defects: [], placed: [] };
  const now = { ...empty, placed: [{ elbow: { row: 0, col: 0 }, gap: "br" }] };
  const modes = {
    predict: { "3 1 2": { results: { 1: "right", 2: "late" }, steps: { depth: "2" } } },
    solve: { now, past: [empty], future: [] },
    check: { texts: [{ name: null, text: "1 1\n1 0" }], strict: false, index: 0 },
  };
  await page.addInitScript((modes) => {
    if (location.protocol !== "file:") return;
    const value = { address: "k=3", link: "k=3", shared: "k=3", modes };
    sessionStorage.setItem("tromino.work", JSON.stringify({ version: 1, value }));
    localStorage.setItem("tromino.prefs", JSON.stringify({ version: 1, value: { theme: "dark" } }));
  }, modes);
  await app.open("k=3");
  await app.click("Predict");
  await expect(page.locator(".score b")).toHaveText("1 / 2");
  await app.click("Check");
  await expect(app.narration).toContainText("Correct");
  await app.click("Solve");
  await app.expectLink({ size: "2x3", placed: "1.1a", theme: "dark" });
  await app.click("Undo");
  await app.expectLink({ size: "2x3", placed: null });
});

for (const [kind, script] of [
  [
    "refused",
    "for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get() { throw new Error('denied') } })",
  ],
  [
    "damaged",
    `Storage.prototype.getItem = () => '{"version":1,"value":{"lang":"xx","address":"mode=solve","link":"mode=solve","shared":"","modes":{"solve":{"now":7},"check":3,"predict":{"3 1 2":5}}}}'`,
  ],
]) {
  test(`the page works when storage is ${kind}`, async ({ app, page }) => {
    await page.addInitScript(script);
    await app.open("mode=solve");
    await app.click("Finish it", "Predict", "Show me", "Check", "Try an example", "中文");
    await page.reload();
    await expect(app.board).toBeVisible();
  });
}

test("a reload in Learn keeps Watch's board and panel, in a saved copy too", async ({
  app,
  page,
}, info) => {
  await app.open("lang=en");
  await app.click("Share");
  await app.download("Save for offline", info.outputPath("copy.html"));
  for (const address of [undefined, pathToFileURL(info.outputPath("copy.html")).href]) {
    await app.open("k=4&row=9&col=9&step=45&tab=proof", address);
    await app.click("Learn");
    await app.expectLink({ mode: "learn" });
    await page.reload();
    await app.click("Watch");
    await app.expectLink({ k: 4, row: 9, col: 9, step: 45, tab: "proof" });
  }
});

test("each frame of a course page keeps its work when that page is reloaded", async ({ page }) => {
  await host(page);
  const frames = ["mode=predict&k=2", "mode=solve&k=2"].map(
    (link) => `<iframe src="${HOSTED}#${link}&embed=1" width="960" height="540"></iframe>`,
  );
  await page.route("**/course", (route) =>
    route.fulfill({ contentType: "text/html", body: frames.join("") }),
  );
  await page.goto(new URL("/course", HOSTED).href);
  const [predict, solve] = [0, 1].map((at) => page.locator("iframe").nth(at).contentFrame());
  await predict.getByRole("button", { name: "Show me" }).click();
  await solve.getByRole("button", { name: "Finish it" }).click();
  await expect(solve.locator("#narration")).toContainText("one way to finish");
  await page.reload();
  await expect(predict.locator(".score b")).toHaveText("0 / 1");
  await expect(solve.locator("#narration")).toContainText("one way to finish");
});

test("a mode offers only the options that do something in it", async ({ app, page }) => {
  for (const [mode, offered] of [
    ["watch", ["Numbers", "Letters", "Level"]],
    ["solve", ["Letters"]],
    ["learn", []],
  ]) {
    await app.open(`mode=${mode}`);
    await app.more("Options");
    await expect(page.getByRole("button", { name: /^(Numbers|Letters|Level)$/ })).toHaveText(
      offered,
    );
  }
});
