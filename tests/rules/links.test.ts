// Links that people hold, and links that the manual gives.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { RELEASED } from "../support/links";
import { open } from "./driver";

const keysOf = (link) => Object.fromEntries(new URLSearchParams(link));

test("every link of version 1 opens whole", () => {
  expect(RELEASED).toHaveLength(36);
  for (const [link, counter] of RELEASED) {
    const tab = open(link);
    expect(tab.notice, link).toBeNull();
    if (counter) expect(tab.names("span"), link).toContain(counter);
    // Share writes the link again from the state, so a key that was dropped would be missing there.
    expect(tab.sharedLink).toHaveKeys(keysOf(link));
  }
});

test("each link of the lesson opens as it is written", () => {
  const links = readFileSync("docs/teaching.md", "utf8").match(/(?<=\/#)[^)]+/g);
  expect(links).toHaveLength(16);
  for (const link of links) {
    const tab = open(link);
    expect(tab.link).toHaveKeys(keysOf(link));
    expect(tab.notice, link).toBeNull();
  }
});

test("in a saved copy, a link changes what it names, and what no longer fits is not blamed on it", () => {
  const saved = "k=6&row=9&col=9&step=3&beat=split&view=40,40,8&theme=dark";
  const follow = (link) => open().send({ type: "open", link, saved });
  for (const [link, keys] of [
    ["mode=learn&page=proof", { view: null, theme: "dark" }],
    ["mode=learn&page=billion", { view: null }],
    ["lang=zh", { view: "40,40,8", beat: "split" }],
    ["step=1365", { view: "40,40,8", beat: null }],
    ["k=2", { view: null, theme: null }],
  ]) {
    expect(follow(link).link).toHaveKeys(keys);
    expect(follow(link).notice, link).toBeNull();
  }
  expect(follow("view=x").notice).toContain("view=x");
});

test("a link's camera belongs to the board that the link names", () => {
  const resize = (page, k) =>
    page.send({ type: "board", board: { k, defect: { row: 0, col: 0 } } });
  const solve = open("size=14x14&holes=1.1&mode=solve&placed=5.5d&follow=0");
  resize(solve.click("Watch"), 9).click("Solve");
  const write = open("mode=write&task=example&k=3&view=6.5,6.5,4", { slowWorker: true }).answer();
  resize(write, 2);
  for (const { link } of [solve, write]) {
    const opened = open(link, { slowWorker: true });
    expect([opened.notice, opened.link]).toEqual([null, link]);
  }
});
