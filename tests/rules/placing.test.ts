// Predict and Solve.

import { expect, test } from "vitest";
import { canBeFilmed, stillsOf } from "../../www/app/share/gif";
import { isHandShown } from "../../www/model/hand";
import { recursion } from "../support/reference";
import { open } from "./driver";

const score = (tab) => tab.text("p > b");

test("Predict's score stands through reloads, visits and changes of order", () => {
  const pieces = recursion(3, 2, 3);
  const tab = open("k=3&mode=predict").put(pieces[0]).click("Show me").put(pieces[9]);
  tab.click("Quadrant by quadrant", "Watch", "Predict").reload().put(pieces[2]);
  expect(score(tab)).toBe("1 / 3");
  tab.click("Watch", "Back", "Back", "Predict", "Use the board just seen").put(pieces[1]);
  expect(score(tab)).toBe("1 / 3");
  expect(tab.click("Level by level").sentence).toContain("Your score is kept");
  expect(tab.link).toHaveKeys({ order: "level", step: 0 });
  expect(tab.click("Quadrant by quadrant").link).toHaveKeys({ step: 2 });
  expect(score(tab)).toBe("1 / 3");
});

test("Predict shows nothing of the next piece until a hint", () => {
  const unhinted = open("mode=predict&step=1").picture();
  expect(open("mode=predict&step=1&order=level").picture()).toBe(unhinted);
  const tab = open("mode=predict&step=1").click("Hint");
  expect(tab.picture()).not.toBe(unhinted);
  expect(tab.sentence).toContain("outlined 4 × 4 board");
  expect(open("mode=solve&placed=5.5d").picture()).toBe(unhinted);
});

test("nothing that is done while choosing the defect costs a point", () => {
  const tab = open("k=3&row=2&col=3&mode=predict");
  const choosing = () => tab.control("Move the defect").getAttribute("aria-pressed");
  for (const act of [() => tab.keys("Enter"), () => tab.keys("Escape"), () => tab.click("Hint")]) {
    tab.click("Move the defect");
    expect(choosing()).toBe("true");
    act();
    expect(choosing()).toBe("false");
  }
  expect(score(tab.keys("r", "r").clickSquare(5, 5))).toBe("1 / 1");
  tab.click("Move the defect").keys("ArrowRight", "ArrowDown", "ArrowDown", "Enter");
  expect([tab.link, choosing()]).toEqual([open("k=3&row=4&col=4&mode=predict").link, "false"]);
});

test("a visit to Solve leaves a larger board in Predict as it was", () => {
  const tab = open("k=5&row=20&col=20&step=9&mode=predict");
  expect(tab.click("Solve").link).toHaveKeys({ k: 4, row: 16, step: 0 });
  expect(tab.reload().click("Predict").link).toHaveKeys({ k: 5, row: 20, step: 9 });
});

test("changing Solve's board leaves alone one that was too large for it", () => {
  const tab = open("k=5&row=20&col=20&step=100").click("Solve", "Smaller board", "Undo", "Watch");
  expect(tab.link).toHaveKeys({ k: 5, row: 20, col: 20, step: 100 });
});

test("an answer to an earlier question is dropped", () => {
  const asking = () => open("mode=solve", { slowWorker: true }).click("Finish it");
  expect(asking().answer().text()).toContain("Piece 21 of 21");
  const tab = asking();
  const earlier = tab.job;
  tab.clickSquare(1, 1).click("Finish it");
  expect(tab.answer(earlier).text()).toContain("Piece 1 of 21");
});

test("stored work that cannot be is dropped, and the rest opens", () => {
  const run = { results: { 1: "right", 99: "right", 2: "?" }, steps: { depth: "999", level: "1" } };
  const tab = open("k=3&row=2&col=3");
  tab.reload(tab.link, { predict: { "3 1 2": run, "99 0 0": run } }).click("Predict");
  expect([score(tab), tab.text(".position")]).toEqual(["1 / 1", "Piece 0 of 21"]);
  expect(tab.click("Level by level").link).toHaveKeys({ step: 1 });
  const texts = [{ name: null, text: 7 }];
  expect(tab.reload(tab.link, { check: { texts } }).click("Check").sentence).toContain("Paste");
});

function atPieceSix() {
  const tab = open("k=3&row=2&col=3&mode=predict");
  for (const piece of recursion(3, 2, 3).slice(0, 6)) tab.put(piece);
  return tab;
}

