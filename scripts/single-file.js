// The last step of the page's build: its script is compressed, and a policy is put over it.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/**
 * Runs in the page, in the script's place.
 * @param {string} packed
 */
async function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  const script = document.createElement("script");
  script.type = "module";
  script.text = await new Response(stream).text();
  // It runs all the same, and a copy that is saved for offline use is left without it.
  document.head.appendChild(script).remove();
}

/** @param {string} text */
function hash(text) {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

/**
 * The policy lets the page run its own scripts, worker and styles, and reach nothing.
 * @type {import("vite").Plugin}
 */
export const seal = {
  name: "seal",
  writeBundle({ dir }) {
    const path = `${dir}/index.html`;
    const page = readFileSync(path, "utf8");
    /** @param {string} tag */
    const inside = (tag) => new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, "s").exec(page)?.[1] ?? "";
    const script = inside("script");
    const loader = `(${unpack})("${gzipSync(script, { level: 9 }).toString("base64")}")`;
    const policy = [
      "default-src 'none'",
      `script-src ${hash(loader)} ${hash(script)} 'wasm-unsafe-eval'`,
      `style-src ${hash(inside("style"))}`,
      "worker-src blob:",
      "img-src data:",
      "base-uri 'none'",
      "form-action 'none'",
    ].join("; ");
    const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}" />`;
    writeFileSync(
      path,
      page.replace(script, () => loader).replace("<title>", `${meta}\n    <title>`),
    );
  },
};
