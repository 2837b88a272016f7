import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { unbroken } from "../../www/locales/numbers";
import { isWholeOutput, typed } from "../../www/modes/check/sources";
import { printed, without } from "../support/reference";
import { open } from "./driver";

const BOX = "Your program's output";
const checking = (text) => open("mode=check").fill(BOX, text);

/** By the command's exit status. */
const HEADLINES = ["^Correct", "^Not correct", "cannot be read"];

describe.each([
  "crate/cli/tests/boards",
  "crate/cli/tests/boards/more",
  "crate/cli/tests/boards/console",
])("%s", (folder) => {
  test("every file gets its verdict", async () => {
    const samples = readFileSync(`${folder}/expected.tsv`, "utf8").trim().split("\n").slice(1);
    expect(samples.length).toBeGreaterThan(9);
    const tab = open("mode=check");
    for (const [file, status] of samples.map((line) => line.split("\t"))) {
      await tab.upload({ [file]: readFileSync(`${folder}/${file}`) });
      expect(tab.names("span")).toContain(file);
      expect(tab.sentence, file).toMatch(new RegExp(HEADLINES[status]));
    }
  });
});

test("snapshots are noted, and only the last board is judged", () => {
  const tab = checking("0 0\n0 0\n\n1 1\n1 0\n");
  expect(tab.sentence).toMatch(/^Correct, after 1 snapshot\./);
});

test("a guessed defect is not drawn or stated, and a click names the real one", () => {
  const tab = checking(readFileSync("crate/cli/tests/boards/console/two-zeros.txt", "utf8"));
  expect(tab.sentence).toMatch(/If the defect is at .* Click the real defect/);
  expect(tab.figure.defects).toEqual([]);
  tab.clickSquare(1, 1).clickSquare(6, 2).reload();
  expect(tab.figure.defects).toEqual([{ row: 5, col: 1 }]);
  expect(tab.sentence).toContain("its hole is at row 6, column 2");
});

test("the checker's sentences follow the language and the way of counting", () => {
  const tab = checking("2 X 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 9");
  expect(tab.text()).toContain("defect at row 1, column 2");
  tab.send({ type: "prefer", to: { lang: "zh", base: 0 } });
  expect(tab.text()).toContain("特殊方格在第 0 行第 1 列");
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
  expect(list.options[list.selectedIndex].textContent).toBe("Board 301: wrong, in **b**.txt");
});

test("a classic bug is named", () => {
  const onlyLarge = (_, number) => ([1, 2, 7, 12, 17].includes(number) ? number : 0);
  expect(checking(printed(3, 2, 3, onlyLarge)).sentence).toContain("the recursion stops at 2 × 2");
});

test("a paste that could be a whole output is told from one that mends a row", () => {
  const flat = printed(2, 1, 1).replaceAll("\n", " ");
  for (const text of ["[[0, 1], [1, 1]]\n", "{{0,1},{1,1}}", "0 1\r\n1 1", flat])
    expect(isWholeOutput(text), text).toBe(true);
  for (const text of ["7", "2 2 3 3\n", "[2, 2, 3, 3]", ""])
    expect(isWholeOutput(text), text).toBe(false);
});

test("after a paste, the first wrong board opens", () => {
  const output = (wrong) =>
    [1, 2, 3, 4].map((row) => printed(3, row, 1, without(row === wrong ? 9 : 0))).join("\n");
  const tab = checking(output(2)).send(typed(output(4), true));
  expect(tab.sentence).toContain("Not correct: 1 of 4 boards. Board 4.");
});

test("labels that are not UTF-8 get no verdict until their encoding is chosen", async () => {
  const gbk = { c: "\xba\xec", b: "\xc0\xb6", d: "\xc2\xcc", "*": "*" };
  const rows = ["c*bb", "ccdb", "cddd", "ccdd"].map((row) =>
    [...row].map((it) => gbk[it]).join(" "),
  );
  const tab = open("mode=check");
  await tab.upload({ "board.txt": Buffer.from(rows.join("\n"), "latin1") });
  expect(tab.sentence).toContain("not in UTF-8");
  expect(tab.click("GBK").sentence).toMatch(/^Correct/);
});

test("a notice about a file goes when new output comes", () => {
  const tab = open("mode=check").send({ type: "visit", to: { notice: () => "Is it a folder?" } });
  expect(tab.click("Try an example").notice).toBeNull();
});

test("a square or a size in a sentence cannot break across lines", () => {
  expect(unbroken("at (3, 15) on 8 × 8")).toBe("at (3,\u00A015) on 8\u00A0×\u00A08");
});
