import { expect, test } from "vitest";
import { stillsOf } from "../../www/app/share/gif";
import { open } from "./driver";

test("a visit to Learn leaves the other modes alone, and ends with ways into them", () => {
  const tab = open("k=4&row=4&col=6&step=45&mode=solve&placed=1.1a");
  tab.click("Learn", "Show me", "Next", "Next").clickSquare(2, 1);
  tab.reload().keys("End").click("Solve any board");
  expect(tab.link).toHaveKeys({ k: 4, row: 4, col: 6, step: 45, placed: "1.1a" });
});

test("the arrows are a remote's buttons, unless the piece was picked up", () => {
  const tab = open("mode=learn");
  expect(tab.keys("r", "h", "ArrowRight").text()).toContain("Covered!");
  expect(tab.keys("ArrowRight").link).toHaveKeys({ page: "count" });
  const before = tab.keys("ArrowLeft", "ArrowDown").link;
  expect(tab.keys("ArrowRight", "ArrowRight").link).toBe(before);
  expect(tab.keys("Escape", "ArrowRight", "ArrowRight").link).toHaveKeys({ page: "count" });
});

test("a page keeps its pieces, defect, step and answer during a visit to another mode", () => {
  for (const tab of [
    open("mode=learn").clickSquare(2, 1),
    open("mode=learn&page=code").clickSquare(8, 2).click("One piece"),
    open("mode=learn&page=count").click("The count cannot tell"),
  ]) {
    const look = () => [tab.link, tab.picture(), tab.text()];
    const before = look();
    tab.click("Watch", "Next", "Learn");
    expect(look()).toEqual(before);
  }
});

test("the page of coordinates holds its formulas back until they are asked for", () => {
  const tab = open("mode=learn&page=coordinates");
  const shown = () =>
    `${tab.sentence} ${JSON.stringify(tab.figure.names)} ${tab.text(".coordinates p:not(.absent)")}`;
  expect(shown()).not.toContain("tr+s");
  tab.click("Show the answer");
  expect(shown()).toMatch(/"tr\+s-1".*\[tr\+s-1\]\[tc\+s-1\] = \[5\]\[1\]/);
});

test("Chinese has one word for a hole, in the lesson, the pseudocode and the stack", () => {
  expect(open("mode=learn&page=code&lang=zh").text()).toContain("覆盖(棋盘, 特殊方格)");
  const tab = open("k=3&step=7&beat=enter&lang=zh");
  expect(tab.text("td:last-child").match(/特殊方格/g)).toHaveLength(3);
  expect(tab.sentence + tab.text()).not.toContain("已覆盖方格");
});

test("a beginner who is stuck is told so, and how to take a piece off", () => {
  const tab = open("mode=learn").clickSquare(2, 1);
  const told = "Stuck. The rest cannot be covered now. Click a placed piece to take it off.";
  expect(tab.text()).toContain(told);
  expect(tab.clickSquare(4, 4).text()).toContain(told);
  expect(tab.clickSquare(2, 1).text()).not.toContain("Stuck");
});

test.each(["PageDown", "ArrowRight"])("%s shows each answer, runs the code and dives", (key) => {
  const tab = open("mode=learn");
  const seen = [];
  for (let press = 0; press < 23; press++) seen.push(`${tab.keys(key).link} ${tab.text()}`);
  for (const part of [
    /page=puzzle.*Covered!/,
    /page=count.*Right\./,
    /page=split.*whole trick/,
    /page=proof.*Right\./,
    /page=code.*Pause/,
    /page=billion&view=/,
  ])
    expect(seen.join("\n")).toMatch(part);
  expect([tab.link, tab.figure.size.rows]).toEqual(["mode=learn&page=beyond", 7]);
});

test("a link holds the defect and the step of a page, and Share names what it does not hold", () => {
  for (const tab of [
    open("mode=learn&page=code").clickSquare(8, 2).click("One piece"),
    open("mode=learn&page=divide").clickSquare(8, 2).click("Next"),
    open("mode=learn&page=cost").click("4 boards of 8 × 8 = 16T(2) + 4 + 1"),
  ]) {
    expect(open(tab.sharedLink).figure).toEqual(tab.figure);
    expect(tab.leftOut).toBeNull();
  }
  expect(open("mode=learn&page=code").link).toHaveKeys({ demo: null });
  expect(open("mode=learn&page=code&demo=9.1.0").notice).toContain("demo=9.1.0");
  for (const page of ["puzzle", "count", "split", "others"]) {
    const tab = open(`mode=learn&page=${page}`);
    expect(tab.leftOut, page).toBeNull();
    expect(tab.keys("PageDown").leftOut, page).toContain("as it starts");
  }
});

test("an embedded lesson leads into no mode that it could not return from", () => {
  expect(open("mode=learn&page=beyond").names()).toContain("Solve any board");
  expect(open("mode=learn&page=beyond&embed=1").names()).not.toContain("Solve any board");
});

test("a GIF ends on the picture that the page shows", () => {
  for (const page of ["cost", "count"]) {
    const tab = open(`mode=learn&page=${page}&labels=letters`);
    const { pieces, style, writing } = tab.figure;
    expect(stillsOf(tab.state).at(-1).figure).toMatchObject({ pieces, style, writing });
  }
});
