import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { printed, without } from "../support/reference";
import { open } from "./driver";

const BOX = "Your program's output";
const checking = (text) => open("mode=check").fill(BOX, text);

/** By the command's exit status. */
const HEADLINES = ["^Correct", "^Not correct", "cannot be read"];

describe.each(["crate/cli/tests/boards", "crate/cli/tests/boards/more"])("%s", (folder) => {
  test("every file gets its verdict", async () => {
    const samples = readFileSync(`${folder}/expected.tsv`, "utf8").trim().split("\n").slice(1);
    expect(samples.length).toBeGreaterThan(30);
    const tab = open("mode=check");
    for (const [file, status] of samples.map((line) => line.split("\t"))) {
      await tab.upload({ [file]: readFileSync(`${folder}/${file}`) });
      expect(tab.names("span")).toContain(file);
      const headlines = status.split(" or ").map((it) => HEADLINES[it]);
      expect(tab.sentence, file).toMatch(new RegExp(headlines.join("|")));
    }
  });
});

test("snapshots are noted, and only the last board is judged", () => {
  const tab = checking("0 0\n0 0\n\n1 1\n1 0\n");
  expect(tab.sentence).toMatch(/^Correct/);
  expect(tab.text()).toContain("It follows a snapshot of the run");
});

test("the headline speaks for every board, and the chosen one stays while the text is edited", () => {
  const boards = [1, 2, 3, 4, 5].map((row) => printed(3, row, 1, without(row === 3 ? 9 : 0)));
  const tab = checking(boards.join("\n"));
  expect(tab.sentence).toContain("Not correct: 1 of 5 boards. Board 3.");
  tab.fill("Board", "3");
  for (const letter of "\nbye") tab.fill(BOX, tab.control(BOX).value + letter);
  expect(tab.sentence).toContain("Not correct: 1 of 5 boards. Board 4.");
  expect(tab.click("Clear").control(BOX).value).toBe("");
  expect(tab.sentence).toContain("Paste your program's output");
});

test("a wrong board after hundreds of right ones is found, in any of several files", async () => {
  const tab = open("mode=check");
  const good = `${printed(2, 1, 1)}\n`;
  await tab.upload({ "a.txt": good, "**b**.txt": good.repeat(300) + printed(2, 1, 1, without(5)) });
  expect(tab.sentence).toContain("Not correct: 1 of 302 boards");
  const list = tab.control("Board");
  expect(list.options[list.selectedIndex].textContent).toBe("**b**.txt, board 301: wrong");
});

test("a classic bug is named", () => {
  const onlyLarge = (_, number) => ([1, 2, 7, 12, 17].includes(number) ? number : 0);
  expect(checking(printed(3, 2, 3, onlyLarge)).sentence).toContain("The recursion stops at 2 × 2");
});
