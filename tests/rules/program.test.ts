// A whole program in Write: its input, its output and a judge's format.

import { expect, test } from "vitest";
import { wordsOf } from "../../www/model/words";
import { record } from "../../www/modes/write/Record";
import { open } from "./driver";
import { change, sample, type } from "./writing";

const PROGRAM = sample("search.cpp").replace(
  '%d ", room[i][j])',
  '%d ", room[i][j] < 0 ? 0 : room[i][j])',
);

const written = (source = PROGRAM) => type(open("mode=write&task=own"), source);
const input = (page) => page.all(".console textarea")[0].value;
const output = (page) => page.all(".console pre")[0].textContent;
const typeInput = (page, text) => page.send({ type: "input", text }).wait(1);

test("a program gets the board on screen as its input, and its output fills as the run plays", () => {
  const page = written();
  expect(page.sentence).toContain("The program is right on all 340 boards.");
  expect([input(page.clickSquare(1, 2)), output(page)]).toEqual([
    "2 0 1",
    "2 0 3 3 \n2 2 1 3 \n4 1 1 5 \n4 4 5 5 \n",
  ]);
  expect([output(page.keys("PageUp")), page.sentence]).toEqual([
    "2 0 3 3 \n2 2 1 3 \n4 1 1 5 \n",
    "Line 28 prints.",
  ]);
  expect(output(page.keys("Home"))).toBe("");
  expect(open("mode=write&task=example").all(".console")).toEqual([]);
});

test("typed input moves the board, and is kept until a square is chosen", () => {
  const page = typeInput(written(), "3 7 0");
  expect(page.link).toHaveKeys({ k: 3, row: 8, col: 1 });
  expect(input(page.fill("File", "example-cpp").reload().fill("File", "own-cpp"))).toBe("3 7 0");
  expect(typeInput(page, "3 seven").sentence).toMatch(/^Line 26 crashes/);
  expect(input(page.clickSquare(1, 1))).toBe("3 0 0");
});

test("a judge's format fixes the input, and says where the output first differs", () => {
  const page = written(PROGRAM.replace("&c);", "&c); r--, c--;")).clickSquare(1, 2);
  const status = () => page.text(".console [role=status]");
  page.fill("The judge's format", "timus");
  expect([input(page), status()]).toEqual(["2\n1 2", "✓ It matches the judge's answer"]);
  page.fill("The judge's format", "row-scan");
  expect([status(), page.text(".console mark")]).toEqual([
    "Line 1 should be “1 0 2 2”",
    expect.stringContaining("2 0 3 3"),
  ]);
  expect(page.fill("The judge's format", "textbook").sentence).toContain("reads other input");
});

test("a slip in main is named, and nothing of an earlier program stays", () => {
  const page = change(written(), "0, 1 << k)", "0, 2 ^ k)");
  expect(page.sentence).toMatch(/^Line 27 starts the function on the wrong board/);
  type(page, "#include <stdio.h>\nint main() {\n  int a = ;\n}");
  expect([page.sentence.slice(0, 24), output(page), page.figure.writing ?? []]).toEqual([
    "Line 3 does not compile.",
    "",
    expect.not.arrayContaining([expect.stringMatching(/\d/)]),
  ]);
});

test("the lab record counts the calls that this code makes", () => {
  expect(written().state.own.study.calls).toEqual([1, 5, 21, 85, 341, 1365]);
  const small = written(sample("book.cpp"));
  expect(small.state.own.study.calls).toEqual([5, 21, 85, 341, null, null]);
  const blanks = open("mode=write");
  expect(record(blanks.state, wordsOf({ lang: "en", base: 0 }))).toBeNull();
});
