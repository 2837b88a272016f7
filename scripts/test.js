// The Rust tests, then the browser tests on the built page.

import { aptInstall, canUseApt } from "./apt.js";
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
 * @param {string[]} programs
 * @param {string} debianPackage
 * @returns {string}
 */
function provide(programs, debianPackage) {
  const find = () => programs.find((program) => ask(program, "--version") !== null);
  if (!find() && canUseApt()) aptInstall(debianPackage);
  return find() ?? fail(`The tests need one of these on the PATH: ${programs.join(", ")}.`);
}
