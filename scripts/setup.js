// Installs what a build needs, if it is missing. It may import nothing from node_modules.

import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { WASM_TARGET } from "./cargo.js";
import { ask, fail, root, run } from "./run.js";

export function setUp() {
  installPackages();
  installTarget();
}

function installPackages() {
  /** @param {string} path */
  const changed = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  // npm runs `prepare` as the last part of an install of its own.
  const installing = process.env.npm_lifecycle_event === "prepare";
  const installed = changed("node_modules/.package-lock.json");
  if (installed > 0 && (installing || installed >= changed("package-lock.json"))) return;
  const npm = process.env.npm_execpath ?? fail("Start this script with npm, as the README says.");
  // An outer `npm install --global` or `npm pack --dry-run` hands its flags down.
  const local = ["--global=false", "--dry-run=false", "--include=dev", `--prefix=${root}`];
  run(process.execPath, npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund", ...local);
}

function installTarget() {
  const libraries =
    ask("rustc", "--print", "target-libdir", "--target", WASM_TARGET) ??
    fail("Rust is needed to build Tromino. Install it from https://rustup.rs and try again.");
  if (existsSync(libraries)) return;
  if (ask("rustup", "--version") === null) {
    fail(`Rust's ${WASM_TARGET} target is missing. Install it the way you installed Rust.`);
  }
  run("rustup", "target", "add", WASM_TARGET);
}
