// Finds WebAssembly features that a supported browser lacks.

import { spawnSync } from "node:child_process";
import { root } from "../run.js";
import { feature, lacking } from "./support.js";

/** wasm-opt's names for the extensions that Rust can emit, with MDN's. Any other is refused. */
const EXTENSIONS = {
  "bulk-memory": "bulk-memory-operations",
  "bulk-memory-opt": "bulk-memory-operations",
  "call-indirect-overlong": "reference-types",
  multivalue: "multi-value",
  "mutable-globals": "api.Global",
  "nontrapping-float-to-int": "non-trapping-float-to-int-conversions",
  "reference-types": "reference-types",
  "sign-ext": "sign-extension-operations",
  simd: "fixed-width-SIMD",
  "tail-call": "tail-calls",
};

/**
 * @param {string} path of a module with no `target_features` section, which would allow more
 * @returns {string[]} the start of the validator's complaint
 */
export function wasmFaults(path) {
  const allowed = Object.entries(EXTENSIONS)
    .filter(([, name]) => feature(`webassembly.${name}`) && !lacking(`webassembly.${name}`))
    .map(([flag]) => `--enable-${flag}`);
  const args = ["node_modules/binaryen/bin/wasm-opt", path, "--mvp-features", ...allowed];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: root, encoding: "utf8" });
  return status === 0 ? [] : [`${path}: ${stderr.split("\n", 1)[0]}`];
}
