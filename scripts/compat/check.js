// Fails if the page uses something that a supported browser lacks.
// It checks www/ and the built core, or else the folder and the module given as arguments.

import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { boundModule, WASM_MODULES } from "../cargo.js";
import { fail, root } from "../run.js";
import { cssFaults } from "./css.js";
import { scriptFaults } from "./script.js";
import { wasmFaults } from "./wasm.js";

const [folder = "www", module] = process.argv.slice(2);
const modules = module ? [module] : WASM_MODULES.map(boundModule);

const sheets = readdirSync(resolve(root, folder), { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".css"))
  .map((name) => join(folder, name));
const faults = [
  ...sheets.flatMap((path) =>
    cssFaults(readFileSync(resolve(root, path), "utf8")).map((fault) => `${path}:${fault}`),
  ),
  ...scriptFaults(resolve(root, folder)),
  ...modules.flatMap(wasmFaults),
];
if (faults.length > 0) {
  fail(`Too new for the browsers in scripts/compat/browsers.js:\n${faults.join("\n")}`);
}
