// Write, as a student, a lecturer and a teacher use it.

import { expect, test } from "vitest";
import { LANGUAGES } from "../../www/modes/write/language";
import { marksOf } from "../../www/modes/write/marks";
import { firstText } from "../../www/modes/write/tasks";
import { open } from "./driver";
import { change, sample, textOf, type } from "./writing";

const PASS = "The function is right on all 340 boards.";

const marks = (page) => marksOf(page.state);
/** The text of the lines with a look, each followed by its values. */
const marked = (page, wanted) =>
  marks(page)
    .filter(({ look }) => look === wanted)
    .map(({ line, note = "" }) => textOf(page).split("\n")[line - 1].trim() + note)
    .join();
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
    expect(marked(page, "lit")).toMatch(/Board\[tr \+ s - 1]\[tc \+ s - 1] = t;?\[1]\[1] = 1/);
    expect(names(page)).toBe("tr=0 tr+s-1=1 tr+s=2");
    for (const picture of pictures.reverse().slice(1))
      expect(page.keys("PageUp").picture()).toBe(picture);
    expect(written(page.keys("End"))).toBe("2233 2113 4155 445.");
    expect(page.sentence).toContain("whole program");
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
  expect(page.sentence).toMatch(/^Line 6 changed t .* Line \d+ gives one piece two labels/);
  expect([marked(page, "fault"), marked(page, "suspect")]).toEqual([
    expect.stringContaining("t = tile++"),
    expect.stringContaining("Board["),
  ]);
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

test("a wrong test in a blank is blamed, and not the right line below it", () => {
  const solved = firstText("example", "cpp");
  const blanks = firstText("blanks", "cpp").split("\n");
  const slipped = solved.replace("dr >= tr + s && dc < tc", "dr > tr + s && dc < tc").split("\n");
  for (const filled of [slipped.length, 24]) {
    const page = type(
      open("mode=write"),
      [...slipped.slice(0, filled), ...blanks.slice(filled)].join("\n"),
    );
    expect(page.sentence).toMatch(/^Line 19 /);
    expect(page.click("Hint").sentence).toContain("Compare dr with one");
  }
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
  expect([page.sentence.slice(0, 23), marks(page)]).toEqual(["Next, cover the centre.", []]);
  expect(change(page, "2;", "2; Board[tr][tc] = 1;").link).toHaveKeys({ k: 1 });
  expect(change(page.click("Larger board"), "= 1;\n  \n", "= 2;\n").link).toHaveKeys({ k: 2 });
});

test("a text that is too long is refused, and the editor keeps its own", () => {
  const page = type(open("mode=write"), "mine");
  page.send({ type: "mode", name: "write", file: { source: "x".repeat(300_000), name: null } });
  expect([page.notice, textOf(page)]).toEqual([expect.stringContaining("256 KB"), "mine"]);
});

test("a mended bug passes, and Another plants a new one", () => {
  const page = type(open("mode=write&task=bug"), firstText("example", "cpp"));
  expect(page.sentence).toContain(PASS);
  expect(page.click("Another").sentence).toContain("This function has a bug.");
});

test("a pasted program opens its smallest failure, counted as it counts, in either language", () => {
  const page = type(open("mode=write&task=own&k=4"), sample("bug-old-hole.cpp"));
  expect(page.sentence).toContain(
    "Line 26 hands on the wrong hole. The top-right quadrant's hole is (1, 2)",
  );
  expect(page.link).toHaveKeys({ k: 2, row: 1, col: 1, source: null });
  expect(page.names(".maps button")[1]).toBe("4 × 4: 12 of 16 defects pass");
  expect(page.clickSquare(2, 1).keys("End").sentence).toContain(
    "This board comes out right, but others do not.",
  );
  expect(page.click("8 × 8: 0 of 64 defects pass").link).toHaveKeys({ k: 3 });
  expect(page.send({ type: "prefer", to: { lang: "zh" } }).sentence).toMatch(
    /^第 26 行传错了特殊方格/,
  );

  const fromOne = type(open("mode=write&task=own"), sample("cases.c"));
  expect(fromOne.send({ type: "run-to", line: 19 }).sentence).toContain("from (1, 1)");
});

