// Packs the page into one file. Its script, its styles and each WebAssembly module are gzipped once,
// and stand in the page as blocks of text that cost nothing until they are unpacked. So does a
// module that is imported as `?lazy`, which is bundled by itself.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { build } from "vite";
import { pack, unpack } from "./packing.js";

/** Until the styles are unpacked, the page has only its words for a browser that cannot start it. */
const EARLY_STYLE =
  ".late { margin: 20vh 10vw; animation: wait 0s 3s backwards } @keyframes wait { from { visibility: hidden } }";

/**
 * @param {string} id
 * @param {"?packed" | "?lazy"} query
 * @returns {string | undefined} The file that an import with this query names.
 */
function fileOf(id, query) {
  return id.endsWith(query) ? id.replace(query, "") : undefined;
}

/**
 * A library has no page to keep a file in.
 * @type {import("vite").Plugin}
 */
export const packedInScript = {
  name: "packed-in-script",
  enforce: "pre",
  async load(id) {
    const [file, entry] = [fileOf(id, "?packed"), fileOf(id, "?lazy")];
    if (entry) return `export default () => import(${JSON.stringify(entry)})`;
    return (
      file &&
      `let bytes; export default () => (bytes ??= (${unpack})(${JSON.stringify(await pack(readFileSync(file)))}))`
    );
  },
};

/**
 * Runs in the page, as soon as the blocks that the first board needs have been parsed.
 * @param {(packed: string) => Promise<ArrayBuffer>} unpack
 * @param {string[]} first the names of those blocks
 */
async function start(unpack, first) {
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  /** @type {Record<string, Promise<ArrayBuffer>>} */
  const files = {};
  /** @param {string} name */
  const read = (name) => unpack(document.getElementById(name)?.textContent ?? "");
  /** @param {string} name */
  const unpacked = (name) =>
    (files[name] ??= first.includes(name) ? read(name) : parsed.then(() => read(name)));
  /** @param {string} tag @param {ArrayBuffer | undefined} bytes */
  const add = (tag, bytes) =>
    document.head.appendChild(
      Object.assign(document.createElement(tag), { textContent: new TextDecoder().decode(bytes) }),
    );
  /** @param {string} name */
  const runScript = async (name) => add("script", await unpacked(name)).remove();
  Object.assign(window, { unpacked, runScript });
  // The first board needs all three, so none waits for another.
  const [script, style] = await Promise.all(first.map(unpacked));
  // The script goes first, so that the copy which it takes for "Save for offline" has no second sheet.
  add("script", script);
  add("style", style);
}

/** The script, the styles and the core, in the order in which `start` takes them. */
const FIRST_BLOCKS = ["page.js", "page.css", "board_bg.wasm"];

/**
 * Bundles a module with all that it imports, as a script that sets one global to its exports.
 * @param {string} entry
 * @param {string} name
 * @param {import("vite").BuildOptions["target"]} target
 */
async function bundle(entry, name, target) {
  const built = await build({
    configFile: false,
    logLevel: "warn",
    build: { target, write: false, lib: { entry, name, formats: ["iife"] } },
  });
  const [result] = [built].flat();
  if (!result || !("output" in result)) throw new Error(`${entry} gave no script`);
  return result.output[0].code;
}

/** @returns {import("vite").Plugin} */
export function packedPage() {
  /** @type {Record<string, string>} */
  const blocks = {};
  /** @type {string[]} */
  const lazyScripts = [];
  return {
    name: "packed-page",
    enforce: "pre",
    async load(id) {
      const [file, entry] = [fileOf(id, "?packed"), fileOf(id, "?lazy")];
      if (file) {
        blocks[basename(file)] = await pack(readFileSync(file));
        return `export default () => unpacked("${basename(file)}")`;
      }
      if (!entry) return null;
      const name = `${basename(dirname(entry))}Module`;
      const script = await bundle(entry, name, this.environment.config.build.target);
      lazyScripts.push(script);
      blocks[`${name}.js`] = await pack(script);
      return `let ran; export default () => (ran ??= runScript("${name}.js")).then(() => ${name})`;
    },
    async writeBundle({ dir }) {
      const path = `${dir}/index.html`;
      const page = readFileSync(path, "utf8");
      /** @param {string} tag */
      const element = (tag) => new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, "s").exec(page) ?? [];
      const [[scriptElement = "", script = ""], [, style = ""]] = [
        element("script"),
        element("style"),
      ];
      Object.assign(blocks, { "page.js": await pack(script), "page.css": await pack(style) });
      /** @param {string} id */
      const block = (id) => `<script type="text/plain" id="${id}">${blocks[id]}</script>`;
      const later = Object.keys(blocks).filter((id) => !FIRST_BLOCKS.includes(id));
      const loader = `(${start})(${unpack}, ${JSON.stringify(FIRST_BLOCKS)})`;
      const tail = [
        ...FIRST_BLOCKS.map(block),
        `<script>${loader}</script>`,
        ...later.sort().map(block),
      ];
      const rules = policy([loader, script, ...lazyScripts], [EARLY_STYLE, style]);
      const sealed = page
        .replace(scriptElement, "")
        .replace(style, EARLY_STYLE)
        .replace("<title>", `${rules}\n    <title>`)
        .replace("</body>", () => `${tail.join("\n")}\n</body>`);
      writeFileSync(path, sealed);
    },
  };
}

/**
 * It lets the page run its own scripts, worker and styles, and reach nothing.
 * @param {string[]} scripts
 * @param {string[]} styles
 */
function policy(scripts, styles) {
  /** @param {string} text */
  const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  const rules = [
    "default-src 'none'",
    `script-src ${scripts.map(hash).join(" ")} 'wasm-unsafe-eval'`,
    `style-src ${styles.map(hash).join(" ")}`,
    "worker-src blob:",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${rules.join("; ")}" />`;
}
