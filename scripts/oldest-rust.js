// Checks that the whole workspace compiles on the oldest Rust that Cargo.toml promises.

import { join } from "node:path";
import { WASM_TARGET, workspace } from "./cargo.js";
import { ask, fail, run } from "./run.js";

const { packages, target_directory } = workspace();
const [version, ...others] = new Set(packages.map((crate) => crate.rust_version));
if (!version || others.length > 0) fail("Every crate must take the workspace's rust-version.");

const targets = ask("rustup", "run", version, "rustup", "target", "list", "--installed");
if (!targets?.includes(WASM_TARGET)) {
  const parts = ["--profile", "minimal", "--target", WASM_TARGET, "--no-self-update"];
  run("rustup", "toolchain", "install", version, ...parts);
}

// With a folder of its own, this compiler leaves the usual one's work in place.
const folder = join(target_directory, "oldest-rust");
const check = ["run", version, "cargo", "check", "--locked", "--target-dir", folder];
run("rustup", ...check, "--workspace", "--exclude", "tromino-wasm", "--all-targets");
run("rustup", ...check, "--package", "tromino-wasm", "--target", WASM_TARGET);