test("in Present, the lecturer's board comes back after a block is cut, ready to step", () => {
  const page = open("mode=write&task=example&k=3&row=6&col=3");
  page.send({ type: "visit", to: { presenting: true } });
  const lines = textOf(page).split("\n");
  const block = lines.splice(12, 6);
  expect(type(page, lines.join("\n")).link).toHaveKeys({ k: 1 });
  lines.splice(18, 0, ...block);
  expect(type(page.reload(), lines.join("\n")).link).toHaveKeys({ k: 3, row: 6, col: 3 });
  page.send({ type: "visit", to: { presenting: true } });
  expect(change(page, "1;", "1; ").link).toHaveKeys({ k: 3, row: 6, col: 3, at: 0 });
  expect(page.keys("PageDown").sentence).toContain("The test on line 5 is false.");
});

test("a click beside a line runs to its next turn, and then round to its first", () => {
  const page = open("mode=write&task=example&k=1&row=1&col=1");
  const runTo = (line) => page.send({ type: "run-to", line }).sentence;
  expect(runTo(22)).toMatch(/^Line 22 writes 1 on \(1, 0\)/);
  expect(runTo(16)).toMatch(/^Line 16 writes 1 on \(0, 1\)/);
  expect(runTo(5)).toContain("This call is on 1 × 1, from (0, 1).");
  expect(runTo(5)).toContain("This call is on 1 × 1, from (1, 0).");
  expect(runTo(3)).toContain("This call is on 1 × 1, from (1, 0).");
});

test("while the code cannot be read, the last picture stays", () => {
  const page = open("mode=write&task=example").keys("End");
  const picture = page.picture();
  expect(change(page, "return;", "return；").sentence).toContain("Line 5 does not compile. “；”");
  expect([page.picture(), marked(page, "fault")]).toEqual([picture, "if (size == 1) return；"]);
  expect(change(page, "return；", "while (1);").sentence).toContain("Line 5 was still running");
});

test("a link names no step of a run that its text no longer gives", () => {
  const page = change(open("mode=write&task=example").keys("End"), "return;", "return；");
  expect(page.link).toHaveKeys({ at: null });
  expect(open(page.link, { storage: page.storage }).link).toBe(page.link);
  expect(page.sharedLink).toHaveKeys({ at: null });
  expect(change(page, "return；", "return;").link).toHaveKeys({ at: page.state.own.at });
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
  expect(textOf(reader.fill("File", "example-cpp"))).toBe("mine");
  expect(open(teacher.sharedLink.replace(/(source=.{30}).*/, "$1")).notice).toContain("source=");
});

test("a link keeps the place in the run, and Write's board is its own", () => {
  const page = open("k=5&step=9")
    .click("Write")
    .fill("File", "example-cpp")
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
    expect([page.sentence.includes("The program is right"), page.control("File").title]).toEqual([
      true,
      expect.stringMatching(/^(tromino|Main)\.\w+/),
    ]);
  }
  const check = open("mode=check");
  const [box] = check.all("textarea");
  check.fill(box.ariaLabel ?? box.getAttribute("aria-label"), sample("bug-base.py"));
  expect(check.sentence).toContain("This looks like a program");
  expect(check.click("Open in Write").sentence).toContain("Line 12");
  expect(open("mode=learn&page=beyond").click("Write the function").link).toHaveKeys({
    mode: "write",
  });
});

test("Learn names the rows and squares of the sub-board that is moved", () => {
  const page = open("mode=learn&page=coordinates").click("Show the answer");
  expect(names(page)).toBe("tr=4 tr+s-1=5 tr+s=6");
  expect(names(page.click("2 × 2").clickSquare(4, 8))).toBe("tr=2 tr+s-1=2 tr+s=3");
  expect(page.text(".coordinates")).toContain("B [tr+s-1][tc+s] = [2][7]");
  expect(names(page.keys("ArrowDown"))).toBe("tr=4 tr+s-1=4 tr+s=5");
});
