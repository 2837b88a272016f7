import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { breakpoints } from "./scripts/breakpoints.js";
import { OLDEST } from "./scripts/compat/browsers.js";
import { seal } from "./scripts/single-file.js";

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
    plugins: [packed, viteSingleFile(), seal],
    css: { postcss: { plugins: breakpoints } },
    build: { target, modulePreload: false },
  };
});
