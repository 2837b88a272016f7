// Builds the page, dist/index.html, and the npm package's library, lib/.

import "./node-version.js";
import { join } from "node:path";
import { boundModule, WASM_MODULES, WASM_TARGET, workspace } from "./cargo.js";
import { root, run, runTool } from "./run.js";
import { setUp } from "./setup.js";

// A caller that has just built, such as .ci/run, says so.
if (process.env.TROMINO_BUILT) process.exit();

setUp();

const cargo = ["--locked", "--package"];
run("cargo", "build", ...cargo, "tromino-wasm", "--profile", "wasm", "--target", WASM_TARGET);
const targets = workspace().target_directory;
for (const name of WASM_MODULES) {
  const compiled = join(targets, WASM_TARGET, "wasm", `${name}.wasm`);
  run("cargo", "run", "--quiet", ...cargo, "xtask", "--", compiled, "crate/wasm/pkg");
  // Without its own list of features, the module can be validated against the browsers' list.
  const strip = ["--strip-debug", "--strip-target-features"];
  runTool("binaryen/bin/wasm-opt", "-Os", ...strip, boundModule(name), "-o", boundModule(name));
}

const { build } = await import("vite");
for (const mode of ["page", "library"]) await build({ root, mode, logLevel: "warn" });
