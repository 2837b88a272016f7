// A class in Check, once its files have been opened.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { open } from "./driver";

const source = (name) => ({
  file: { name, text: readFileSync(`crate/marking/tests/functions/${name}`, "utf8") },
});
const submission = (name, work) => ({ name, files: [name], report: `${name}.txt`, work });
const SHEETS = { marks: { rows: [] }, passedOver: { rows: [["ada/.git", 2, "hidden"]] } };
const CLASS = {
  submissions: [
    submission("ada", { program: [source("Floor.java")] }),
    submission("bo", { program: [source("bug-base.py")] }),
    submission("cy.rar", { nothing: { only: ["cy.rar"] } }),
  ],
  en: SHEETS,
  zh: SHEETS,
};

/** Node cannot read a file as a worker does, so this stands in for that job. */
function dropped(result = CLASS) {
  const page = open("mode=check", { slowWorker: true });
  page.send({ type: "class", given: [{ path: "lab.zip", file: new Blob() }] });
  return page.send({ type: "answer", answer: { ...page.job, result } });
}

function finish(page) {
  while (page.job) page.answer();
  return page;
}

test("marking can be stopped, and nothing can be saved until every student has a row", () => {
  const page = dropped().answer().click("Stop");
  expect([page.sentence, page.job]).toEqual([
    expect.stringContaining("lab.zip: 1 of 3 marked"),
    null,
  ]);
  expect(page.names()).not.toContain("Save the marks");
  finish(page.click("Watch", "Check", "Go on"));
  expect(page.names()).toContain("Save the marks");
  expect(page.text("summary")).toBe("2 other files were passed over");
});

test("the first wrong row opens by itself, and one that was not tested has no score and no board", () => {
  const page = finish(dropped());
  expect(page.text("[aria-current] th")).toBe("bo");
  expect(page.figure.writing).toHaveLength(2);
  page.click("cy.rar");
  expect(page.text("[aria-current]")).toMatch(/^cy.rarnot testednot testedIt is a .rar archive/);
  expect([page.figure.writing, page.names().includes("Open in Write")]).toEqual(["none", false]);
});

test("the totals count the functions of programs that were not tested", () => {
  const submissions = ["book.py", "bug-base.py", "bug-counter.py"].map((name) =>
    submission(name, { program: [source(name)] }),
  );
  const { sentence } = finish(dropped({ ...CLASS, submissions }));
  expect(sentence).toContain("0 right, 0 wrong, 3 not tested");
  expect(sentence).toContain("the function is right in 1 and wrong in 2.");
});

test("a submission on which the core fails costs only its own row", () => {
  const page = dropped();
  finish(page.send({ type: "answer", answer: { ...page.job, result: new Error("unreachable") } }));
  expect(page.all("tbody tr")).toHaveLength(3);
  expect(page.text("tbody tr:first-child")).toContain("Tromino itself failed on it");
  expect(dropped(new Error("no worker")).sentence).toContain("could not open the class");
});

test("a class is marked again after a reload, and closing it brings back the output", () => {
  const page = open("mode=check").click("Try an example");
  page.send({ type: "class", given: [{ path: "lab.zip", file: new Blob() }] });
  expect(page.click("Close the class").sentence).toContain("Not correct");
  expect(finish(dropped().reload()).all("tbody tr")).toHaveLength(3);
});

test("a file that is neither output nor a class is named for what it is", async () => {
  const page = open("mode=check");
  await page.upload({ "a.rar": "Rar!", "b.pdf": "%PDF", "c.exe": "MZ\0\x03" });
  expect(page.notice).toMatch(/“a.rar” is an archive.*“b.pdf” is a document.*“c.exe” is not text/);
});
