// Finds CSS that a supported browser lacks.

import { parse, walk } from "css-tree";
import postcss from "postcss";
import { breakpoints } from "../breakpoints.js";
import { feature, lacking } from "./support.js";

/** A browser that ignores these only looks a little different. */
const OPTIONAL = ["css.properties.scrollbar-width", "css.at-rules.page"];

/** MDN groups functions and units by topic, and names them only in descriptions. */
const VALUES = new Map(namesUnder("css.types").reverse());

/**
 * @param {string} path
 * @returns {[name: string, path: string][]}
 */
function namesUnder(path) {
  const { __compat, ...children } = feature(path) ?? {};
  const description = __compat?.description ?? "";
  const pattern = /\bunits?\b/.test(description)
    ? /(?<=<code>)\w+(?=<)/g
    : /(?<=^<code>)[\w-]+\(\)(?=<\/code>)/g;
  /** @type {[string, string][]} */
  const own = (description.match(pattern) ?? []).map((name) => [name, path]);
  return [...own, ...Object.keys(children).flatMap((child) => namesUnder(`${path}.${child}`))];
}

/**
 * Where MDN describes a part of a style sheet.
 * @param {import("css-tree").CssNode} node
 * @param {import("css-tree").WalkContext} within
 * @returns {string | undefined}
 */
function pathOf(node, { rule, declaration }) {
  switch (node.type) {
    case "Atrule":
      return rule ? "css.selectors.nesting" : `css.at-rules.${node.name}`;
    case "Rule":
      return rule ? "css.selectors.nesting" : undefined;
    case "Feature":
      return `css.at-rules.media.${node.name}`;
    case "Condition":
      return node.children.some((it) => it.type === "Identifier" && it.name === "or")
        ? "css.at-rules.media.or_syntax"
        : undefined;
    case "FeatureRange":
      return "css.at-rules.media.range_syntax";
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return `css.selectors.${node.name}`;
    case "Nth":
      return node.selector ? "css.selectors.nth-child.of_syntax" : undefined;
    case "Declaration":
      return `css.properties.${node.property}`;
    case "Identifier":
      return declaration ? `css.properties.${declaration.property}.${node.name}` : undefined;
    case "Function":
      return VALUES.get(`${node.name}()`);
    case "Dimension":
      return VALUES.get(node.unit);
  }
}

/**
 * @param {string} text a style sheet
 * @returns {string[]} a line for each fault, which starts with its line number
 */
export function cssFaults(text) {
  /** @type {string[]} */
  const faults = [];
  // Browsers get the queries that the names stand for. The lines keep their numbers.
  const sheet = parse(postcss(breakpoints).process(text, { from: undefined }).css, {
    positions: true,
    parseCustomProperty: true,
    onParseError: ({ line, message }) => faults.push(`${line}: nested or faulty CSS (${message})`),
  });
  walk(sheet, function (node) {
    // This is the only safe fallback. Of two values for one property, the minifier may keep one.
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    if (node.type === "Feature" && node.name.startsWith("--")) {
      faults.push(`${node.loc?.start.line}: ${node.name} is not in www/breakpoints.css`);
    }
    const path = pathOf(node, this);
    // A name with a vendor's prefix is meant for that vendor's browser alone.
    if (!path || path.includes(".-") || OPTIONAL.some((it) => path.startsWith(it))) return;
    const browsers = lacking(path);
    if (browsers) faults.push(`${node.loc?.start.line}: ${path} is not in ${browsers}`);
  });
  return faults;
}
