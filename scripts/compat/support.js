// What MDN's compatibility data says about the oldest supported browsers.

import { createRequire } from "node:module";
import { OLDEST } from "./browsers.js";

/** @typedef {import("@mdn/browser-compat-data").Identifier} Feature */

/** @type {Feature} */
const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/**
 * @param {string} path such as `css.selectors.has`
 * @returns {Feature | undefined}
 */
export function feature(path) {
  /** @type {Feature | undefined} */
  let found = data;
  for (const name of path.split(".")) found = found?.[name];
  return found;
}

/**
 * The browsers that lack a feature, as words. It is empty if none does, or if MDN has no entry.
 * @param {string} path
 * @returns {string}
 */
export function lacking(path) {
  const support = feature(path)?.__compat?.support ?? {};
  return Object.entries(support)
    .flatMap(([browser, history]) => {
      const oldest = /** @type {Record<string, string>} */ (OLDEST)[browser];
      if (!oldest) return [];
      const works = [history].flat().some(
        ({ version_added, version_removed, flags, prefix, alternative_name }) =>
          reached(version_added, oldest) &&
          !reached(version_removed, oldest) &&
          !flags &&
          !alternative_name &&
          // The build adds the prefixes that CSS needs.
          (!prefix || path.startsWith("css.")),
      );
      return works ? [] : `${browser} ${oldest}`;
    })
    .join(", ");
}

/**
 * @param {string | false | undefined} release such as "16.4", "≤4" or "preview"
 * @param {string} version
 */
function reached(release, version) {
  if (!release || release === "preview") return false;
  return release.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
}
