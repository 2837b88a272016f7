import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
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
      rolldownOptions: { checks },
      lib: { entry, formats: [/** @type {const} */ ("es")], fileName: "index" },
    },
  });
  if (mode === "library") return module("www/library/index.ts", "lib");
  if (mode === "bench") return module("scripts/bench/frames.ts", "target/bench");
  return {
    plugins: [viteSingleFile(), packedPage()],
    css: { postcss: { plugins: breakpoints } },
    // A plain script runs as soon as it is unpacked, where a module would wait for its turn.
    build: {
      target,
      modulePreload: false,
      rolldownOptions: { checks, output: { format: "iife" } },
    },
  };
});
