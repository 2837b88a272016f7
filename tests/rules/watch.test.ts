// Moving through the recursion.

import { expect, test } from "vitest";
import { seeded } from "../support/reference";
import { open } from "./driver";

test.each([
  "k=4&step=44",
  "k=4&step=5&order=level",
  "step=3&beat=base-br",
  "k=3&step=6&call=1",
  "step=3&beat=split",
])("Back undoes Next, to the pixel, at %s", (link) => {
  const tab = open(link);
  const look = () => [tab.link, tab.picture(), tab.sentence];
  const before = look();
  expect(tab.keys("ArrowRight").picture()).not.toBe(before[1]);
  tab.keys("ArrowLeft");
  expect(look()).toEqual(before);
});

test("ten quick presses are ten steps, and the animation ends on the still picture", () => {
  const still = open("step=10").picture();
  const tab = open("step=0", { animated: true });
  tab.keys(...Array(5).fill("ArrowRight"), ...Array(5).fill("PageDown"));
  expect(tab.text()).toContain("Piece 10 of 21");
  expect(tab.picture()).not.toBe(still);
  expect(tab.wait(10).picture()).toBe(still);
});

test("however the frames fall, the clock runs until the still picture is reached", () => {
  const { below } = seeded(3);
  const at = (step) => open(`step=${step}`, { animated: true });
  for (let run = 0; run < 300; run++) {
    const step = below(21);
    const tab = at(step).keys("ArrowRight");
    // Browsers time their frames in tenths of a millisecond, which can add up to a beat exactly.
    const start = below(50_000) / 10;
    const time = (frame) => Math.round(10 * start + (frame * 10_000) / 60) / 10;
    for (let frame = 0; tab.moving; frame++)
      tab.send({ type: "tick", seconds: (time(frame + 1) - time(frame)) / 1000 });
    expect(tab.figure, `step ${step} from ${start} ms`).toEqual(at(step + 1).figure);
  }
});

test("Play finishes any board in ten seconds, and then starts again", () => {
  const tab = open("k=30").fill("Speed", "all").keys(" ");
  expect(tab.wait(9).names()).toContain("Pause");
  expect(tab.wait(1.2).link).toHaveKeys({ step: "384307168202282325" });
  expect(tab.playing).toBe(false);
  expect(tab.keys(" ", " ").link).toHaveKeys({ step: 1 });
});

test("in level order, the ten seconds are shared evenly among the levels", () => {
  const tab = open("k=10&order=level").fill("Speed", "all").keys(" ");
  expect(tab.wait(4.5).kicker).toContain("Level 5 of 10");
});

test("level by level, every way on and back moves a whole level", () => {
  const tab = open("k=4&order=level&step=3");
  for (const [key, step] of [
    ["ArrowRight", 5],
    ["PageDown", 21],
    ["ArrowDown", 85],
    ["ArrowDown", 85],
    ["ArrowUp", 21],
    ["PageUp", 5],
    ["ArrowLeft", 1],
    ["ArrowUp", 0],
  ]) {
    expect(tab.keys(key).link).toHaveKeys({ order: "level", step });
  }
  tab.click("Next level", "Next level", "Next level", "Previous level", "Level by level");
  expect(tab.link).toHaveKeys({ step: 5 });
  expect(tab.kicker).toContain("Level 2 of 4");
  expect(tab.sentence).toContain("16 boards of 4 × 4, each with one hole");
});

test("an order that has no place yet starts over, unless the board is finished", () => {
  const at = (step) => open(`k=4&step=${step}`);
  for (const [tab, order, step] of [
    [at(3).click("Level by level"), "level", 0],
    [at(85).click("Level by level"), "level", 85],
    [at(45).keys("ArrowDown"), "level", 1],
    [at(45).keys("ArrowUp"), "level", 0],
    [at(85).keys("ArrowUp"), "level", 21],
    [at(45).click("Quadrant by quadrant"), "depth", 45],
  ]) {
    expect(tab.link).toHaveKeys({ order, step });
  }
});

test("another mode opens on its whole board, and leaves Watch's zoom alone", () => {
  for (const [link, ...visited] of [
    ["k=6&view=10,12,8", "Solve"],
    ["k=6&view=10,12,8", "Learn", "Solve"],
    ["k=2&view=2,2,2", "Learn"],
    ["k=3&view=2,2,2", "Solve", "Check", "Try an example"],
  ]) {
    const tab = open(link);
    const before = tab.link;
    expect(tab.click(...visited).link).toHaveKeys({ view: null });
    expect(tab.click("Watch").link).toBe(before);
    const view = new URLSearchParams(link).get("view");
    expect(tab.click("Predict").link).toHaveKeys({ mode: "predict", view });
  }
});

/** Plays until the line that returns is lit, after piece 22 of a board whose first quadrant it ends. */
function returning() {
  const tab = open("k=4&row=4&col=6&step=22&code=cpp", { animated: true }).click("Play");
  while (!tab.sentence.includes("This 8 × 8 board is covered")) tab.wait(0.1);
  return tab;
}

