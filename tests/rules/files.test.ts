// Write's files: no paste, drop, link, tab or release loses a character of one.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openFiles } from "../../www/modes/write/disk";
import { diskName } from "../../www/modes/write/files";
import { fileOf } from "../../www/modes/write/state";
import { firstText } from "../../www/modes/write/tasks";
import { seeded } from "../support/reference";
import { open } from "./driver";
import { SharedStorage } from "./storage";
import { change, paste, sample, textOf, type } from "./writing";

const CPP = sample("bug-old-hole.cpp");
const PYTHON = sample("book.py");
const EXERCISE = "void f() { a[___][___] = 1; }";

const nameOf = (page) => page.control("File").title;
const banner = (page) => page.text(".banner p");
const ownFiles = (page) => page.names('optgroup[label="Your files"] option');
const choose = (page, name) =>
  page.fill("File", page.all("option").find((it) => it.textContent.startsWith(name)).value);
const drop = (page, contents) =>
  openFiles(
    Object.entries(contents).map(([name, content]) => new File([content], name)),
    (action) => page.send(action),
  );
const linkTo = (source) => type(open("mode=write&task=example"), source).sharedLink;

test("each task keeps its text through other files, other modes, a reload and a closed tab", () => {
  const page = type(open("mode=write&task=own&code=java"), "mine");
  type(choose(page, "The textbook's code · C++"), "theirs").click("Watch").reload().click("Write");
  expect(textOf(page)).toBe("theirs");
  expect(page.names("option")).toContain("Your own code · Java, edited");
  expect(textOf(page.reopen("mode=write&task=own&code=java"))).toBe("mine");
  expect(textOf(page.click("Start again"))).toBe(firstText("own", "java"));
});

test("a program takes the bare signature's place, and one in another language gets its own file", () => {
  const page = paste(open("mode=write&task=own"), CPP);
  expect([nameOf(page), textOf(page)]).toEqual(["Your own code · C++", CPP]);
  expect([nameOf(paste(page, PYTHON)), textOf(page)]).toEqual(["Pasted code · Python", PYTHON]);
  expect([nameOf(paste(page, CPP)), textOf(page)]).toEqual(["Pasted code · C++", CPP]);
  expect(textOf(choose(page, "Your own code · C++"))).toBe(CPP);
  expect(textOf(choose(page, "Pasted code · Python"))).toBe(PYTHON);
});

test("a helper, a block or a whole function goes in at the caret", () => {
  const example = firstText("example", "cpp");
  for (const pasted of [
    "int half(int n) { return n / 2; }",
    "int power(int k) { return k ? 2 * power(k - 1) : 1; }",
    example.split("\n").slice(6, 18).join("\n"),
    "int main() {\n  int n = 4;\n  ChessBoard(0, 0, 1, 1, n);\n\n  return 0;\n}\n",
  ]) {
    for (const task of ["example", "own"]) {
      const page = paste(open(`mode=write&task=${task}`), pasted);
      expect(textOf(page)).toBe(firstText(task, "cpp") + pasted);
    }
  }
  expect(textOf(paste(type(open("mode=write&task=own&code=java"), "// "), example))).toBe(
    `// ${example}`,
  );
});

test("a whole program that is pasted into an exercise leaves it as it was", () => {
  const page = paste(open("mode=write"), CPP);
  expect([nameOf(page), textOf(page)]).toEqual(["Pasted code · C++", CPP]);
  expect(textOf(choose(page, "Fill in the blanks · C++"))).toBe(firstText("blanks", "cpp"));
});

test("work on a teacher's link is found by its address, by the link and in the list", () => {
  const link = linkTo(EXERCISE);
  const page = change(open(link), "___", "tr");
  const [address, work] = [page.link, textOf(page)];
  expect(textOf(page.reopen(address))).toBe(work);
  expect(textOf(page.reopen(link))).toBe(work);
  expect(ownFiles(page.reopen("").click("Write"))).toEqual(["Opened code · C++, edited"]);
  expect(textOf(choose(page, "Opened code"))).toBe(work);
});

test("an address or a link whose code is missing never shows the answer", () => {
  const link = linkTo(EXERCISE);
  for (const [address, notice] of [
    [open(link).link, "not in this browser"],
    [`${open(link).link}&task=example`, "not in this browser"],
    [link.slice(0, -9), "source="],
    ["mode=write&task=example&file=constructor", "file="],
  ]) {
    const page = open(address);
    expect([textOf(page), page.notice]).toEqual([
      firstText("blanks", "cpp"),
      expect.stringContaining(notice),
    ]);
  }
});

