// A class in the page, beside the command's CPU time for the same zip.

import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { workspace } from "../cargo.js";
import { root, run } from "../run.js";

/** Runs in the page. It keeps the length of the longest task, during which nothing answers a click. */
function watchTasks() {
  const keep = (/** @type {PerformanceObserverEntryList} */ list) => {
    const { dataset } = document.documentElement;
    const lengths = list.getEntries().map((task) => task.duration);
    dataset.longest = String(Math.max(Number(dataset.longest ?? 0), ...lengths));
  };
  new PerformanceObserver(keep).observe({ type: "longtask" });
}

/** @param {import("@playwright/test").Browser} browser */
export async function compareClasses(browser) {
  run("cargo", "bench", "--quiet", "--package", "tromino", "--bench", "class");
  const targets = workspace().target_directory;
  for (const students of [100, 1000]) {
    const zip = `${targets}/tmp/class-${students}.zip`;
    const timed = [
      'time -f "%U %S" "$0" test "$1" 2>&1 | tail -1',
      `${targets}/release/tromino`,
      zip,
    ];
    const [user = 0, system = 0] = String(execFileSync("sh", ["-c", ...timed]))
      .split(" ")
      .map(Number);
    const page = await browser.newPage();
    await page.goto(`${pathToFileURL(`${root}/dist/index.html`)}#mode=check`);
    await page.evaluate(watchTasks);
    const start = performance.now();
    await page.locator("[type=file]").first().setInputFiles(zip);
    await page.waitForSelector(".class-tools .primary", { timeout: 0 });
    const [seconds, command] = [(performance.now() - start) / 1000, user + system];
    const longest = (await page.locator("html").getAttribute("data-longest")) ?? "under 50";
    const figures = `${(seconds / command).toFixed(2)} (${seconds.toFixed(1)} s, ${command.toFixed(1)} s`;
    console.log(`${students} programs, page ÷ command: ${figures}; target: at most 3)`);
    console.log(`  the page's longest task: ${longest} ms`);
    await page.close();
  }
}
