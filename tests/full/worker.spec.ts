// Slow work runs in a worker, or on the page's thread where there can be none.

import { expect, test } from "../support/app";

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
