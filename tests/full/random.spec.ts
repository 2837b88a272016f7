// Seeded runs of random actions and mangled links.

import assert from "node:assert/strict";
import { App, expect, test } from "../support/app";
import { deepFreeze, loadModel, strictContext } from "../support/pure";
import { mangle, seeded } from "../support/reference";

const plain = (types) => types.split(" ").map((type) => ({ type }));

function randomAction({ below, pick }, state) {
  const { k } = state.doc.board;
  const side = 2 ** k;
  const square = () => ({ row: below(side + 2) - 1, col: below(side + 2) - 1 });
  const bytes = new TextEncoder().encode(pick(["", "x", "1 1\n1 0", "c*bb\nccdb\ncddd\nccdd"]));
  const order = { type: "order", order: pick(["depth", "level"]) };
  const aim = { type: "aim", to: { elbow: square(), gap: pick(["tl", "tr", "bl", "br"]) } };
  const own = {
    watch: [
      ...plain(
        "toggle-play next next back start end next-level previous-level finish-call return-to-caller",
      ),
      order,
      { type: "seek", step: BigInt(below(side)) * BigInt(below(side)) },
      { type: "line-by-line", on: pick([true, false]) },
      { type: "speed", speed: pick([1, 64, "all"]) },
    ],
    predict: [...plain("place restart hint reveal rotate"), order, aim],
    solve: [
      ...plain("place place remove undo redo restart assess hint reveal take-off"),
      aim,
      aim,
      { type: "edit", square: { row: 0, col: 0 } },
      { type: "tool", tool: pick(["pieces", "edit", "map"]) },
      { type: "resize", size: { rows: 1 + below(16), cols: 1 + below(16) } },
    ],
    learn: [
      ...plain("replay rotate"),
      { type: "turn", by: pick([1, 1, -1, 5, -5]) },
      { type: "reply", answer: 0 },
    ],
    check: [
      { type: "sources", sources: [{ bytes, text: "", name: null }] },
      { type: "set", to: { strict: pick([true, false]), comparing: pick([true, false]) } },
    ],
  };
  const shared = [
    ...plain("fit toggle-follow"),
    ...[0.01, 0.1, 0.25].map((seconds) => ({ type: "tick", seconds })),
    { type: "board", board: { k: pick([k, 1 + below(5), 1 + below(30)]), defect: square() } },
    { type: "mode", name: pick(["watch", ...Object.keys(own)]) },
    { type: "zoom", factor: pick([0.5, 2, 1.37, 1000]) },
    { type: "pan", down: 0.25, right: -0.25 },
  ];
  return pick(pick([own[state.mode], shared]));
}

test("after each of 20,000 actions the state is drawn, and its link restores it", async () => {
  const model = await loadModel();
  const random = seeded(7);
  const first = model.initialState("en");
  const essence = (state) => {
    const { doc, own, mode } = state;
    // Pasted text is not in the link, and a running or hinted camera has no place in it.
    const steady =
      mode !== "check" && mode !== "learn" && !own.playing && !own.passing?.length && !own.hints;
    const view = model.wantedView(doc, model.figureOf(state));
    const shown =
      mode === "solve"
        ? [own.now.size, own.now.defects, own.now.placed]
        : [doc.board, doc.order, doc.step];
    return steady && [...shown, model.figureOf(state).current, mode, view];
  };
  let state = first;
  for (let turn = 0; turn < 20_000; turn++) {
    const open = () => ({ type: "open", link: mangle(model.writeLink(state), random) });
    // An update that changed its argument would throw.
    state = model.update(deepFreeze(state), turn % 25 === 0 ? open() : randomAction(random, state));
    if (random.below(3) > 0) state = model.answer(state);

    const [mode, figure] = [model.modeNamed(state.mode), model.figureOf(state)];
    const room = { pixels: 200 + random.below(60), ratio: random.pick([1, 1.5, 3]) };
    const frame = model.frameOf(figure.size, model.shownView(state, figure), room);
    const context = strictContext(frame.viewport);
    model.draw(context, frame, figure, (pen) => mode.screen.layer?.(pen, state));
    assert.equal(context.frames, 1);
    assert.doesNotMatch(
      mode.screen.sentence(state, model.wordsOf(state.prefs)).text,
      /^$|undefined|NaN|null/,
    );

    // With the clock stopped, nothing may be left that waits for it.
    if (!model.isMoving(state))
      assert.deepEqual(model.update(state, { type: "tick", seconds: 1 }), state);

    const link = model.writeLink(state);
    const restored = model.update(first, { type: "open", link });
    assert.deepEqual([restored.visit.notice, model.writeLink(restored)], [null, link]);
    if (essence(state)) assert.deepEqual(essence(restored), essence(state), link);
  }
});

test("however the frames fall, the clock runs until the still picture is reached", async () => {
  const { initialState, update, isMoving, figureOf } = await loadModel();
  const { below } = seeded(3);
  for (let run = 0; run < 300; run++) {
    const open = (step) => update(initialState("en"), { type: "open", link: `step=${step}` });
    const step = below(21);
    let state = update(open(step), { type: "next" });
    // Browsers time their frames in tenths of a millisecond, which can add up to a beat exactly.
    const start = below(50_000) / 10;
    const at = (frame) => Math.round(10 * start + (frame * 10_000) / 60) / 10;
    for (let frame = 0; isMoving(state); frame++)
      state = update(state, { type: "tick", seconds: (at(frame + 1) - at(frame)) / 1000 });
    assert.deepEqual(figureOf(state), figureOf(open(step + 1)), `step ${step} from ${start} ms`);
  }
});

