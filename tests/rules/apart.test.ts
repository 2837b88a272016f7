// The board that comes apart, and the call stack that is made of boards.

import { expect, test } from "vitest";
import { partsOf } from "../../www/board/apart";
import { centreOf } from "../../www/board/box";
import { boxOf, frameOf, opening, squareAt } from "../../www/board/frame";
import { shownView } from "../../www/model/camera";
import { shownOf } from "../../www/modes/watch/pose";
import { placesIn, stackBoxes } from "../../www/modes/watch/stackLayout";
import { unrolled } from "../../www/widgets/Cost";
import { seeded } from "../support/reference";
import { open } from "./driver";

const AREA = { width: 573, height: 418, ratio: 1 };

function drawn({ state, figure }, pixels = 550) {
  return opening(frameOf(figure.size, shownView(state, figure), { pixels, ratio: 1 }), figure);
}

/** The boards that stand apart. */
function parts(tab) {
  const { layout, viewport } = drawn(tab);
  return layout?.apart ? partsOf(layout, viewport.width) : [];
}

const sides = (link) => parts(open(link)).map(({ squares }) => squares);

function overlap(a, b) {
  const across = (axis) => a[axis] < b[axis] + b.side && b[axis] < a[axis] + a.side;
  return across("x") && across("y");
}

test("each open call has its quadrants apart, inside its own place", () => {
  expect(sides("k=4&step=50")).toEqual([8, 8, 4, 4, 4, 4, 8]);
  expect(sides("k=4&step=1&call=1")).toEqual([8, 8, 8, 8]);
  expect(sides("k=4&step=22&call=2")).toEqual([8, 8, 8, 8]);
  expect(sides("k=1&step=1&beat=base-tr")).toEqual([1, 1, 1, 1]);
  expect(sides("k=4&step=5&order=level")).toEqual(Array(16).fill(4));
  expect(sides("mode=learn&page=again")).toEqual(Array(16).fill(2));
  expect(sides("k=30&step=40&follow=0").length).toBeGreaterThan(12);
});

test.each([
  "k=4&step=0",
  "k=4&step=85",
  "k=4&step=85&order=level",
  "k=4&step=50&apart=0",
  "k=4&step=50&view=8,8,8",
  "k=10&step=50",
  "k=4&step=50&mode=predict",
])("the board is whole at %s", (link) => {
  expect(sides(link)).toEqual([]);
});

