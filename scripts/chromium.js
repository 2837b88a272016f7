// Finds Chrome or Chromium, and installs one if there is none.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import which from "which";
import { findOrInstall } from "./apt.js";
import { fail, runTool } from "./run.js";

/** @returns {string | undefined} */
function find() {
  const { env } = process;
  if (env.CHROME_PATH) {
    return existsSync(env.CHROME_PATH)
      ? env.CHROME_PATH
      : fail(`CHROME_PATH: no ${env.CHROME_PATH}`);
  }
  const onPath = ["google-chrome", "google-chrome-stable", "chromium", "chromium-browser"];
  const windows = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA];
  return [
    ...onPath.flatMap((name) => which.sync(name, { nothrow: true }) ?? []),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...windows.flatMap((base) => (base ? join(base, "Google/Chrome/Application/chrome.exe") : [])),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

/** @returns {import("@playwright/test").LaunchOptions} */
export function launchOptions() {
  if (!findOrInstall(find, "chromium")) {
    runTool("@playwright/test/cli.js", "install", "chromium");
  }
  return {
    executablePath: find() ?? fail("No Chrome or Chromium was found. Set CHROME_PATH to one."),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
  };
}
