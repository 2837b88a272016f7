// The formatters, linters and type checker. The types of the wasm bindings come from a build.

import { ask, run, runTool } from "./run.js";

if (ask("cargo", "fmt", "--version") === null || ask("cargo", "clippy", "--version") === null) {
  run("rustup", "component", "add", "rustfmt", "clippy");
}
run("cargo", "fmt", "--all", "--check");
run("cargo", "clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings");
runTool("@biomejs/biome/bin/biome", "ci", "--error-on-warnings", ".");
runTool("typescript/bin/tsc");
run(process.execPath, "scripts/compat/check.js");
