// Write, as a student, a lecturer and a teacher use it.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { blankAt, closingBrace, newLine, tab } from "../../www/modes/write/editing";
import { firstText, LANGUAGES, slipsIn } from "../../www/modes/write/tasks";
import { open } from "./driver";

const EDITOR = "Your code. Press Escape to leave it.";
const PASS = "The function is right on all 340 boards.";
const sample = (name) => readFileSync(`crate/function/tests/functions/${name}`, "utf8");

const textOf = (page) => page.control(EDITOR).value;
const type = (page, text) => page.fill(EDITOR, text).wait(1);
function change(page, from, to) {
  expect(textOf(page)).toContain(from);
  return type(page, textOf(page).replace(from, to));
}
const names = ({ figure }) => figure.names.rows.map(({ at, text }) => `${text}=${at}`).join(" ");
const written = ({ figure }) =>
  figure.writing
    .map((row) =>
      row
        .split("\n")
        .map((label) => label || ".")
        .join(""),
    )
    .join(" ");

test("the textbook's code passes in each language, and is stepped through in both directions", () => {
  for (const code of LANGUAGES) {
    const page = open(`mode=write&task=example&code=${code}`);
    expect(page.sentence).toContain(PASS);
    const pictures = [page.picture()];
    while (written(page) === ".... .... .... ....") pictures.push(page.keys("PageDown").picture());
    expect(page.sentence).toMatch(/^Line \d+ writes 1 on \(1, 1\)/);
    expect(page.text(".marks .lit")).toMatch(/Board\[tr \+ s - 1]\[tc \+ s - 1] = t;?\[1]\[1] = 1/);
    expect(names(page)).toBe("tr=0 tr+s-1=1 tr+s=2");
    for (const picture of pictures.reverse().slice(1))
      expect(page.keys("PageUp").picture()).toBe(picture);
    expect(written(page.keys("End"))).toBe("2233 2113 4155 445.");
    expect(page.sentence).toContain("Check");
  }
});

test("a lecturer swaps two blocks, and then makes t global", () => {
  const page = open("mode=write&task=example");
  const lines = textOf(page).split("\n");
  type(
    page,
    [
      ...lines.slice(0, 12),
      ...lines.slice(18, 24),
      ...lines.slice(12, 18),
      ...lines.slice(24),
    ].join("\n"),
  );
  expect([page.sentence.includes(PASS), written(page)]).toEqual([true, "2244 2114 3155 335."]);
  change(change(page, "int t = tile++, s", "t = tile++; int s"), "int tile", "int t, tile");
  expect(page.sentence).toMatch(/^Line \d+ gives one piece two labels/);
  expect(page.text(".marks .fault")).toContain("Board[");
});

test("blanks are asked for in order, and any expression that works is right", () => {
  const page = open("mode=write");
  expect(page.sentence).toContain("Which square of the top-right quadrant?");
  const empty = page.picture();
  expect(change(page, "___", "s + tr - 1").picture()).not.toBe(empty);
  expect(change(page, "___", "tc").sentence).toMatch(/^Line 16 covers the wrong square/);
  expect(change(page, "[tc]", "[tc + size / 2]").sentence).toContain(
    "Which call covers the top-right quadrant?",
  );
  expect(written(page)).toBe(".... .11. .... ....");
  for (const part of ["tr", "tc + s", "dr", "dc"]) change(page, "___", part);
  expect(page.sentence).toMatch(/^Line 17 hands on the wrong hole/);
  expect(change(page, "s, dr, dc, s);\n  }", "s, tr + s - 1, tc + s, s);\n  }").sentence).toContain(
    "When is the hole in the bottom-left quadrant?",
  );
});

test("a hint comes before each answer, and the answers make the textbook's code", () => {
  for (const code of LANGUAGES) {
    const page = open(`mode=write&code=${code}`);
    for (let line = 0; line < 8; line++) {
      const [question, text] = [page.sentence, textOf(page)];
      expect([page.click("Hint").sentence === question, textOf(page)]).toEqual([false, text]);
      page.click("Show the answer");
    }
    expect([textOf(page), page.sentence.includes(PASS)]).toEqual([
      firstText("example", code),
      true,
    ]);
  }
});

test("a forgotten corner is named with its values once the blanks are filled, and has a hint", () => {
  const page = type(
    open("mode=write"),
    firstText("example", "cpp").replace("1][tc + s] =", "1][s] ="),
  );
  expect(page.sentence).toMatch(/^Line 16 .* In this call, tr = 0 and tc = 2\.$/);
  expect(page.click("Hint", "Show the answer").sentence).toContain("Every blank works");
});

