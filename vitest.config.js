import { defineConfig } from "vitest/config";
import viteConfig from "./vite.config.js";

// The library's plugins let the page's modules load the wasm.
const { plugins } = viteConfig({ mode: "library", command: "build" });

/** @param {string} name a folder of tests/ */
const project = (name) => ({
  plugins,
  test: {
    name,
    include: [`tests/${name}/*.test.ts`],
    setupFiles: "tests/rules/matchers.ts",
    // A mode's controls are rendered into this document, so that tests can click them by name.
    environment: "happy-dom",
    // The rules are pure, so all the files can share one copy of the page's modules.
    isolate: false,
    testTimeout: 300_000,
  },
});

export default defineConfig({
  test: { maxWorkers: "100%", projects: [project("rules"), project("full")] },
});
