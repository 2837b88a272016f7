import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { OLDEST } from "./scripts/compat/browsers.js";

/** Newer syntax is rewritten for these browsers, and CSS gets the prefixes that they need. */
const target = Object.entries(OLDEST).map(([browser, version]) => browser + version);

/**
 * `import text from "file?packed"` gives the file gzipped, in base64.
 * @type {import("vite").Plugin}
 */
const packed = {
  name: "packed",
  enforce: "pre",
  load(id) {
    if (!id.endsWith("?packed")) return null;
    const bytes = gzipSync(readFileSync(id.replace("?packed", "")), { level: 9 });
    return `export default "${bytes.toString("base64")}"`;
  },
};

/**
 * Lets the page run its own script, worker and styles, and reach nothing.
 * @type {import("vite").Plugin}
 */
const contentSecurityPolicy = {
  name: "content-security-policy",
  writeBundle({ dir }) {
    const path = `${dir}/index.html`;
    const page = readFileSync(path, "utf8");
    /** @param {string} tag */
    const hash = (tag) => {
      const text = new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, "s").exec(page)?.[1] ?? "";
      return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
    };
    const policy = [
      "default-src 'none'",
      `script-src ${hash("script")} 'wasm-unsafe-eval'`,
      `style-src ${hash("style")}`,
      "worker-src blob:",
      "img-src data:",
      "base-uri 'none'",
      "form-action 'none'",
    ].join("; ");
    const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}" />`;
    writeFileSync(path, page.replace("<title>", `${meta}\n    <title>`));
  },
};

export default defineConfig(({ mode }) => {
  /** @param {string} entry @param {string} outDir */
  const module = (entry, outDir) => ({
    plugins: [packed],
    publicDir: /** @type {const} */ (false),
    build: {
      target,
      outDir,
      lib: { entry, formats: [/** @type {const} */ ("es")], fileName: "index" },
    },
  });
  if (mode === "library") return module("www/library/index.ts", "lib");
  if (mode === "bench") return module("scripts/bench/frames.ts", "target/bench");
  return {
    plugins: [packed, viteSingleFile(), contentSecurityPolicy],
    build: { target, modulePreload: false },
  };
});
