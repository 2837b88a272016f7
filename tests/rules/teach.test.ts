// The code, the stack, the tree and the proof.

import { expect, test } from "vitest";
import { liveMoment } from "../../www/modes/watch/moment";
import { open } from "./driver";

const LISTING = "[aria-label=Listing]";
const lit = (tab) => tab.all(`${LISTING} [aria-current]`).map((line) => line.textContent);
const stack = (tab) =>
  tab.all("tbody tr").map((row) =>
    [...row.children]
      .map((cell) => cell.textContent)
      .join(" ")
      .replace(/\s+/g, " "),
  );

test("line by line stops on each call and each return, and every stop has a link", () => {
  const tab = open("k=4&row=4&col=6&step=44").click("Line by line");
  const smallest = ["top-left", "top-right", "bottom-left", "bottom-right"].flatMap((name) => [
    [46, `tile(${name}`, `Next comes the ${name}`, 4],
    [46, "if board is 1 × 1", "base case", 5],
  ]);
  for (const [step, line, said, depth] of [
    [44, "tile(top-left", "The 8 × 8 board waits", 2],
    [44, "tile(board", "Enter the top-left 4 × 4 board. It has exactly one hole, at (12, 4)", 3],
    [44, "split board into", "Only the bottom-right quadrant has a hole", 3],
    [45, "cover the 3 centre", "Four 2 × 2 boards: the same problem, only smaller", 3],
    [45, "tile(top-left", "The 4 × 4 board waits", 3],
    [45, "tile(board", "Enter the top-left 2 × 2", 4],
    [45, "split board into", "Where does", 4],
    [46, "cover the 3 centre", "base case", 4],
    ...smallest,
    [46, /^ {2}return$/, "This 2 × 2 board is covered", 4],
    [46, "tile(top-right", "The 4 × 4 board waits", 3],
  ]) {
    tab.click("Next");
    expect(tab.text()).toContain(`Piece ${step} of 85`);
    expect(lit(tab)[0]).toMatch(line);
    expect(tab.sentence).toContain(said);
    expect(stack(tab)).toHaveLength(depth);
    const again = open(tab.link);
    expect([lit(again), again.picture()], tab.link).toEqual([lit(tab), tab.picture()]);
  }
  expect(stack(tab)).toEqual([
    "whole board 16 × 16 hole (4, 6)",
    "bottom-left 8 × 8 hole (9, 8)",
    "top-left 4 × 4 hole (12, 4)",
  ]);
});

test("the debugger finishes a sub-board and returns to its caller", () => {
  const tab = open("k=4&row=4&col=6&step=45").click("Finish this sub-board");
  expect(tab.link).toHaveKeys({ step: 49, call: 3 });
  expect(tab.sentence).toContain("This 4 × 4 board is covered");
  tab.click("Return to the caller");
  expect(tab.sentence).toContain("Next comes the top-right quadrant. The 8 × 8 board waits");
  expect(lit(tab)).toEqual([expect.stringContaining("tile(top-right")]);
  expect(tab.click("Return to the caller").link).toHaveKeys({ step: 64, call: 1 });
  expect(stack(tab)).toHaveLength(1);
  expect(tab.click("Next", "Finish this sub-board").link).toHaveKeys({ step: 85, call: 2 });
  expect(tab.sentence).toContain("returns to the 16 × 16 board");
  expect(tab.click("Return to the caller").sentence).toContain("the very first call returns");
});

test.each([
  ["step=45", "top-left", "4 × 4"],
  ["step=49&call=3", "top-left", "4 × 4"],
  ["step=49&call=2", "bottom-left", "8 × 8"],
  ["step=85&call=2", "bottom-right", "8 × 8"],
  ["step=46&beat=base-tr", "top-right", "1 × 1"],
])("the stack, the tree and the proof mark the same call at %s", (stop, quadrant, size) => {
  const tab = open(`k=4&row=4&col=6&${stop}`);
  expect(stack(tab).at(-1)).toContain(`${quadrant} ${size}`);
  expect(tab.click("Tree").names("button[aria-current]")).toEqual([
    expect.stringMatching(`^${quadrant}, ${size}`),
  ]);
  const [marked, ...others] = tab.click("Proof").names("[aria-current]");
  expect(others).toEqual([]);
  expect(marked).toContain(size === "1 × 1" ? "Base case" : "Induction step");
  expect(marked).toContain(`Now: ${quadrant}, ${size}`);
});

test("in Play every call returns, under a short caption", () => {
  const tab = open("k=3", { animated: true }).click("Play");
  const [returns, captions] = [[], []];
  const note = (list, item) => list.at(-1) !== item && list.push(item);
  while (tab.playing) {
    const { kind, step } = liveMoment(tab.state);
    if (kind === "return") note(returns, `${step}:${2 ** tab.figure.current.k}`);
    note(captions, tab.sentence);
    tab.send({ type: "tick", seconds: 0.05 });
  }
  expect(returns.slice(0, 6)).toEqual(["3:2", "4:2", "5:2", "6:2", "6:4", "8:2"]);
  expect(returns.slice(-3)).toEqual(["21:2", "21:4", "21:8"]);
  expect(returns).toHaveLength(21);
  // A size, such as 4 × 4, is read as one word.
  for (const caption of captions)
    expect(caption.replaceAll(" × ", "×").split(" ").length, caption).toBeLessThanOrEqual(17);
});

test("level order shows a loop and a path, and no debugger", () => {
  const tab = open("order=level&step=3");
  expect(tab.text(LISTING)).toContain("for each level");
  expect(tab.names("th")).toContain("Path from the whole board");
  expect(tab.names()).not.toContain("Finish this sub-board");
});

test("squares count from 0 for as long as a program is chosen", () => {
  for (const keys of ["tab=code", "tab=tree", "tab=none", "order=level"]) {
    const at = (code) => open(`row=1&col=2&beat=enter&code=${code}&${keys}`).sentence;
    expect(at("cpp"), keys).toContain("(0, 1)");
    expect(at("pseudo"), keys).toContain("(1, 2)");
  }
});
