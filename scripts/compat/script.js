// Finds built-ins and DOM APIs that a supported browser lacks.
//
// Only a type checker knows that `list.toReversed()` is the array's method. So the code is checked
// against a copy of TypeScript's own declarations, in which each newer name has been changed.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { ask, fail, root } from "../run.js";
import { lacking } from "./support.js";

const TSC = "node_modules/typescript/bin/tsc";

const EXEMPT = [
  // Response shares this declaration, and Firefox lacks only the request's.
  "api.Request.body",
  // Safari on a desktop sends no touch events, so their listeners never run there.
  "api.Touch",
];

/** @param {string} path */
const isNewer = (path) => !EXEMPT.some((it) => path.startsWith(it)) && lacking(path) !== "";

/** A comment's link to MDN, such as `…/docs/Web/API/Element/checkVisibility)`. */
const LINK = /\[MDN Reference\]\(\S+\/Web\/API\/([\w/]+)/;
/** The start of a type's members: `interface ReadonlyArray<T>` and `ArrayConstructor` are `Array`. */
const OWNER = /^(?:interface|declare namespace) (?:Readonly)?(\w+?)(?:Constructor)?\b/;
/** A member or a global, up to the end of its name. */
const NAME = /^( {4}(?:readonly |get |set )?|declare (?:var|function) )(\w+)(?=\??[(<:])/;

/**
 * @param {string} declarations one of TypeScript's lib.*.d.ts files
 * @returns {string}
 */
function hideNewer(declarations) {
  let owner = "";
  let linked = "";
  const lines = declarations.split("\n").map((line) => {
    owner = OWNER.exec(line)?.[1]?.replace(/^(Big)?(Int|Uint|Float)\d.*/, "TypedArray") ?? owner;
    linked = LINK.exec(line)?.[1]?.replaceAll("/", ".") ?? linked;
    const [start, lead, name] = NAME.exec(line) ?? [];
    if (!start) return line;
    const paths = lead?.startsWith("declare var")
      ? [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`]
      : [`api.${linked}`, `javascript.builtins.${owner}.${name}`];
    linked = "";
    return paths.some(isNewer) ? line.replace(start, `${start}_tooNew`) : line;
  });
  return lines.join("\n");
}

/**
 * @param {string} folder of TypeScript, as an absolute path
 * @returns {string[]} the type checker's complaints
 */
export function scriptFaults(folder) {
  const listed = ask(process.execPath, TSC, "--listFilesOnly") ?? fail("tsc cannot list its files");
  const libraries = listed.split(/\r?\n/).filter((path) => /\/lib\/lib\.[\w.]+\.d\.ts$/.test(path));
  // Packages' types are looked up from here, so it has to be inside the project.
  const copy = mkdtempSync(join(root, "node_modules", ".compat-"));
  try {
    for (const path of libraries) {
      writeFileSync(join(copy, basename(path)), hideNewer(readFileSync(path, "utf8")));
    }
    const config = {
      extends: join(root, "tsconfig.json"),
      compilerOptions: { noLib: true, lib: null, types: ["vite/client"] },
      files: libraries.map((path) => basename(path)),
      include: [folder],
    };
    writeFileSync(join(copy, "tsconfig.json"), JSON.stringify(config));
    const args = [TSC, "--project", copy, "--pretty", "false"];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, {
      cwd: root,
      encoding: "utf8",
    });
    return status === 0 ? [] : `${stdout}${stderr}`.trim().split(/\r?\n/);
  } finally {
    rmSync(copy, { recursive: true });
  }
}
