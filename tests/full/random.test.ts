// Long seeded runs of random actions and mangled links, on the pure rules.

import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { ownOf } from "../../www/app/state";
import { core } from "../../www/core";
import { wantedView } from "../../www/model/camera";
import { runOf } from "../../www/modes/predict/rules";
import { scoreOf } from "../../www/modes/predict/runs";
import { taskFiles } from "../../www/modes/write/files";
import { fileOf } from "../../www/modes/write/state";
import { open } from "../rules/driver";
import { mangle, seeded } from "../support/reference";

const plain = (types) => types.split(" ").map((type) => ({ type }));

function randomAction({ below, pick }, state) {
  const { k } = state.doc.board;
  const side = 2 ** k;
  const square = () => ({ row: below(side + 2) - 1, col: below(side + 2) - 1 });
  const text = pick(["", "x", "1 1\n1 0", "c*bb\nccdb\ncddd\nccdd"]);
  const order = { type: "order", order: pick(["depth", "level"]) };
  const aim = { type: "aim", to: { elbow: square(), gap: pick(["tl", "tr", "bl", "br"]) } };
  const mistyped = (text, at = below(text.length + 1)) =>
    text.slice(0, at) + pick(["", "1", "-", "___", "s"]) + text.slice(at + 1);
  const writing = ownOf(state, "write");
  const own = {
    watch: [
      ...plain(
        "toggle-play next next back start end next-level previous-level finish-call return-to-caller",
      ),
      order,
      { type: "seek", step: BigInt(below(side)) * BigInt(below(side)) },
      { type: "panel", to: { tab: pick(["none", "code"]) } },
      { type: "line-by-line", on: pick([true, false]) },
      { type: "speed", speed: pick([1, 64, "all"]) },
    ],
    predict: [...plain("place restart hint reveal rotate instead stray"), order, aim],
    solve: [
      ...plain("place place remove undo redo restart assess hint reveal take-off"),
      aim,
      aim,
      { type: "edit", square: { row: 0, col: 0 } },
      { type: "tool", tool: pick(["pieces", "edit", "map"]) },
      { type: "resize", size: { rows: 1 + below(16), cols: 1 + below(16) } },
    ],
    learn: [
      ...plain("replay rotate show-me"),
      { type: "turn", by: pick([1, 1, -1, 5, -5]) },
      { type: "reply", answer: 0 },
    ],
    write: [
      ...plain("toggle-play next next back start end start-again start-afresh remove help"),
      {
        type: "choose",
        id: pick(Object.keys({ ...taskFiles(), ...writing.files })),
        slip: below(100) / 100,
      },
      { type: "edit", id: writing.open, to: { source: mistyped(fileOf(writing).source) } },
      { type: "paste", source: pick(Object.values(taskFiles())).source },
      { type: "run-to", line: below(30) },
    ],
    check: [
      { type: "sources", sources: [{ text, name: null, defects: [] }] },
      { type: "set", to: { strict: pick([true, false]), comparing: pick([true, false]) } },
    ],
  };
  const shared = [
    ...plain("fit toggle-follow"),
    ...[0.01, 0.1, 0.25].map((seconds) => ({ type: "tick", seconds })),
    { type: "board", board: { k: pick([k, 1 + below(5), 1 + below(30)]), defect: square() } },
    { type: "mode", name: pick(["watch", ...Object.keys(own)]) },
    { type: "zoom", factor: pick([0.5, 2, 1.37, 1000]) },
    { type: "visit", to: { presenting: pick([true, false]) } },
    { type: "pan", down: 0.25, right: -0.25 },
  ];
  return pick(pick([own[state.mode], shared]));
}

function deepFreeze(value) {
  if (typeof value !== "object" || Object.isFrozen(value) || ArrayBuffer.isView(value)) return;
  Object.values(Object.freeze(value)).forEach(deepFreeze);
}

const start = (link, storage) => open(link, { animated: true, slowWorker: true, storage });

