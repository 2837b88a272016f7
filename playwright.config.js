import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/chromium.js";
import { fontConfig, TEXT_FONTS } from "./scripts/fonts.js";

const launch = launchOptions();
const fonts = TEXT_FONTS.map((font) => {
  const FONTCONFIG_FILE = fontConfig(font);
  const env = { ...process.env, FONTCONFIG_FILE };
  return { font, launchOptions: FONTCONFIG_FILE ? { ...launch, env } : undefined };
});

export default defineConfig({
  testDir: "tests/full",
  testMatch: "*.spec.ts",
  forbidOnly: !!process.env.CI,
  fullyParallel: true,
  workers: Math.min(availableParallelism(), 4),
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 10_000 },
  use: {
    launchOptions: launch,
    viewport: { width: 1280, height: 720 },
    locale: "en-GB",
    actionTimeout: 15_000,
  },
  projects: [
    // `npm test` runs this one, in whatever fonts the machine has.
    { name: "page", testDir: "tests/page" },
    {
      name: "full",
      testIgnore: "look.spec.ts",
      use: { launchOptions: fonts.find((it) => it.launchOptions)?.launchOptions ?? launch },
    },
    ...fonts.map(({ font, launchOptions }) => ({
      name: font,
      testMatch: "look.spec.ts",
      metadata: { font: launchOptions && font },
      use: { launchOptions },
    })),
  ],
});