test("a function that is only begun is led on, on the size that the student chose", () => {
  const page = change(open("mode=write&task=own"), "{\n", "{\n  int s = size / 2;\n");
  expect([page.sentence.slice(0, 23), page.all(".marks > div")]).toEqual([
    "Next, cover the centre.",
    [],
  ]);
  expect(change(page, "2;", "2; Board[tr][tc] = 1;").link).toHaveKeys({ k: 1 });
  expect(change(page.click("Larger board"), "= 1;\n  \n", "= 2;\n").link).toHaveKeys({ k: 2 });
});

test("a text that is too long is refused, and the editor keeps its own", () => {
  const page = type(open("mode=write"), "mine");
  page.send({ type: "mode", name: "write", source: "x".repeat(300_000) });
  expect([page.notice, textOf(page)]).toEqual([expect.stringContaining("256 KB"), "mine"]);
});

test("every planted bug does harm, and its line is named only on request", () => {
  for (const code of LANGUAGES) {
    const right = firstText("example", code).split("\n");
    expect(slipsIn(code).length).toBeGreaterThan(20);
    for (const source of slipsIn(code)) {
      const page = open(`mode=write&task=bug&code=${code}`).send({ type: "replace", source });
      expect([page.sentence.slice(0, 24), page.all(".marks > div")], source).toEqual([
        "This function has a bug.",
        [],
      ]);
      const line = source.split("\n").findIndex((text, at) => text !== right[at]) + 1;
      expect(page.click("Show the line").sentence, source).toMatch(
        new RegExp(`[Ll]ine ${line}\\b`),
      );
    }
  }
});

test("a mended bug passes, and Another can be undone", () => {
  const page = type(open("mode=write&task=bug"), firstText("example", "cpp"));
  expect(page.sentence).toContain(PASS);
  expect(page.click("Another").sentence).toContain("This function has a bug.");
  expect(page.click("Undo").sentence).toContain(PASS);
});

test("a pasted program opens its smallest failure, counted as it counts, in either language", () => {
  const page = type(open("mode=write&task=own&k=4"), sample("bug-old-hole.cpp"));
  expect(page.sentence).toContain(
    "Line 26 hands on the wrong hole. The top-right quadrant's hole is (1, 2)",
  );
  expect(page.link).toHaveKeys({ k: 2, row: 1, col: 1, source: null });
  expect(page.text(".skipped")).toContain("void main()");
  expect(page.text(".skipped")).not.toContain("int t = tile++");
  expect(page.all(".start input")[0].placeholder).toBe("ChessBoard(0, 0, row, col, size)");
  expect(page.names(".maps button")[1]).toBe("4 × 4: 12 of 16 defects pass");
  expect(page.clickSquare(2, 1).keys("End").sentence).toContain(
    "This board comes out right, but others do not.",
  );
  expect(page.click("8 × 8: 0 of 64 defects pass").link).toHaveKeys({ k: 3 });
  expect(page.send({ type: "prefer", to: { lang: "zh" } }).sentence).toMatch(
    /^第 26 行传错了特殊方格/,
  );

  const fromOne = type(open("mode=write&task=own"), sample("cases.c"));
  expect(fromOne.keys("Home", "PageDown").sentence).toContain("from (1, 1)");
});

test("a program in another language moves there, unless a text is there already", () => {
  const page = type(open("mode=write&task=own"), sample("loop.py"));
  expect([page.sentence.includes(PASS), page.link]).toEqual([
    true,
    expect.stringContaining("code=python"),
  ]);
  type(page.fill("Programming language", "cpp"), sample("book.py"));
  expect(textOf(page)).toBe(sample("book.py"));
  expect(textOf(page.fill("Programming language", "python"))).toBe(sample("loop.py"));
});

test("while the code cannot be read, the last picture stays", () => {
  const page = open("mode=write&task=example").keys("End");
  const picture = page.picture();
  expect(change(page, "return;", "return；").sentence).toContain("Line 5 has a full-width");
  expect([page.picture(), page.text(".marks .fault")]).toEqual([
    picture,
    "if (size == 1) return；",
  ]);
  expect(change(page, "return；", "while (1);").sentence).toContain("Line 5 was still running");
});