test("after each of 20,000 actions the state is drawn, and its link restores it", () => {
  const random = seeded(7);
  const essence = ({ state: { doc, own, mode }, figure }) => {
    // Pasted text is not in the link, and a running or hinted camera has no place in it.
    const steady =
      !["check", "learn", "write"].includes(mode) &&
      !own.playing &&
      !own.passing?.length &&
      !own.hints;
    const shown =
      mode === "solve"
        ? [own.now.size, own.now.defects, own.now.placed]
        : [doc.board, doc.order, doc.step];
    return steady && [...shown, figure.current, mode, wantedView(doc, figure)];
  };
  const tab = start("k=3");
  const [sent, heard] = [new Set(), new Set()];
  for (let turn = 0; turn < 20_000; turn++) {
    const mangled = () => ({ type: "open", link: mangle(tab.link, random) });
    const action = turn % 25 === 0 ? mangled() : randomAction(random, tab.state);
    // Pieces can be taken off only once the search has blamed them.
    if (action.type === "take-off") tab.send({ type: "assess" }).answer();
    // An update that changed its argument would throw.
    const before = tab.state;
    deepFreeze(before);
    tab.send(action);
    sent.add(action.type);
    if (!heard.has(action.type) && !isDeepStrictEqual(tab.state, before)) heard.add(action.type);
    if (random.below(3) > 0) tab.answer();

    tab.picture({ pixels: 200 + random.below(60), ratio: random.pick([1, 1.5, 3]) });
    assert.doesNotMatch(tab.sentence, /^$|undefined|NaN|null/);

    // With the clock stopped, nothing may be left that waits for it.
    const { state, link } = tab;
    if (!tab.moving) assert.deepEqual(tab.send({ type: "tick", seconds: 1 }).state, state);

    const restored = start(link, tab.storage);
    assert.deepEqual([restored.notice, restored.link], [null, link]);
    if (essence(tab)) assert.deepEqual(essence(restored), essence(tab), link);
    // Write's link names a step of a run, which must still be there once the text has been run.
    if (state.mode === "write" && !state.own.request) assert.equal(restored.answer().link, link);
  }
  // An action that has been renamed would do nothing, and so test nothing.
  expect(heard).toEqual(sent);
});

test("moves, changes of mode and reloads lose no piece, and give no impossible score", () => {
  const random = seeded(5);
  const { below, pick } = random;
  const work = (state) => {
    const { size, defects, placed } = ownOf(state, "solve").now;
    return [placed.length > 0 && [size, defects, placed], ownOf(state, "predict").runs];
  };
  const tab = start("k=2");
  const seen = { pieces: 0, score: 0, reloads: 0 };
  for (let turn = 0; turn < 6000; turn++) {
    const before = tab.state;
    const event = pick(["reload", "mode", "move", "move", "move", "move"]);
    if (event === "reload") {
      tab.reload(pick([tab.link, "k=2"]));
      const place = ({ doc, mode }) => [doc.board, doc.order, doc.step, mode];
      assert.deepEqual(place(tab.state), place(before));
      seen.reloads++;
    } else if (event === "mode") {
      tab.click(pick(["Watch", "Predict", "Solve", "Check", "Learn"]));
    } else {
      const predicting = before.mode === "predict";
      const { board, step, order } = before.doc;
      const eager = predicting && below(3) === 0;
      const action = eager ? { type: "place" } : randomAction(random, before);
      // A new board ends the work, which must get the time to grow.
      if (action.type === "board" && below(3)) continue;
      if (action.type === "board") action.board.k = 1 + below(3);
      if (action.type === "place" && predicting && below(2) && step < core.count(board))
        tab.send({ type: "aim", to: core.piece(board, step + 1n, order) });
      tab.send(action).answer();
    }
    const { state } = tab;
    const touched = event === "move" ? ["solve", "predict"].indexOf(state.mode) : -1;
    for (const index of [0, 1].filter((index) => index !== touched)) {
      assert.deepEqual(work(state)[index], work(before)[index], `${turn} ${event}`);
    }
    if (state.mode !== "predict") continue;
    const { right, total } = scoreOf(runOf(state));
    assert.ok(right <= total && total <= core.count(state.doc.board));
    seen.score = Math.max(seen.score, right);
    seen.pieces = Math.max(seen.pieces, ownOf(state, "solve").now.placed.length);
  }
  for (const [what, most] of Object.entries(seen)) expect(most, what).toBeGreaterThan(2);
});