test("moves, changes of mode and reloads lose no piece, and give no impossible score", async () => {
  const model = await loadModel();
  const random = seeded(5);
  const { below, pick } = random;
  const fresh = model.initialState("en");
  const part = (state, name) =>
    (state.mode === name ? state.own : state.parked[name]) ?? model.modeNamed(name).initial;
  const work = (state) => {
    const { size, defects, placed } = part(state, "solve").now;
    return [placed.length > 0 && [size, defects, placed], part(state, "predict").runs];
  };
  let state = model.update(fresh, { type: "open", link: "k=2" });
  const seen = { pieces: 0, score: 0, reloads: 0 };
  for (let turn = 0; turn < 6000; turn++) {
    const before = state;
    const event = pick(["reload", "mode", "move", "move", "move", "move"]);
    if (event === "reload") {
      // The address bar may be behind the page.
      const link = pick([model.writeLink(state), "k=2"]);
      const stored = JSON.parse(JSON.stringify(model.workOf(state, link)));
      state = model.update(fresh, { type: "open", link, work: stored });
      const place = ({ doc, mode }) => [doc.board, doc.order, doc.step, mode];
      assert.deepEqual(place(state), place(before));
      seen.reloads++;
    } else if (event === "mode") {
      state = model.update(state, {
        type: "mode",
        name: pick(["watch", "predict", "solve", "check", "learn"]),
      });
    } else {
      const eager = state.mode === "predict" && below(3) === 0;
      const action = eager ? { type: "place" } : randomAction(random, state);
      // A new board ends the work, which must get the time to grow.
      if (action.type === "board" && below(3)) continue;
      if (action.type === "board") action.board.k = 1 + below(3);
      if (
        action.type === "place" &&
        state.mode === "predict" &&
        below(2) &&
        state.doc.step < model.core.count(state.doc.board)
      ) {
        state = model.update(state, {
          type: "aim",
          to: model.core.piece(state.doc.board, state.doc.step + 1n, state.doc.order),
        });
      }
      state = model.answer(model.update(state, action));
    }
    const touched = event === "move" ? ["solve", "predict"].indexOf(state.mode) : -1;
    for (const index of [0, 1].filter((index) => index !== touched)) {
      assert.deepEqual(work(state)[index], work(before)[index], `${turn} ${event}`);
    }
    if (state.mode !== "predict") continue;
    const { right, total } = model.scoreOf(model.runOf(state));
    assert.ok(right <= total && total <= model.core.count(state.doc.board));
    seen.score = Math.max(seen.score, right);
    seen.pieces = Math.max(seen.pieces, part(state, "solve").now.placed.length);
  }
  for (const [what, most] of Object.entries(seen)) expect(most, what).toBeGreaterThan(2);
});

const KEYS = `Space ArrowRight ArrowRight ArrowLeft ArrowUp ArrowDown Home End Shift+ArrowRight
  Shift+ArrowDown + - 0 w a s d r Enter Enter Delete Control+z ? Escape Tab`.split(/\s+/);

/** Presses a button or changes a field, as the page's own markup offers them. */
function useControl([choice, value]) {
  const scope = document.querySelector("dialog[open]") ?? document;
  const controls = [...scope.querySelectorAll("button, select, textarea, input:not([type=file])")];
  const control = controls[choice % controls.length];
  if (control.matches("button, [type=checkbox]")) return control.click();
  if (control.matches("select")) control.selectedIndex = (choice >> 8) % control.length;
  else control.value = value;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
}

test("3,000 random user actions throw nothing, and the link restores the page", async ({
  app,
  page,
  context,
}) => {
  test.slow();
  await page.addInitScript(() => {
    window.print = () => {};
    HTMLAnchorElement.prototype.click = () => {};
    HTMLInputElement.prototype.click = function () {
      if (this.type !== "file") HTMLElement.prototype.click.call(this);
    };
  });
  await app.open();
  const random = seeded(11);
  const { below, pick } = random;
  const spot = () => [60 + below(600), 70 + below(570)];
  const texts = ["7", "3 2 2", "1 1\n1 0", "c*bb\nccdb\ncddd\nccda", "<b>", ""];
  const actions = [
    ...Array(4).fill(() => app.keys(pick(KEYS))),
    ...Array(5).fill(() => page.evaluate(useControl, [below(2 ** 20), pick(texts)])),
    () => page.mouse.click(...spot()),
    () => pick([() => app.drag(spot(), spot()), () => page.mouse.wheel(0, below(900) - 600)])(),
    async () =>
      page.evaluate((link) => location.replace(`#${link}`), mangle(await app.link(), random)),
  ];
  const twin = new App(await context.newPage());
  await twin.page.emulateMedia({ reducedMotion: "reduce" });
  const modes = new Set();
  for (let round = 0; round < 10; round++) {
    await page.bringToFront();
    for (let turn = 0; turn < 300; turn++) {
      await pick(actions)();
      if (turn % 10 === 0) modes.add(new URLSearchParams(await app.link()).get("mode"));
    }
    await page.evaluate(() => document.querySelector("button:has(.pause)")?.click());
    const summary = async (it) => [await it.link(), await it.position.allTextContents()];
    // After so many actions, the address takes a moment to catch up.
    await expect(async () => {
      await twin.open(await app.link());
      expect(await summary(twin)).toEqual(await summary(app));
      expect(await twin.page.getByRole("alert").count()).toBe(0);
    }).toPass({ timeout: 30_000 });
  }
  expect([...modes]).toEqual(expect.arrayContaining([null, "predict", "solve", "check"]));
});