test("each task keeps its text through other tasks, other modes, a reload and a closed tab", () => {
  const page = type(open("mode=write&task=own&code=java"), "mine");
  type(page.fill("Task", "example"), "theirs").click("Watch").reload().click("Write");
  expect(textOf(page)).toBe("theirs");
  expect(textOf(page.reopen("mode=write&task=own&code=java"))).toBe("mine");
  expect(textOf(page.click("Start again").reload())).toBe(firstText("own", "java"));
  expect(textOf(page.click("Undo"))).toBe("mine");
});

test("a shared exercise opens whole, and leaves the reader's own text alone", () => {
  const teacher = change(
    open("mode=write&task=example"),
    "[tr + s][tc + s] = t",
    "[___][___] = t; // 空 <b>",
  );
  const reader = type(open("mode=write&task=example"), "mine").reopen(teacher.sharedLink);
  expect([textOf(reader), reader.sentence, reader.picture()]).toEqual([
    textOf(teacher),
    teacher.sentence,
    teacher.picture(),
  ]);
  expect(reader.sentence).toContain("Which square of the bottom-right quadrant?");
  expect(textOf(change(reader, "___", "tr + s").reload())).toContain("[tr + s][___]");
  expect(textOf(reader.reopen(teacher.sharedLink))).toContain("[tr + s][___]");
  expect(textOf(reader.fill("Task", "example"))).toBe("mine");
  expect(open(teacher.sharedLink.replace(/(source=.{30}).*/, "$1")).notice).toContain("source=");
});

test("a link keeps the place in the run, and Write's board is its own", () => {
  const page = open("k=5&step=9")
    .click("Write")
    .fill("Task", "example")
    .keys("PageDown", "PageDown");
  expect(page.link).toHaveKeys({ k: 2, at: 2 });
  expect(open(page.link).sentence).toBe(page.sentence);
  expect(page.reload().click("Watch").link).toHaveKeys({ k: 5, step: 9 });
  expect(open("mode=write&task=example&k=7").notice).toContain("k=7");
});

test("playback waits at the fault, and a 64 × 64 board plays to its end", () => {
  const page = type(open("mode=write&task=own"), sample("bug-old-hole.cpp"));
  expect(page.keys("Home", " ").wait(60).sentence).toContain("Line 26 hands on");
  const large = open("mode=write&task=example&k=6").fill("Speed", "all").keys(" ").wait(11);
  expect([large.playing, large.figure.pieces.cover.squares.filter(Boolean).length]).toEqual([
    false,
    4095,
  ]);
});

test("Watch, Check and Learn lead to Write", () => {
  for (const code of LANGUAGES) {
    const page = open(`k=3&code=${code}`).click("Open in Write");
    expect([page.sentence.includes(PASS), page.link]).toEqual([
      true,
      expect.stringContaining("task=own"),
    ]);
  }
  const check = open("mode=check");
  const [box] = check.all("textarea");
  check.fill(box.ariaLabel ?? box.getAttribute("aria-label"), sample("bug-base.py"));
  expect(check.sentence).toContain("This looks like a program");
  expect(check.click("Open in Write").sentence).toContain("line 12");
  expect(open("mode=learn&page=beyond").click("Write the function").link).toHaveKeys({
    mode: "write",
  });
});

test("Learn names the rows and squares of the sub-board that is moved", () => {
  const page = open("mode=learn&page=coordinates");
  expect(names(page)).toBe("tr=4 tr+s-1=5 tr+s=6");
  expect(names(page.click("2 × 2").clickSquare(4, 8))).toBe("tr=2 tr+s-1=2 tr+s=3");
  expect(page.text(".coordinates")).toContain("B [tr+s-1][tc+s] = [2][7]");
  expect(names(page.keys("ArrowDown"))).toBe("tr=4 tr+s-1=4 tr+s=5");
});

test("the editor indents, and Tab always has a way out", () => {
  const at = (from, to = from) => ({ from, to });
  const text = "f() {\n  if (___) {\n    ";
  expect(newLine(text, at(18)).typed).toBe("\n    ");
  expect(closingBrace(text, at(23))).toEqual({ from: 21, to: 23, typed: "}" });
  expect([blankAt(text, at(13)), blankAt(text, at(16))]).toEqual([at(12, 15), null]);
  expect(tab(text, at(3), false)).toEqual(at(12, 15));
  expect([tab(text.slice(0, 21), at(21), false).typed, tab(text, at(23), false)]).toEqual([
    "  ",
    null,
  ]);
  expect(tab(text, at(7, 22), true)).toEqual({ from: 6, to: 22, typed: "if (___) {\n " });
});
