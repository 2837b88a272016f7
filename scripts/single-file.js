// Packs the page into one file. Its script, its styles and each WebAssembly module are gzipped once,
// and stand in the page as blocks of base64 that cost nothing until they are unpacked.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { gzipAsync } from "@gfx/zopfli";

/** Until the styles are unpacked, the page has only its words for a browser that cannot start it. */
const EARLY_STYLE =
  ".late { margin: 20vh 10vw; animation: wait 0s 3s backwards } @keyframes wait { from { visibility: hidden } }";

/**
 * Zopfli writes ordinary gzip, about 5% smaller than zlib's best.
 * @param {string | Buffer} content
 */
async function pack(content) {
  return Buffer.from(await gzipAsync(content, { numiterations: 1 })).toString("base64");
}

/**
 * Runs in the browser, so it uses nothing outside itself. It feeds and drains the stream by hand,
 * because a `Response` at either end would wait for the event loop many times over.
 * @param {string} packed
 */
async function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const { readable, writable } = new DecompressionStream("gzip");
  const [writer, reader] = [writable.getWriter(), readable.getReader()];
  writer.write(bytes);
  // The last four bytes of a gzip file hold the length of its content.
  const content = new Uint8Array(new DataView(bytes.buffer).getUint32(bytes.length - 4, true));
  for (let at = 0; at < content.length; ) {
    const { value = [] } = await reader.read();
    content.set(value, at);
    at += value.length;
  }
  return content.buffer;
}

/** @param {string} id @returns {string | undefined} The file that `import "file?packed"` names. */
function packedFile(id) {
  return id.endsWith("?packed") ? id.replace("?packed", "") : undefined;
}

/**
 * A library has no page to keep a file in.
 * @type {import("vite").Plugin}
 */
export const packedInScript = {
  name: "packed-in-script",
  enforce: "pre",
  async load(id) {
    const file = packedFile(id);
    return (
      file &&
      `let bytes; export default () => (bytes ??= (${unpack})("${await pack(readFileSync(file))}"))`
    );
  },
};

/**
 * Runs in the page, in the script's place.
 * @param {(packed: string) => Promise<ArrayBuffer>} unpack
 */
async function start(unpack) {
  /** @type {Record<string, Promise<ArrayBuffer>>} */
  const files = {};
  /** @param {string} name */
  const unpacked = (name) =>
    (files[name] ??= unpack(document.getElementById(name)?.textContent ?? ""));
  Object.assign(window, { unpacked });
  // The first board needs all three, so none waits for another.
  const [script, style] = await Promise.all(["page.js", "page.css", "board_bg.wasm"].map(unpacked));
  // The script goes first, so that the copy which it takes for "Save for offline" has no second sheet.
  for (const [tag, bytes] of Object.entries({ script, style }))
    document.head.append(
      Object.assign(document.createElement(tag), { textContent: new TextDecoder().decode(bytes) }),
    );
}

/** @returns {import("vite").Plugin} */
export function packedPage() {
  /** @type {Record<string, string>} */
  const blocks = {};
  return {
    name: "packed-page",
    enforce: "pre",
    async load(id) {
      const file = packedFile(id);
      if (!file) return null;
      blocks[basename(file)] = await pack(readFileSync(file));
      return `export default () => unpacked("${basename(file)}")`;
    },
    async writeBundle({ dir }) {
      const path = `${dir}/index.html`;
      const page = readFileSync(path, "utf8");
      /** @param {string} tag */
      const inside = (tag) => new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, "s").exec(page)?.[1] ?? "";
      const [script, style] = [inside("script"), inside("style")];
      const loader = `(${start})(${unpack})`;
      const texts = { "page.js": await pack(script), "page.css": await pack(style) };
      const data = Object.entries({ ...texts, ...blocks })
        .sort()
        .map(([id, text]) => `<script type="text/plain" id="${id}">${text}</script>\n`);
      const sealed = page
        .replace(script, () => loader)
        .replace(style, EARLY_STYLE)
        .replace("<title>", `${policy([loader, script], [EARLY_STYLE, style])}\n    <title>`)
        .replace("</body>", `${data.join("")}</body>`);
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
