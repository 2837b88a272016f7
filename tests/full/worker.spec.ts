// Slow work runs in a worker, or on the page's thread where there can be none.

import { expect, test } from "../support/app";
import { loadModel } from "../support/pure";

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
  const { initialState, update, modeNamed, perform } = await loadModel();
  const asking = update(update(initialState("en"), { type: "open", link: "mode=solve" }), {
    type: "reveal",
  });
  const job = modeNamed("solve").worker.job(asking);
  const answer = { type: "answer", answer: { ...job, result: perform(job) } };
  expect(update(asking, answer).own.now.placed).toHaveLength(21);
  const moved = update(update(asking, { type: "place" }), { type: "reveal" });
  expect(update(moved, answer).own.now.placed).toHaveLength(1);
});