test.each([
  ["Check's board is clicked", (tab) => tab.click("Check").clickSquare(7, 7)],
  ["Watch shows step 1", (tab) => tab.click("Watch", "Start", "Next")],
  ["Watch shows another size", (tab) => tab.click("Watch", "Larger board", "End").reload()],
  ["Watch goes by levels", (tab) => tab.click("Watch", "Level by level", "Next level")],
])("Predict is as it was left after %s", (_, wander) => {
  const tab = atPieceSix();
  const before = [tab.link, tab.figure, score(tab)];
  wander(tab).click("Predict");
  expect([tab.link, tab.figure, score(tab)]).toEqual(before);
});

test("without work in hand, Predict asks for the piece after the one that Watch shows", () => {
  const tab = open("mode=predict").click("Watch", "Next", "Next", "Predict");
  expect(tab.link).toHaveKeys({ step: 2 });
});

test("Start again can be undone, also after a double click, until the next try", () => {
  const tab = atPieceSix().click("Start again", "Start again");
  expect([score(tab), tab.text(".position")]).toEqual(["0 / 0", "Piece 0 of 21"]);
  expect([score(tab.click("Undo")), tab.text(".position")]).toEqual(["6 / 6", "Piece 6 of 21"]);
  expect(tab.click("Start again", "Hint").names()).not.toContain("Undo");
});

test("a hint marks the one bad piece, and leaves those that came after it", () => {
  const tab = open("k=3&row=2&col=3&mode=solve&placed=2.2d-5.5d-8.8d-8.1c-1.8b");
  expect(tab.click("Hint", "Take it off").link).toHaveKeys({ placed: "5.5d-8.8d-8.1c-1.8b" });
  expect(tab.click("Can it be finished?").sentence).toContain("Yes");
});

test("a green square gives an empty board that can be covered, and Undo brings the win back", () => {
  const tab = open("mode=solve&size=5x5&holes=1.1").click("Finish it");
  const won = tab.link;
  tab.click("Where can the defect go?").clickSquare(3, 3);
  expect(tab.link).toHaveKeys({ holes: "3.3", placed: null });
  expect(tab.text(".ways")).toBe("32 ways to finish");
  expect(tab.click("Undo").link).toBe(won);
});

test("a drag that draws no piece is answered, and costs nothing", () => {
  const line = (tab) => tab.drag([4, 1], [4, 2], [4, 3]);
  expect(line(open("mode=solve")).sentence).toContain("not an L");
  for (const page of ["puzzle", "split"])
    expect(line(open(`mode=learn&page=${page}`)).text()).toContain("not an L");
  const tab = line(open("mode=predict"));
  expect(tab.sentence).toContain("not an L");
  expect(score(tab.drag([4, 5], [5, 5], [5, 4]))).toBe("1 / 1");
});

test("a finger's piece stays in sight while it is refused, and only then", () => {
  const tapped = (mode, ...square) =>
    open(`mode=${mode}`)
      .clickSquare(...square, true)
      .clickSquare(...square, true);
  for (const [tab, shown] of [
    [tapped("predict", 1, 1), true],
    [open("mode=predict").drag([7, 7], [8, 7], [8, 8]), true],
    [tapped("solve", 8, 8), true],
    [tapped("solve", 5, 5), false],
    [open("mode=solve").drag([7, 7], [8, 7], [8, 8]), false],
  ])
    expect(isHandShown(tab.state), tab.sentence).toBe(shown);
});

test("Predict keeps a run through another size, its link, and Start again with a reload", () => {
  const link = "mode=predict&k=3&row=7&col=7";
  const tab = open(link).click("Show me", "Show me");
  const run = () => [tab.link, tab.text(".score")];
  const before = run();
  tab.click("Smaller board", "Larger board");
  expect(run()).toEqual(before);
  tab.send({ type: "open", link });
  expect(run()).toEqual(before);
  tab.click("Start again").reload().click("Undo");
  expect(run()).toEqual(before);
});

test("Solve says when the map has cost pieces, and does not credit a link's to the reader", () => {
  const tab = open("mode=solve&k=2&placed=4.4d").click("Where can the defect go?");
  expect(tab.clickSquare(1, 1).sentence).toContain("Your pieces are off");
  const finished = open(open("mode=solve&k=3").click("Finish it").link);
  expect(finished.sentence).toContain("The pieces came with the link");
  expect(finished.sentence).not.toContain("yours");
});

test("Solve's GIF shows the student's pieces, in their order", () => {
  const tab = open("mode=solve&size=2x6&placed=2.6d-1.1a");
  const placed = stillsOf(tab.state).map(({ figure }) => figure.pieces.position.placed);
  expect(placed.map((pieces) => pieces.map(({ gap }) => gap))).toEqual([[], ["tl"], ["tl", "br"]]);
  expect(canBeFilmed(open("mode=solve").figure)).toBe(false);
});
