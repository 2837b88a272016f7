// Gives the test browser known fonts, so that no result depends on the machine's own.

import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { findOrInstall } from "./apt.js";
import { ask, root } from "./run.js";

/** The layout must hold in both. DejaVu Sans is the wider, and the only font of many machines. */
export const TEXT_FONTS = ["DejaVu Sans", "Noto Sans"];
export const CODE_FONT = "DejaVu Sans Mono";
export const CHINESE_FONT = "Noto Sans CJK SC";

const DEBIAN_PACKAGES = {
  "DejaVu Sans": "fonts-dejavu-core",
  "Noto Sans": "fonts-noto-core",
  [CODE_FONT]: "fonts-dejavu-core",
  [CHINESE_FONT]: "fonts-noto-cjk",
};

/**
 * The folders that hold a font. Chromium takes its fonts from fontconfig only on Linux.
 * @param {string} family
 * @returns {string[]}
 */
function foldersOf(family) {
  const files = process.platform === "linux" && ask("fc-list", "--format=%{file}\n", family);
  return files ? [...new Set(files.split("\n").map(dirname))] : [];
}

/**
 * Installs the fonts where apt can be used.
 * @returns {string[]} the fonts that are still missing
 */
export function installFonts() {
  return Object.entries(DEBIAN_PACKAGES).flatMap(([family, name]) =>
    findOrInstall(() => foldersOf(family)[0], "fontconfig", name) ? [] : family,
  );
}

/**
 * Writes a FONTCONFIG_FILE that offers only this font, one for code and one for Chinese.
 * @param {string} textFont
 * @returns {string | undefined} its path, unless one of the three is missing
 */
export function fontConfig(textFont) {
  const families = [textFont, CODE_FONT, CHINESE_FONT];
  const folders = families.map(foldersOf);
  if (folders.some((found) => found.length === 0)) return undefined;

  const folder = join(root, "node_modules", ".cache", "fonts");
  /** @param {string} text */
  const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  /** @param {string} name @param {string} value */
  const pattern = (name, value) => `<pattern><patelt name="${name}">${value}</patelt></pattern>`;
  const lines = [
    "<fontconfig>",
    ...[...new Set(folders.flat())].map((path) => `<dir>${escaped(path)}</dir>`),
    `<cachedir>${escaped(folder)}</cachedir>`,
    `<selectfont><rejectfont>${pattern("scalable", "<bool>true</bool>")}</rejectfont><acceptfont>`,
    ...families.map((family) => pattern("family", `<string>${family}</string>`)),
    "</acceptfont></selectfont>",
    `<alias><family>monospace</family><prefer><family>${CODE_FONT}</family></prefer></alias>`,
    // Any other name, and a request with no name, ends at the text font.
    `<match><edit name="family" mode="append_last"><string>${textFont}</string></edit></match>`,
    "</fontconfig>",
  ];
  // Every Playwright worker comes here, and a browser must never read half a file.
  const path = join(folder, `${textFont}.conf`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${path}.${process.pid}`, lines.join("\n"));
  renameSync(`${path}.${process.pid}`, path);
  return path;
}
