// Slow work runs in a worker, or on the page's thread where there can be none.

import { expect, test } from "./app";
import { loadModel } from "./pure";

/** Holds each job back until the test lets it go, and counts the workers that are ended. */
function holdJobs() {
  const { postMessage, terminate } = Worker.prototype;
  Object.assign(window, { held: [], ended: 0 });
  Worker.prototype.postMessage = function (data) {
    if (data.name) window.held.push(() => postMessage.call(this, data));
    else postMessage.call(this, data);
  };
  Worker.prototype.terminate = function () {
    window.ended++;
    terminate.call(this);
  };
}

test("while a check is under way the page says so, and new input replaces it", async ({
  app,
  page,
}) => {
  await page.addInitScript(holdJobs);
  await app.open("mode=check");
  await page.getByLabel("Your program's output").fill("1 2 1 0");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(app.narration).toHaveText("Checking…");
  await page.getByLabel("Your program's output").fill("1 1 1 0");
  expect(await page.evaluate(() => [window.held.length, window.ended])).toEqual([2, 1]);
  await page.evaluate(() => window.held.map((release) => release()));
  await expect(app.narration).toContainText("Correct.");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  expect(await page.evaluate(() => window.ended)).toBe(1);
});

for (const [how, script] of [
  ["refused", "Worker = class { constructor() { throw new Error('refused') } }"],
  [
    "broken",
    "Worker = class extends EventTarget { terminate() {} postMessage() { setTimeout(() => this.onerror()) } }",
  ],
]) {
  test(`where a worker is ${how}, the page does the work`, async ({ app, page }) => {
    await page.addInitScript(script);
    await app.open("mode=solve&row=1&col=1");
    await expect(page.locator(".score")).toHaveText("30,355 ways to finish");
    await app.click("Check", "Try an example");
    await expect(app.narration).toContainText("Not correct");
  });
}

test("an answer to an earlier question is dropped", async () => {
  const { initialState, update, MODES, perform } = await loadModel();
  const asking = update(update(initialState("en"), { type: "open", link: "mode=solve" }), {
    type: "reveal",
  });
  const job = MODES.solve.job(asking);
  const answer = { type: "answer", answer: { ...job, result: perform(job) } };
  expect(update(asking, answer).own.now.placed).toHaveLength(21);
  const moved = update(update(asking, { type: "place" }), { type: "reveal" });
  expect(update(moved, answer).own.now.placed).toHaveLength(1);
});
