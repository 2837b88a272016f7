// Finds Chrome or Chromium, and installs one if there is none.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import which from "which";
import { findOrInstall } from "./apt.js";
import { fail, runTool } from "./run.js";

const BROWSERS = ["google-chrome", "google-chrome-stable", "chromium", "chromium-browser"];
/** Chromium without its windows and toolbars, which opens a page in half the time. */
const SHELL = "chromium-headless-shell";

/**
 * @param {string[]} onPath
 * @returns {string | undefined}
 */
function find(onPath) {
  const { env } = process;
  if (env.CHROME_PATH) {
    return existsSync(env.CHROME_PATH)
      ? env.CHROME_PATH
      : fail(`CHROME_PATH: no ${env.CHROME_PATH}`);
  }
  const windows = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA];
  return [
    ...onPath.flatMap((name) => which.sync(name, { nothrow: true }) ?? []),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...windows.flatMap((base) => (base ? join(base, "Google/Chrome/Application/chrome.exe") : [])),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

/**
 * A benchmark asks for the `whole` browser, which is the one that users have.
 * @returns {import("@playwright/test").LaunchOptions}
 */
export function launchOptions({ whole = false } = {}) {
  const names = whole ? BROWSERS : [SHELL, ...BROWSERS];
  if (!findOrInstall(() => find(names), whole ? "chromium" : SHELL)) {
    runTool("@playwright/test/cli.js", "install", "chromium");
  }
  return {
    executablePath: find(names) ?? fail("No Chrome or Chromium was found. Set CHROME_PATH to one."),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
  };
}
