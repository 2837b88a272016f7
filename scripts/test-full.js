// The tests that `npm test` leaves out, because they are slow or need compilers or fonts.

import { findOrInstall } from "./apt.js";
import { launchOptions } from "./chromium.js";
import { installFonts, TEXT_FONTS } from "./fonts.js";
import { ask, fail, run, runTool } from "./run.js";

// The command and the tests both find a compiler through its variable.
const compilers = [
  provide("CXX", ["c++", "g++", "clang++"], "g++"),
  provide("CC", ["cc", "gcc", "clang"], "gcc"),
  provide("JAVAC", ["javac"], "default-jdk-headless"),
  provide("PYTHON", ["python3", "python", "py"], "python3"),
];
launchOptions();
const missing = installFonts();
if (missing.length > 0) {
  skip(
    "layout tests",
    `Chromium cannot be given these fonts through fontconfig: ${missing.join(", ")}`,
  );
}

if (compilers.every(Boolean)) run("cargo", "test", "--locked", "--", "--ignored");
runTool("vitest/vitest.mjs", "run", "--project=full");
const projects = ["full", ...TEXT_FONTS].map((name) => `--project=${name}`);
runTool("@playwright/test/cli.js", "test", ...projects, ...process.argv.slice(2));

/**
 * Unless the variable is set, sets it to the first of these programs that runs, after installing
 * the Debian package if none does. It is left empty if there is still none.
 * @param {string} variable
 * @param {string[]} programs
 * @param {string} debianPackage
 * @returns {boolean} whether there is such a program
 */
function provide(variable, programs, debianPackage) {
  const find = () => programs.find((program) => ask(program, "--version") !== null);
  process.env[variable] ||= findOrInstall(find, debianPackage) ?? "";
  if (process.env[variable]) return true;
  skip("tests that need a compiler", `none of these is on the PATH: ${programs.join(", ")}`);
  return false;
}

/**
 * Outside CI, a missing tool costs only some tests, and is announced when the run ends.
 * @param {string} tests
 * @param {string} cause
 */
function skip(tests, cause) {
  if (process.env.CI) fail(`Cannot run ${tests}, as ${cause}.`);
  process.on("exit", () => console.warn(`SKIPPED: ${tests}, as ${cause}.`));
}