test("Pause holds the run at what is on screen, and so does a link to it", () => {
  expect(returning().text()).toContain("Piece 22 of 85");
  const tab = returning().click("Pause").wait(10);
  expect(tab.link).toHaveKeys({ step: 22, call: 2 });
  expect(tab.sentence).toContain("its call returns to the 16 × 16 board");
  for (let frames = 1; frames < 400; frames += 7) {
    const tab = open("k=3&step=5", { animated: true }).click("Play");
    const { current } = tab.wait(frames / 60).figure;
    expect(tab.click("Pause").wait(10).figure.current).toEqual(current);
    const [sentence, own] = [tab.sentence, tab.state.own];
    expect([tab.reload().sentence, tab.state.own.lineByLine]).toEqual([sentence, own.lineByLine]);
  }
});

test("a pause between two levels places no piece", () => {
  const tab = open("k=4&order=level&step=1", { animated: true }).click("Play").wait(0.5);
  expect(tab.click("Pause").wait(10).link).toHaveKeys({ step: 1 });
});

test("the debugger and the sentence go by the lit line, and not by the piece that is to come", () => {
  expect(returning().click("Finish this sub-board").text()).toContain("Piece 22 of 85");
  expect(returning().click("Return to the caller").link).toHaveKeys({ step: 22, call: 1 });
  const tab = open("k=4&row=4&col=6&step=22", { animated: true }).click("Next");
  expect(tab.sentence).toContain("This 2 × 2 board is covered");
  expect(tab.click("Return to the caller").link).toHaveKeys({ step: 22, call: 3 });
});

test("each order keeps its place, through a stray key, a reload and a run of the other", () => {
  const tab = open("k=4&step=22&call=2");
  const place = tab.link;
  for (const detour of [
    () => tab.keys("ArrowUp"),
    () => tab.keys("ArrowDown").reload(),
    () => tab.click("Level by level").keys("End"),
  ]) {
    expect(detour().link).toHaveKeys({ order: "level" });
    expect(tab.click("Quadrant by quadrant").link).toBe(place);
  }
  expect(tab.click("Level by level").link).toHaveKeys({ step: 85 });
  expect(tab.click("Smaller board", "Quadrant by quadrant").link).toHaveKeys({ step: 21 });
});

test("the list has the sizes that a class uses, the current one, and a way to the rest", () => {
  const listed = (link) =>
    open(link)
      .all("[aria-label='Board size'] option")
      .map(({ value }) => value)
      .join(" ");
  expect(listed("k=3")).toBe("1 2 3 4 5 6 all");
  expect(listed("k=12")).toBe("1 2 3 4 5 6 12 all");
  expect(listed("mode=write")).toBe("1 2 3 4 5 6");
});

test("Line by line and every stop outlast a reload and a visit to another mode", () => {
  const tab = open("k=2").click("Line by line");
  const look = () => [tab.link, tab.sentence, tab.state.own.lineByLine];
  while (!tab.sentence.startsWith("Every square")) {
    const before = look();
    tab.reload().click("Learn").reload().click("Watch");
    expect(look()).toEqual(before);
    tab.click("Next");
  }
  const returned = open("k=3&step=6&call=2").click("Predict", "Watch");
  expect(returned.link).toHaveKeys({ step: 6, call: 2 });
});

test("a 1 × 1 node of the tree leads to its own call", () => {
  const tab = open("k=2&step=2&tab=tree").click("bottom-left, 1 × 1, waiting");
  expect(tab.link).toHaveKeys({ step: 2, beat: "base-bl", lines: 0 });
  expect(tab.names("[aria-current]")).toEqual(["bottom-left, 1 × 1, active"]);
});

test("level order never comes to a 1 × 1 node, so a click on one moves nothing", () => {
  const tab = open("k=2&order=level&step=3&tab=tree");
  expect(tab.names(".node[aria-disabled]")).toEqual(
    Array(4).fill(expect.stringContaining("1 × 1")),
  );
  const { state } = tab;
  expect(tab.click("top-left, 1 × 1, waiting").state).toBe(state);
});

test("the stack has a title only while it holds a call", () => {
  const tab = open("k=2&tab=code");
  expect(tab.text()).not.toContain("Call stack");
  expect(tab.click("Next").text()).toContain("Call stack");
  expect(tab.keys("End").text()).not.toContain("Call stack");
});

test("a piece that lands outside the view is announced, and can be gone to", () => {
  const zoomed = (keys) => open(`k=30&row=1000&col=1000&view=1000,1000,16&${keys}`);
  for (const tab of [
    zoomed("").click("Next"),
    zoomed("order=level").click("Next level", "Next level"),
    zoomed("mode=predict").click("Show me"),
  ]) {
    expect(tab.offScreen).toBe("piece");
    expect(tab.send({ type: "find-call" }).offScreen).toBeNull();
  }
  expect(zoomed("").offScreen).toBeNull();
  // Level 26 has its pieces at the centres of boards of side 32, one of them around 1008, 1008.
  expect(zoomed(`order=level&step=${(4n ** 26n - 1n) / 3n}`).offScreen).toBeNull();
  expect(open("k=4&step=2&view=15,15,4").offScreen).toBe("call");
});
