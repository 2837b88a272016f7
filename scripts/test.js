// The Rust tests, then the browser tests on the built page.

import { findOrInstall } from "./apt.js";
import { launchOptions } from "./chromium.js";
import { installFonts } from "./fonts.js";
import { ask, fail, run, runTool } from "./run.js";

// The Code tab's programs are run as a student would run them.
process.env.CXX ??= provide(["c++", "g++", "clang++"], "g++");
process.env.JAVAC ??= provide(["javac"], "default-jdk-headless");
process.env.PYTHON ??= provide(["python3", "python", "py"], "python3");
launchOptions();
const missing = installFonts();
if (missing.length > 0) {
  skip(
    "layout tests",
    `Chromium cannot be given these fonts through fontconfig: ${missing.join(", ")}`,
  );
}

run("cargo", "test", "--locked", "--workspace");
runTool("@playwright/test/cli.js", "test", ...process.argv.slice(2));

/**
 * The first of these programs that runs, after installing the Debian package if none does.
 * @param {string[]} programs
 * @param {string} debianPackage
 * @returns {string}
 */
function provide(programs, debianPackage) {
  const find = () => programs.find((program) => ask(program, "--version") !== null);
  const found = findOrInstall(find, debianPackage);
  if (found) return found;
  skip("a test of the Code tab's programs", `none of these is on the PATH: ${programs.join(", ")}`);
  return "";
}

/**
 * Outside CI, a missing tool costs only its own tests, and is announced when the run ends.
 * @param {string} tests
 * @param {string} cause
 */
function skip(tests, cause) {
  if (process.env.CI) fail(`Cannot run ${tests}, as ${cause}.`);
  process.on("exit", () => console.warn(`SKIPPED: ${tests}, as ${cause}.`));
}