test("a second class starts afresh, and the first class's answers stay in the list", () => {
  for (const [link, copy] of [
    ["mode=write", "Fill in the blanks · C++ (2)"],
    [linkTo(EXERCISE), "Opened code · C++ (2)"],
  ]) {
    const page = open(link);
    const fresh = textOf(page);
    const answers = textOf(change(page, "___", "tr"));
    expect([banner(page), banner(page.reload())]).toEqual(["", ""]);
    expect(textOf(page.reopen(link).click("Set it aside and start afresh"))).toBe(fresh);
    expect(banner(page)).toContain(copy);
    expect([banner(page.reopen(link)), textOf(page)]).toEqual(["", fresh]);
    expect(textOf(choose(page, copy))).toBe(answers);
  }
});

test("the longest text makes a link that opens, however badly it compresses", () => {
  const { below } = seeded(3);
  for (const [least, range] of [
    [0x4e00, 0x5200],
    [1, 8],
  ]) {
    const letters = Array.from({ length: 256 * 1024 }, () => least + below(range));
    const source = letters.map((code) => String.fromCharCode(code)).join("");
    const page = open(linkTo(source));
    expect([page.notice, textOf(page) === source]).toEqual([null, true]);
    expect(page.sharedLink.length).toBeLessThan(2 ** 20);
  }
});

test("every dropped file is listed by its name, and none hides the edits to another", async () => {
  const page = open("mode=write");
  await drop(page, { "b.cpp": CPP.replaceAll("\n", "\r\n"), "a.py": PYTHON, "实验 1&2.txt": CPP });
  expect([nameOf(page), textOf(page), banner(page)]).toEqual([
    "b.cpp",
    CPP,
    expect.stringContaining("3 files"),
  ]);
  type(page, "edited");
  await drop(page, { "b.cpp": CPP, "a.py": PYTHON });
  expect(ownFiles(page.reopen("mode=write"))).toEqual([
    "a.py",
    "b.cpp",
    "b.cpp (2)",
    "实验 1&2.txt",
  ]);
  expect(textOf(choose(page, "b.cpp"))).toBe("edited");
  expect(nameOf(open(choose(page, "实验").sharedLink))).toBe("实验 1&2.txt");
});

test("a file that is no source is named, and leaves the editor alone", async () => {
  const page = type(open("mode=write"), "mine");
  const zip = "PK\x03\x04\x14\0\0\0";
  await drop(page, { "a.zip": zip, "b.docx": zip, "c.exe": "MZ\0", "d.c": "x".repeat(300_000) });
  expect([textOf(page), ownFiles(page)]).toEqual(["mine", []]);
  expect(page.notice).toMatch(
    /“a.zip” is an archive.* “b.docx” is a document.* “c.exe” is not text.* “d.c” .* 256 KB/,
  );
});

test("a file in GBK is said to be no UTF-8, and is read again, even after a reload", async () => {
  const page = open("mode=write");
  const example = firstText("example", "cpp");
  const gbk = Buffer.concat([
    Buffer.from("// "),
    Buffer.from("c6e5c5cc0a", "hex"),
    Buffer.from(example),
  ]);
  await drop(page, { "lab.cpp": gbk });
  expect([banner(page), page.sentence]).toEqual([
    expect.stringContaining("not UTF-8"),
    expect.stringContaining("right on all 340"),
  ]);
  expect(textOf(page.reload().click("Big5", "GBK"))).toBe(`// 棋盘\n${example}`);
  const typed = textOf(change(page, "棋盘", "我的棋盘"));
  expect(nameOf(page.click("GBK"))).toBe("lab.cpp (2)");
  expect(banner(page.click("Dismiss"))).toBe("");
  expect(textOf(choose(page, "lab.cpp"))).toBe(typed);
});

test("names that cannot be decoded get no verdict until the encoding is chosen", async () => {
  const page = open("mode=write");
  const [before, ...rest] = firstText("example", "cpp").split("Board[");
  const named = rest.flatMap((part) => [Buffer.from("c6e5c5cc5b", "hex"), Buffer.from(part)]);
  await drop(page, { "lab.cpp": Buffer.concat([Buffer.from(before), ...named]) });
  expect(page.sentence).toContain("Line 1 does not compile. The file is not UTF-8");
  expect(page.click("GBK").sentence).toContain("right on all 340");
});

test("a file is saved under its own name, or that of its class", async () => {
  const page = open("mode=write&code=java");
  const name = () => diskName(fileOf(page.state.own));
  expect(name()).toBe("Cover.java");
  expect(paste(page, PYTHON) && name()).toBe("tromino.py");
  await drop(page, { "lab2.c": CPP });
  expect(name()).toBe("lab2.c");
});

