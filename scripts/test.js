// The Rust tests, then the browser tests on the built page.

import { findOrInstall } from "./apt.js";
import { launchOptions } from "./chromium.js";
import { ask, fail, run, runTool } from "./run.js";

// The Code tab's programs are run as a student would run them.
process.env.CXX ??= provide(["c++", "g++", "clang++"], "g++");
process.env.PYTHON ??= provide(["python3", "python", "py"], "python3");
launchOptions();

run("cargo", "test", "--locked", "--workspace");
runTool("@playwright/test/cli.js", "test", ...process.argv.slice(2));

/**
 * The first of these programs that runs, after installing the Debian package if none does.
 * Outside CI, a missing one costs only its own test, and is announced when the run ends.
 * @param {string[]} programs
 * @param {string} debianPackage
 * @returns {string}
 */
function provide(programs, debianPackage) {
  const find = () => programs.find((program) => ask(program, "--version") !== null);
  const found = findOrInstall(find, debianPackage);
  if (found) return found;
  const cause = `none of these is on the PATH: ${programs.join(", ")}`;
  if (process.env.CI) fail(`The Code tab's programs cannot be tested, as ${cause}.`);
  process.on("exit", () =>
    console.warn(`SKIPPED: a test of the Code tab's programs, as ${cause}.`),
  );
  return "";
}
