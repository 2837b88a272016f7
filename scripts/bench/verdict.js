// How long Write waits for its verdict on all 340 boards, beside the same code run natively.

import { pathToFileURL } from "node:url";
import { ask, fail, root } from "../run.js";
import { medianRatio } from "./rounds.js";

const ROUNDS = 7;
const EDITS = 9;

/** Runs in the page, before anything else. It logs the time from each job to its answer. */
function logJobs() {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (/** @type {{ name?: string }} */ message) {
    const start = performance.now();
    const log = () => console.log(performance.now() - start);
    if (message.name) this.addEventListener("message", log, { once: true, capture: true });
    post.call(this, message);
  };
}

/** @param {import("@playwright/test").Browser} browser */
export async function compareVerdicts(browser) {
  const page = await browser.newPage();
  await page.addInitScript(logJobs);
  const answered = async () => Number((await page.waitForEvent("console")).text());
  const [first] = await Promise.all([
    answered(),
    page.goto(`${pathToFileURL(`${root}/dist/index.html`)}#mode=write&task=example`),
  ]);
  const inWorker = async () => {
    const times = [];
    for (let edit = 0; edit < EDITS; edit++) {
      const [time] = await Promise.all([answered(), page.locator(".cm-content").press("Space")]);
      times.push(time);
    }
    return times.sort((a, b) => a - b)[EDITS >> 1] ?? Number.NaN;
  };
  const bench = ["bench", "--quiet", "--package", "tromino-marking", "--bench", "study"];
  const natively = async () => Number(ask("cargo", ...bench) ?? fail("cargo bench failed"));
  const figures = await medianRatio(ROUNDS, inWorker, natively);
  console.log(`verdict in the worker ÷ natively: ${figures} (target: at most 3)`);
  console.log(`the first verdict, with the worker's start: ${first.toFixed(0)} ms`);
  await page.close();
}