test("a removed file goes from every tab, and either can put it back", () => {
  const page = paste(open("mode=write"), CPP);
  const other = open(page.link, { storage: page.storage });
  expect([ownFiles(page.click("Remove from the list")), ownFiles(other.hear())]).toEqual([[], []]);
  expect(textOf(other.click("Put it back"))).toBe(CPP);
  expect(ownFiles(page.hear())).toEqual(["Pasted code · C++"]);
  other.click("Watch");
  choose(page, "Pasted").click("Remove from the list");
  expect(nameOf(other.reload().click("Write"))).toBe("Fill in the blanks · C++");
});

test("with storage full, the text on screen outlasts a reload and another tab's change", () => {
  const page = open("mode=write");
  const other = open("mode=write", { storage: page.storage });
  page.storage.isFull = true;
  expect(banner(type(page, "mine"))).toContain("will not store");
  expect(textOf(page.reload())).toBe("mine");
  page.storage.isFull = false;
  type(other, "theirs");
  expect([textOf(page.hear()), banner(page)]).toEqual([
    "mine",
    "Another tab has changed this file too, so your text is now “Fill in the blanks · C++ (2)”.",
  ]);
  expect(textOf(other.hear())).toBe("theirs");
  expect(textOf(open(page.link, { storage: page.storage }))).toBe("mine");
});

test("a tab that has not yet heard of a change does not write over it", () => {
  const page = open("mode=write");
  const other = type(open("mode=write", { storage: page.storage }), "theirs");
  type(page, "mine");
  expect([textOf(page), textOf(other.hear())]).toEqual(["mine", "theirs"]);
  expect(textOf(choose(other, "Fill in the blanks · C++ (2)"))).toBe("mine");
});

test("a value of a later version is never overwritten, and a damaged one does no harm", () => {
  const later = JSON.stringify({ version: 9, value: { write: { "own-cpp": "later" } } });
  const storage = new SharedStorage({
    "tromino.code": later,
    "tromino.write.blanks-cpp": later,
    "tromino.write.own-cpp": JSON.stringify({ version: 3, value: { source: 7 } }),
    "tromino.write.bug-cpp": "{",
  });
  const page = type(open("mode=write", { storage }), "mine");
  expect(banner(page)).toContain("will not store");
  expect(["code", "write.blanks-cpp"].map((key) => storage.getItem(`tromino.${key}`))).toEqual([
    later,
    later,
  ]);
  for (const link of ["mode=write&task=own", "mode=write&task=bug"])
    expect(textOf(type(page.reopen(link), "mine").reopen(link))).toBe("mine");
});

const RELEASED = JSON.parse(readFileSync("tests/support/storage-v2.json", "utf8"));
const OLD = JSON.parse(RELEASED.localStorage["tromino.code"]);

test("all that storage version 2 held opens whole, even with storage full", () => {
  for (const isFull of [false, true]) {
    const storage = Object.assign(new SharedStorage(RELEASED.localStorage), { isFull });
    const page = open("", { storage });
    for (const id of ["blanks-cpp", "bug-cpp", "bug-java", "own-python"]) {
      const { source, start } = OLD.value.write[id];
      const file = fileOf(page.reopen(`mode=write&task=${id.replace("-", "&code=")}`).state.own);
      expect(file, id).toMatchObject({ source, start });
    }
    expect(banner(page.reopen("mode=write&task=bug"))).toBe("");
    expect(ownFiles(page)).toHaveLength(2);
    expect(textOf(page.reopen(RELEASED.links[0]))).toBe(
      "void first() { a[1][___] = 1; } // 第一题",
    );
    expect(textOf(page.click("Start again"))).toContain("a[___][___]");
    page.resume(JSON.parse(RELEASED.sessionStorage["tromino.work"]).value);
    expect(textOf(choose(page, "Pasted code"))).toBe("void second() { b[7][7] = 2; }");
    expect(storage.getItem("tromino.code")).toBe(RELEASED.localStorage["tromino.code"]);
  }
});

test("version 2 is taken over once, and again where an older copy of the page changes it", () => {
  const storage = new SharedStorage(RELEASED.localStorage);
  const page = open(RELEASED.links[0], { storage }).click("Remove from the list");
  expect(ownFiles(page.reopen("mode=write"))).toHaveLength(1);
  expect(textOf(type(page, "newer").reopen("mode=write"))).toBe("newer");
  const changed = structuredClone(OLD);
  changed.value.write["blanks-cpp"].source = "in the older copy";
  storage.setItem("tromino.code", JSON.stringify(changed));
  expect(textOf(page.reopen("mode=write"))).toBe("newer");
  expect(textOf(choose(page, "Fill in the blanks · C++ (2)"))).toBe("in the older copy");
});
