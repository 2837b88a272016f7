import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.ts",
  forbidOnly: !!process.env.CI,
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 10_000 },
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 1280, height: 720 },
    locale: "en-GB",
    actionTimeout: 15_000,
  },
  projects: [
    { name: "page", testIgnore: "package.spec.ts" },
    // Packing builds the page again, so it waits until nothing else is reading it.
    { name: "package", testMatch: "package.spec.ts", dependencies: ["page"] },
  ],
});
