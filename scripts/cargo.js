// What the scripts need to know about the Rust workspace.

import { ask, fail } from "./run.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
export const WASM_MODULES = ["board", "class", "judge"];

/** @param {string} name */
export function boundModule(name) {
  return `crate/wasm/pkg/${name}_bg.wasm`;
}

/** @returns {{ target_directory: string, packages: { name: string, rust_version: string }[] }} */
export function workspace() {
  const metadata = ask("cargo", "metadata", "--no-deps", "--format-version", "1");
  return JSON.parse(metadata ?? fail("cargo metadata failed"));
}
