import { defineConfig } from "vite";
import { breakpoints } from "./scripts/breakpoints.js";
import { OLDEST } from "./scripts/compat/browsers.js";
import { packedInScript, packedPage } from "./scripts/single-file.js";

/** Newer syntax is rewritten for these browsers, and CSS gets the prefixes that they need. */
const target = Object.entries(OLDEST).map(([browser, version]) => browser + version);

/** Packing takes most of the build's time, which is no cause for a warning. */
const checks = { bundlerTimings: false };

export default defineConfig(({ mode }) => {
  /** @param {string} entry @param {string} outDir */
  const module = (entry, outDir) => ({
    plugins: [packedInScript],
    publicDir: /** @type {const} */ (false),
    build: {
      target,
      outDir,
      rolldownOptions: { checks, output: { codeSplitting: false } },
      lib: { entry, formats: [/** @type {const} */ ("es")], fileName: "index" },
    },
  });
  if (mode === "library") return module("www/library/index.ts", "lib");
  if (mode === "bench") return module("scripts/bench/frames.ts", "target/bench");
  return {
    plugins: [packedPage()],
    css: { postcss: { plugins: breakpoints } },
    // A CommonJS script runs as soon as it is unpacked, where an ES module would wait for its turn.
    build: {
      target,
      modulePreload: false,
      cssCodeSplit: false,
      rolldownOptions: {
        checks,
        // Vite's helper for `import()` names this, but has no use for it when nothing is preloaded.
        transform: { define: { "import.meta": "{}" } },
        output: {
          format: "cjs",
          entryFileNames: "page.js",
          chunkFileNames: "[name].js",
          assetFileNames: "page[extname]",
        },
      },
    },
  };
});
