// Checks what cannot be run here: the command for Windows, and the GitHub workflows.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { workspace } from "./cargo.js";
import { ask, fail, run } from "./run.js";

const WINDOWS = "x86_64-pc-windows-gnu";

if (!ask("rustup", "target", "list", "--installed")?.includes(WINDOWS))
  run("rustup", "target", "add", WINDOWS);
run(
  "cargo",
  "clippy",
  "--locked",
  "--package",
  "tromino",
  "--target",
  WINDOWS,
  "--",
  "-D",
  "warnings",
);
run(actionlint());

/** @returns {string} The one on the PATH, or else conda-forge's. */
function actionlint() {
  if (ask("actionlint", "--version") !== null) return "actionlint";
  const folder = join(workspace().target_directory, "actionlint");
  const program = join(folder, "bin", "actionlint");
  if (existsSync(program)) return program;
  if (ask("micromamba", "--version") === null)
    fail("Put actionlint on the PATH, or micromamba to install it with.");
  run(
    "micromamba",
    "create",
    "--yes",
    "--quiet",
    "--prefix",
    folder,
    "--channel",
    "conda-forge",
    "actionlint",
  );
  return program;
}