test("at any size and step the parts do not overlap, and a click finds the square that is drawn", () => {
  const { below, pick } = seeded(11);
  for (let run = 0; run < 200; run++) {
    const k = pick([1 + below(6), 1 + below(30)]);
    const step = (BigInt(below(1e6)) * ((4n ** BigInt(k) - 1n) / 3n)) / 1_000_000n;
    const tab = open(`k=${k}&step=${step}&follow=0&order=${pick(["depth", "level"])}&tab=none`);
    tab.picture();
    const all = parts(tab).slice(0, 40);
    expect(all.filter((a) => all.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    const square = { row: below(2 ** k), col: below(2 ** k) };
    const frame = drawn(tab);
    expect(squareAt(frame, centreOf(boxOf(frame, square))), tab.link).toEqual(square);
  }
});

test.each([
  ["k=4&step=0", 1],
  ["k=5&step=330", 1],
  ["k=4&order=level", 1],
  ["k=2&beat=enter", 1],
  ["k=5", 64],
  ["k=30&follow=0", "all"],
])("from frame to frame nothing jumps at %s and speed %s", (link, speed) => {
  const tab = open(`${link}&tab=none`, { animated: true }).send({ type: "speed", speed });
  const look = () => {
    const { focus, opened } = shownOf(tab.state);
    const frame = drawn(tab);
    const spots = [0.24, 0.49, 0.51, 0.8].map((share) => Math.floor(share * frame.size.rows));
    return { focus, opened, boxes: spots.map((at) => boxOf(frame, { row: at, col: at })) };
  };
  let before = look();
  const most = { focus: 0, opened: 0, pixels: 0 };
  tab.click("Play");
  while (tab.moving) {
    const now = look(tab.wait(1 / 60));
    for (const key of ["focus", "opened"])
      most[key] = Math.max(most[key], Math.abs(now[key] - before[key]));
    for (const [index, { x }] of now.boxes.entries())
      most.pixels = Math.max(most.pixels, Math.abs(x - before.boxes[index].x));
    before = now;
  }
  expect(most.opened).toBeGreaterThan(0);
  expect(Math.max(most.focus, most.opened)).toBeLessThan(0.25);
  expect(most.pixels).toBeLessThan(6);
});

test("a pause lets the boards come to rest, on the picture that its link opens", () => {
  for (let frames = 5; frames < 1200; frames += 53) {
    const tab = open("k=3&tab=none", { animated: true }).click("Play");
    const { opened } = shownOf(tab.wait(frames / 60).state);
    expect(shownOf(tab.click("Pause").state).opened).toBe(opened);
    expect(tab.wait(5).picture()).toBe(open(tab.link).picture());
  }
});

test("a deep stack shows the whole board and the nearest callers, beside a large current call", () => {
  for (const area of [AREA, { width: 366, height: 61, ratio: 1 }]) {
    const { path } = shownOf(open("k=30&step=30").state);
    const boxes = stackBoxes(placesIn(area), path, 29);
    const shown = boxes.filter(({ side }) => side > 0);
    expect(shown.map((box) => path[boxes.indexOf(box)].k)).toEqual([30, 3, 2, 1]);
    expect(shown.filter((a) => shown.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    expect(Math.min(...shown.map(({ side }) => side))).toBeGreaterThanOrEqual(44);
    expect(Math.max(...shown.map(({ x, side }) => x + side))).toBeLessThanOrEqual(area.width);
  }
});

test("a click on a caller finishes the calls inside it", () => {
  for (const [name, step, call] of [
    ["Return to the 4 × 4 board", 46, 3],
    ["Return to the 8 × 8 board", 49, 2],
    ["Return to the 16 × 16 board", 64, 1],
  ]) {
    expect(open("k=4&step=46&tab=none").clickInset(name).link).toHaveKeys({ step, call });
  }
});

test("8 × 8 plays in about half a minute, asks each question for long enough, and says nothing twice", () => {
  const tab = open("k=3&tab=none", { animated: true }).click("Play");
  const captions = [];
  while (tab.playing) {
    if (captions.at(-1)?.text !== tab.sentence) captions.push({ text: tab.sentence, seconds: 0 });
    captions.at(-1).seconds += 0.05;
    tab.send({ type: "tick", seconds: 0.05 });
  }
  const total = captions.reduce((sum, { seconds }) => sum + seconds, 0);
  expect(total).toBeGreaterThan(27);
  expect(total).toBeLessThan(36);
  expect(new Set(captions.map(({ text }) => text)).size).toBe(captions.length);
  const questions = captions.filter(({ text }) => text.startsWith("Where does"));
  expect(questions.map(({ seconds }) => seconds > 2.4)).toEqual([true, true, true]);
});

test("in Present, Next stops at the question on the first board of each size, and Back undoes it", () => {
  const tab = open("k=3&tab=none").send({ type: "visit", to: { presenting: true } });
  const stops = [tab.link];
  for (let press = 0; press < 8; press++) stops.push(tab.keys("PageDown").link);
  const brief = (link) => `${/step=(\d+)/.exec(link)[1]}${link.includes("beat=split") ? "?" : ""}`;
  expect(stops.map(brief).join(" ")).toBe("0 0? 1 1? 2 2? 3 4 5");
  for (const link of stops.slice(0, -1).reverse()) expect(tab.keys("PageUp").link).toBe(link);
  expect(open("k=3").keys("PageDown").link).toHaveKeys({ step: 1, beat: null });
});

test("the recurrence is unrolled a level to a line, down to the sum", () => {
  expect([1, 2, 4].map((levels) => unrolled(4, levels))).toEqual([
    "T(4) = 4T(3) + 1",
    "= 16T(2) + 4 + 1",
    "= 256T(0) + 64 + 16 + 4 + 1",
  ]);
  for (const link of ["k=4&tab=tree", "mode=learn&page=cost"]) {
    const tab = open(link);
    expect(tab.all(".cost svg").map((row) => row.querySelectorAll("rect").length)).toEqual([
      1, 4, 16, 64,
    ]);
    expect(tab.text(".sum")).toContain("= 85");
  }
});
