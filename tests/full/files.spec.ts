// A seeded run of edits, files, links and reloads in two tabs, beside a plain model of every text.

import { App, expect, test } from "../support/app";
import { seeded } from "../support/reference";

const TASKS = ["blanks-cpp", "example-java", "own-python"];

/** What every file should hold, by its id, and what each tab can undo. */
class Model {
  texts = new Map();
  firsts = new Map();
  tabs = [];

  add(id, text) {
    this.texts.set(id, text);
    this.firsts.set(id, text);
  }

  /** A tab's editor takes any change to its open file as one more edit. */
  settle() {
    for (const tab of this.tabs) {
      const text = this.texts.get(tab.open);
      const history = tab.histories.get(tab.open) ?? { past: [], now: text, future: [] };
      if (history.now !== text)
        Object.assign(history, { past: [...history.past, history.now], now: text, future: [] });
      tab.histories.set(tab.open, history);
    }
  }

  /** A tab remembers only the files that have changed while it showed them. */
  open(tab, id) {
    const { past = [], future = [] } = tab.histories.get(tab.open) ?? {};
    if (past.length + future.length === 0) tab.histories.delete(tab.open);
    tab.open = id;
  }

  travel(tab, from, to) {
    const history = tab.histories.get(tab.open);
    if (history[from].length === 0) return;
    history[to].push(history.now);
    history.now = history[from].pop();
    this.texts.set(tab.open, history.now);
  }
}

test("no run of keys, files, links and reloads in two tabs loses a character", async ({
  app,
  context,
}) => {
  test.slow();
  const { below, pick } = seeded(28);
  const model = new Model();
  const other = new App(await context.newPage());
  other.page.on("pageerror", (error) => expect(error).toBeNull());
  for (const one of [app, other]) {
    await one.open("mode=write");
    model.tabs.push({ app: one, open: TASKS[0], histories: new Map() });
  }
  for (const id of TASKS.toReversed()) {
    await app.files.selectOption(id);
    model.add(id, String(await app.download("Save to disk")));
  }
  model.settle();

  let made = 0;
  const linked = new Map();
  /** Moving the caret first makes what follows an edit of its own. */
  const insert = async (tab, text, write) => {
    const [old, atEnd] = [model.texts.get(tab.open), below(2) === 0];
    await tab.app.editor.press("ControlOrMeta+a");
    await tab.app.keys(atEnd ? "ControlOrMeta+End" : "ControlOrMeta+Home");
    await write(text);
    model.texts.set(tab.open, atEnd ? old + text : text + old);
  };
  const opened = async (tab, text, act) => {
    await act();
    await expect(tab.app.files).not.toHaveValue(tab.open);
    const id = await tab.app.files.inputValue();
    expect(model.texts.has(id)).toBe(false);
    model.add(id, text);
    model.open(tab, id);
    return id;
  };
  const actions = {
    type: (tab) => insert(tab, pick([..."qz7"]), (key) => tab.app.keys(key)),
    compose: (tab) =>
      insert(tab, pick(["棋盘", "😀"]), (it) => tab.app.page.keyboard.insertText(it)),
    paste: (tab) => insert(tab, `/* ${made++} */\n`, (text) => tab.app.paste(text)),
    async pasteForeign(tab) {
      const isPython = /^\s*def /m.test(model.texts.get(tab.open)) || tab.open === "own-python";
      const text = isPython
        ? `#include <a>\nint f${made++}() {}\n`
        : `\ndef f${made++}():\n  pass\n`;
      await tab.app.editor.press("ControlOrMeta+a");
      await opened(tab, text, () => tab.app.paste(text));
    },
    async drop(tab) {
      const text = `int dropped${made++};\n`;
      await opened(tab, text, () => tab.app.drop({ "lab.cpp": text }));
    },
    async undo(tab) {
      await pick([tab.app.editor, tab.app.board]).press("ControlOrMeta+z");
      model.travel(tab, "past", "future");
    },
    async redo(tab) {
      await pick([tab.app.editor, tab.app.board]).press("ControlOrMeta+Shift+Z");
      model.travel(tab, "future", "past");
    },
    async startAgain(tab) {
      const first = model.firsts.get(tab.open);
      if (first !== model.texts.get(tab.open)) await tab.app.click("Start again");
      model.texts.set(tab.open, first);
    },
    async choose(tab) {
      const id = pick([pick([...model.texts.keys()]), pick(model.tabs).open]);
      await tab.app.files.selectOption(id);
      model.open(tab, id);
    },
    async share(tab) {
      const [text, reader] = [model.texts.get(tab.open), pick(model.tabs)];
      await tab.app.click("Share");
      const link = await tab.app.page.locator("dialog input").first().inputValue();
      await tab.app.keys("Escape");
      await reader.app.page.bringToFront();
      const follow = () => reader.app.follow(link.split("#")[1]);
      if (!linked.has(text)) return linked.set(text, await opened(reader, text, follow));
      await follow();
      model.open(reader, linked.get(text));
    },
    async reload(tab) {
      await tab.app.page.reload();
    },
    async lookAway(tab) {
      await tab.app.click("Watch", "Write");
    },
  };
  const names = [...Object.keys(actions), "type", "paste", "undo", "undo", "choose"];
  const done = [];
  for (let turn = 0; turn < 220; turn++) {
    const [tab, name] = [pick(model.tabs), pick(names)];
    done.push(`${model.tabs.indexOf(tab)}:${name}`);
    await tab.app.page.bringToFront();
    await actions[name](tab);
    model.settle();
    for (const { app, open } of model.tabs) {
      await expect(app.files, done.join(" ")).toHaveValue(open);
      await expect.poll(() => app.code(), done.join(" ")).toBe(model.texts.get(open));
    }
  }

  await other.page.close();
  await app.open("mode=write");
  for (const [id, text] of model.texts) {
    await app.files.selectOption(id);
    await expect.poll(() => app.code(), id).toBe(text);
  }
  expect(new Set(done.map((it) => it.slice(2)))).toEqual(new Set(names));
  await expect(app.files.locator("option")).toHaveCount(12 - TASKS.length + model.texts.size);
});
