// Packs the page into one file. Each script, the styles and each WebAssembly module stand in it as a
// block of text, which costs almost nothing until `loader.js` unpacks it.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { start } from "./loader.js";
import { pack, unpack } from "./packing.js";

/** Until the styles are unpacked, the page has only its words for a browser that cannot start it. */
const EARLY_STYLE =
  ".late { margin: 20vh 10vw; animation: wait 0s 3s backwards } @keyframes wait { from { visibility: hidden } }";

/** The scripts that a link may need for its first board. All others stand after the loader. */
const OPENING = /(index\.html|modes\/\w+\/index\.tsx)$/;

/** @param {string} id */
const packedFile = (id) => (id.endsWith("?packed") ? id.replace("?packed", "") : null);

/**
 * A library has no page to keep a file in.
 * @type {import("vite").Plugin}
 */
export const packedInScript = {
  name: "packed-in-script",
  enforce: "pre",
  async load(id) {
    const file = packedFile(id);
    const text = file && JSON.stringify(await pack(readFileSync(file)));
    return text && `let bytes; export default () => (bytes ??= (${unpack})(${text}))`;
  },
};

/** @returns {import("vite").Plugin} */
export function packedPage() {
  /** @type {Record<string, string | Buffer>} */
  const files = {};
  return {
    name: "packed-page",
    enforce: "pre",
    load(id) {
      const file = packedFile(id);
      if (file) files[basename(file)] = readFileSync(file);
      return file && `export default () => unpacked("${basename(file)}")`;
    },
    generateBundle: {
      order: "post",
      async handler(_, bundle) {
        const chunks = Object.values(bundle).filter((output) => output.type === "chunk");
        const { "index.html": page, "page.css": sheet } = bundle;
        if (page?.type !== "asset" || sheet?.type !== "asset") throw new Error("BUG: no page");
        const scripts = Object.fromEntries(chunks.map((it) => [it.fileName, definition(it)]));
        const needs = Object.fromEntries(chunks.map((it) => [it.fileName, needed(it, chunks)]));
        const opening = chunks.filter(({ facadeModuleId }) => OPENING.test(facadeModuleId ?? ""));
        const early = ["page.css", "board_bg.wasm", ...opening.flatMap((it) => needed(it, chunks))];

        const style = String(sheet.source);
        const loader = `(${start})(${unpack}, ${JSON.stringify(needs)})`;
        const body = await blocks({ ...files, ...scripts, "page.css": style }, early, loader);
        const rules = policy([loader, ...Object.values(scripts)], [EARLY_STYLE, style]);
        page.source = String(page.source)
          .replace(/ *<script.*<\/script>\n/, "")
          .replace(/<link rel="stylesheet".*/, `<style>${EARLY_STYLE}</style>`)
          // A browser decodes a page of plain ASCII several times as fast.
          .replace(/[^\n -~]/g, (character) => `&#${character.charCodeAt(0)};`)
          .replace("<title>", `${rules}\n    <title>`)
          .replace("</body>", () => `${body}\n</body>`);
        for (const name of Object.keys(bundle)) if (name !== "index.html") delete bundle[name];
      },
    },
  };
}

/** @typedef {import("vite").Rolldown.OutputChunk} Chunk */

/**
 * A chunk as the loader takes it. The brackets around the function tell the browser to compile it at once.
 * @param {Chunk} chunk
 */
function definition({ fileName, code }) {
  const dynamicImport = /Promise\.resolve\(\)\.then\(\(\)=>require\("\.\/([\w.-]+)"\)\)/g;
  const body = code.replace(dynamicImport, 'importScript("$1")');
  return `definitions["${fileName}"] = (function (require, exports) { "use strict"; ${body}\n})`;
}

/**
 * The names of a chunk and of all that it imports, directly or not.
 * @param {Chunk} chunk
 * @param {Chunk[]} chunks
 */
function needed(chunk, chunks) {
  const names = new Set([chunk.fileName]);
  for (const name of names)
    for (const other of chunks.find((it) => it.fileName === name)?.imports ?? []) names.add(other);
  return [...names];
}

/**
 * @param {Record<string, string | Buffer>} files
 * @param {string[]} early the names of those that stand before the loader
 * @param {string} loader
 */
async function blocks(files, early, loader) {
  const [before, after] = [/** @type {string[]} */ ([]), /** @type {string[]} */ ([])];
  for (const name of Object.keys(files).sort()) {
    // A browser reads through a template's text twice as fast as through a script's.
    const block = `<template id="${name}">${await pack(files[name] ?? "")}</template>`;
    (early.includes(name) ? before : after).push(block);
  }
  return [...before, `<script>${loader}</script>`, ...after].join("\n");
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
