// Write in a browser: the editor, the worker, storage and paper.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { App, expect, test } from "../support/app";

const sample = (name) => readFileSync(`crate/marking/tests/functions/${name}`, "utf8");
const [CPP, PYTHON] = [sample("bug-old-hole.cpp"), sample("book.py")];
const [UNDO, REDO] = ["ControlOrMeta+z", "ControlOrMeta+Shift+Z"];
const saved = async (app) => String(await app.download("Save to disk"));

test("a student fills a blank with the mouse and the keys, and can undo and leave", async ({
  app,
  page,
}) => {
  await app.open("mode=write");
  await page.locator(".blank").first().click();
  await page.keyboard.type("tr+s-1");
  await app.keys("Tab");
  await page.keyboard.insertText("tc+s");
  await expect(app.narration).toContainText("Which call covers the top-right quadrant?");
  await app.keys("End", "Enter");
  expect(await app.code()).toMatch(/Board\[tr\+s-1]\[tc\+s] = t;\n {4}\n/);
  await app.keys(UNDO);
  expect(await app.code()).toMatch(/ = t;\n {4}ChessBoard\(___/);
  await app.keys("Escape", "PageUp");
  await expect(app.board).toBeFocused();

  const other = new App(await page.context().newPage());
  await other.open(await app.link());
  await expect.poll(() => other.code()).toBe(await app.code());
  await other.retype("from the other tab");
  await expect.poll(() => app.code()).toBe("from the other tab");
});

test("a whole function is typed as in any code editor", async ({ app, page }) => {
  // The editor gives its parser 20 ms for each key, which a busy machine may not grant.
  await page.clock.setFixedTime(0);
  await app.open("mode=write&task=example");
  await app.editor.click();
  const example = await saved(app);
  await app.retype("");
  await page.keyboard.type(example.replace(/^ +/gm, ""));
  await expect(app.narration).toContainText("right on all 340 boards");
  expect(await saved(app)).toBe(example.replace(/^( {2})+/gm, "$&$&"));
});

test("Tab and Shift+Tab stay in the code, and Ctrl+/ comments", async ({ app, page }) => {
  await app.open("mode=write&task=own");
  await app.retype("a;");
  await app.keys(
    "Tab",
    "b",
    "Shift+Tab",
    "Enter",
    "Tab",
    "Tab",
    "c",
    "Shift+Tab",
    "ControlOrMeta+/",
  );
  expect(await app.code()).toMatch(/^a; {4}b\n +\/\/ c$/);
  await expect(page.getByLabel("First call")).toHaveValue("");
});

test("Start again is undone from the board, and after a reload", async ({ app, page }) => {
  await app.open("mode=write&task=own");
  await app.editor.click();
  const signature = await app.code();
  await app.paste(CPP);
  await app.click("Start again");
  await expect.poll(() => app.code()).toBe(signature);
  await app.keys(UNDO);
  expect(await saved(app)).toBe(CPP);
  await app.keys(REDO);
  await page.reload();
  await app.click("Undo");
  expect(await saved(app)).toBe(CPP);
});

test("each file has its own undo, and Python does not erase C++", async ({ app }) => {
  await app.open("mode=write&task=own");
  await app.editor.click();
  const signature = await app.code();
  await app.paste(CPP);
  await app.keys("ControlOrMeta+a");
  await app.paste(PYTHON);
  await expect(app.files).toHaveAttribute("title", "Pasted code · Python");
  await app.files.selectOption("own-python");
  await app.editor.click();
  await app.paste(PYTHON);
  await app.files.selectOption("own-cpp");
  expect(await saved(app)).toBe(CPP);
  await app.editor.click();
  await app.keys(UNDO, UNDO, UNDO);
  expect(await app.code()).toBe(signature);
  await app.files.selectOption("own-python");
  expect(await saved(app)).toBe(PYTHON);
});

test("files that are dropped on the editor are opened, and not typed into it", async ({ app }) => {
  await app.open("mode=write&task=own");
  const gbk = Buffer.from("2f2f20c6e5c5cc", "hex");
  await app.drop({ "a.cpp": gbk, "b.py": PYTHON, "c.zip": "PK\x03\x04\0" });
  await expect(app.page.getByRole("alert")).toContainText("“c.zip” is an archive");
  await app.click("GBK");
  await expect.poll(() => app.code()).toBe("// 棋盘");
  await expect(app.files.locator("option", { hasText: /^\w\.|edited/ })).toHaveText([
    "a.cpp",
    "b.py",
  ]);
});

test("an input method composes in a blank while the code is being run", async ({ app, page }) => {
  await app.open("mode=write");
  await page.locator(".blank").first().click();
  const devTools = await page.context().newCDPSession(page);
  for (const text of ["h", "ha", "hang"]) {
    const end = text.length;
    await devTools.send("Input.imeSetComposition", {
      text,
      selectionStart: end,
      selectionEnd: end,
    });
    await page.waitForTimeout(250);
    await app.answered();
  }
  await devTools.send("Input.insertText", { text: "行" });
  await expect.poll(() => app.code()).toContain("    Board[行][___] = t;\n");
});

test("the caret stays in sight after a long line, a cut and an undo", async ({ app, page }) => {
  await app.open("mode=write&task=own");
  await app.retype(`${CPP}${"\n".repeat(80)}//`);
  const isInSight = () =>
    page.locator(".cm-scroller").evaluate((box) => {
      const { focusNode, focusOffset } = box.getRootNode().getSelection();
      const range = document.createRange();
      range.setStart(focusNode, focusOffset);
      const [caret = focusNode.getBoundingClientRect()] = range.getClientRects();
      const { left, right, top, bottom } = box.getBoundingClientRect();
      return left <= caret.left && caret.left <= right && top <= caret.top && caret.top < bottom;
    });
  for (const act of [
    () => page.keyboard.type("x".repeat(130)),
    () => app.keys("Shift+Home", "ControlOrMeta+x"),
    () => app.keys("ControlOrMeta+Home", UNDO),
  ]) {
    await act();
    await page.waitForTimeout(300);
    await app.answered();
    await expect.poll(isInSight).toBe(true);
  }
});

test("a pasted program takes the signature's place, and stays text in a saved copy", async ({
  app,
  page,
}, info) => {
  const source = `// </script><b>\n${CPP}`;
  await app.open("mode=write&task=own");
  await app.editor.click();
  await app.paste(source);
  await expect(app.narration).toContainText("Line 27 hands on the wrong hole.");
  await expect(page.locator(".cm-line.fault")).toBeInViewport();

  await app.click("Share");
  await app.download("Save for offline", info.outputPath("copy.html"));
  await page.evaluate(() => localStorage.clear());
  await app.open("", pathToFileURL(info.outputPath("copy.html")).href);
  await expect(app.editor).toContainText("// </script><b>");
  expect(await saved(app)).toBe(source);
  await expect(app.narration).toContainText("Line 27 hands on the wrong hole.");
});

test("a remote steps in Present, even from inside the code", async ({ app, page }) => {
  await app.open("mode=write&task=example");
  await app.keys("f");
  await app.editor.click();
  await app.keys("PageDown", "PageDown");
  await app.expectLink({ at: 2 });
  await page.locator(".cm-gutterElement", { hasText: /^10$/ }).click();
  await expect(app.narration).toContainText("Line 10 writes 1 on (1, 1).");
});

test("code that was stored as version 2 is read", async ({ app, page }) => {
  const stored = JSON.parse(readFileSync("tests/support/storage-v2.json", "utf8")).localStorage;
  await app.open();
  await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  await app.open("mode=write&task=own&code=python");
  await expect(app.editor).toHaveText("def mine(): pass");
  await expect(page.getByRole("textbox", { name: "First call" })).toHaveValue("mine()");
});

test("with storage full, another tab's change leaves the text alone, and leaving asks first", async ({
  app,
  page,
}) => {
  await app.open("mode=write&task=own");
  const other = new App(await page.context().newPage());
  await other.open("mode=write&task=own");
  await page.evaluate("Storage.prototype.setItem = () => { throw new Error('full') }; null");
  await app.editor.click();
  await app.retype("mine");
  await expect(page.getByRole("status")).toContainText("will not store");
  await other.retype("theirs");
  await expect(page.getByRole("status")).toContainText("Another tab has changed this file");
  await app.editor.press("ControlOrMeta+End");
  await app.keys("!", UNDO);
  expect([await app.code(), await other.code()]).toEqual(["mine", "theirs"]);
  const [question] = await Promise.all([
    page.waitForEvent("dialog"),
    page.close({ runBeforeUnload: true }),
  ]);
  expect(question.type()).toBe("beforeunload");
  await question.accept();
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
