// Writes out the names of www/breakpoints.css in a style sheet, for the build and for its check.

import { fileURLToPath } from "node:url";
import globalData from "@csstools/postcss-global-data";
import customMedia from "postcss-custom-media";

/** Vite's own Lightning CSS would join a list of queries with `or`, which Chrome 100 lacks. */
export const breakpoints = [
  globalData({ files: [fileURLToPath(new URL("../www/breakpoints.css", import.meta.url))] }),
  customMedia(),
];
