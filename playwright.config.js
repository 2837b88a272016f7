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
  testDir: "tests",
  testMatch: "*.spec.ts",
  forbidOnly: !!process.env.CI,
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 10_000 },
  use: {
    launchOptions: fonts.find((it) => it.launchOptions)?.launchOptions ?? launch,
    viewport: { width: 1280, height: 720 },
    locale: "en-GB",
    actionTimeout: 15_000,
  },
  projects: [
    { name: "page", testIgnore: ["package.spec.ts", "look.spec.ts"] },
    ...fonts.map(({ font, launchOptions }) => ({
      name: font,
      testMatch: "look.spec.ts",
      metadata: { font: launchOptions && font },
      use: { launchOptions },
    })),
    // Packing builds the page again, so it waits until nothing else is reading it.
    { name: "package", testMatch: "package.spec.ts", dependencies: ["page", ...TEXT_FONTS] },
  ],
});
