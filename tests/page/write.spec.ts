// Write in a browser: the text field, the worker, storage and paper.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "../support/app";

const editor = (page) => page.getByRole("textbox", { name: "Your code" });

test("a student fills a blank with the mouse and the keys, and can undo and leave", async ({
  app,
  page,
}) => {
  await app.open("mode=write");
  const { x, y, height } = await page.locator(".editor .blank").first().boundingBox();
  await page.mouse.click(x + 8, y + height / 2);
  await page.keyboard.type("tr+s-1");
  await app.keys("Tab");
  await page.keyboard.insertText("tc+s");
  await expect(app.narration).toContainText("Which call covers the top-right quadrant?");
  await app.keys("End", "Enter");
  await expect(editor(page)).toHaveValue(/Board\[tr\+s-1]\[tc\+s] = t;\n {4}\n/);
  await app.keys("ControlOrMeta+z");
  await expect(editor(page)).toHaveValue(/ = t;\n {4}ChessBoard\(___/);
  await app.keys("Escape", "PageUp");
  await expect(app.board).toBeFocused();

  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(editor(other)).toHaveValue(await editor(page).inputValue());
  await editor(other).fill("from the other tab");
  await expect(editor(page)).toHaveValue("from the other tab");
});

test("a pasted program takes the signature's place, and stays text in a saved copy", async ({
  app,
  page,
}, info) => {
  const source = `// </script><b>\n${readFileSync("crate/function/tests/functions/bug-old-hole.cpp", "utf8")}`;
  await app.open("mode=write&task=own");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), source);
  await editor(page).click();
  await app.keys("ControlOrMeta+v");
  await expect(app.narration).toContainText("Line 27 hands on the wrong hole.");
  await expect(page.locator(".marks .fault")).toBeInViewport();

  await app.click("Share");
  await app.download("Save for offline", info.outputPath("copy.html"));
  await page.evaluate(() => localStorage.clear());
  await app.open("", pathToFileURL(info.outputPath("copy.html")).href);
  await expect(editor(page)).toHaveValue(source);
  await expect(app.narration).toContainText("Line 27 hands on the wrong hole.");
});

test("a remote steps in Present, even from inside the code", async ({ app, page }) => {
  await app.open("mode=write&task=example");
  await app.keys("f");
  await editor(page).click();
  await app.keys("PageDown", "PageDown");
  await app.expectLink({ at: 2 });
});

test("code that was stored as version 2 is read", async ({ app, page }) => {
  await page.addInitScript(() => {
    const write = { "own-python": { source: "def mine(): pass", start: "mine()" }, "bug-cpp": 7 };
    if (location.protocol === "file:")
      localStorage.setItem("tromino.code", JSON.stringify({ version: 2, value: { write } }));
  });
  await app.open("mode=write&task=own&code=python");
  await expect(editor(page)).toHaveValue("def mine(): pass");
  await expect(page.getByRole("textbox", { name: "First call" })).toHaveValue("mine()");
});

test("the worksheet and the key print the code and the calls on one page", async ({
  app,
  page,
}) => {
  await page.addInitScript("print = () => {}");
  await app.open("mode=write&task=example");
  await app.click("Share");
  for (const [button, second] of [
    ["Worksheet", "2"],
    ["Answer key", "200112"],
  ]) {
    await app.click(button);
    await expect(page.locator(".handout tr").nth(2)).toHaveText(second);
    await expect(page.locator(".handout li")).toHaveCount(31);
    expect(
      (await page.pdf({ format: "Letter" })).toString("latin1").match(/\/Type \/Page\b/g),
    ).toHaveLength(1);
  }
});
