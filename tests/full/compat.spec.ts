// The lint step that keeps the page within its oldest browsers.

import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "@playwright/test";
import { cssFaults } from "../../scripts/compat/css.js";

/** Runs the check on a folder of these files, of which one is core.wasm. */
function check(files: Record<string, string | Uint8Array>) {
  for (const [name, content] of Object.entries(files)) {
    const path = test.info().outputPath(name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
  const args = [test.info().outputDir, test.info().outputPath("core.wasm")];
  return spawnSync(process.execPath, ["scripts/compat/check.js", ...args], { encoding: "utf8" });
}

const EMPTY_MODULE = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const TWO_MEMORIES = [...EMPTY_MODULE, 5, 5, 2, 0, 1, 0, 1];

test("a newer feature fails the check, in any folder", () => {
  const { status, stderr } = check({
    "modes/new/style.css": "a { height: 100dvh }\na:has(b) { color: red }",
    "modes/new/code.ts": `export const list = [1, 2];
      list.toReversed();
      list.toSorted();
      document.body.checkVisibility();
      AbortSignal.timeout(1);
      requestIdleCallback(() => {});
      /[a]/v;`,
    "core.wasm": new Uint8Array(TWO_MEMORIES),
  });
  expect(status).toBe(1);
  expect(stderr).toMatch(/style\.css:1: .*units_dynamic is not in chrome 100/);
  expect(stderr).toMatch(/style\.css:2: .*has is not in chrome 100, firefox 115/);
  expect(stderr).toContain("'toReversed' does not exist");
  for (const line of [2, 3, 4, 5, 6, 7]) expect(stderr).toContain(`code.ts(${line},`);
  expect(stderr).toMatch(/core\.wasm: .*memor/i);
});

test("an old enough feature passes, and so does one with a fallback", () => {
  const { status, stderr } = check({
    "style.css": "a { height: 100vh } @supports (height: 1dvh) { a { height: 100dvh } }",
    "code.ts": "export const last = [1].findLast(Boolean) ?? structuredClone([1]).at(-1);",
    "core.wasm": new Uint8Array(EMPTY_MODULE),
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});

test("each kind of newer CSS is found", () => {
  for (const css of [
    "a { translate: 1px }",
    "a { rotate: 1deg }",
    "a { grid-template-columns: subgrid }",
    "a { color: color-mix(in srgb, red, blue) }",
    "a { color: oklch(1 0 0) }",
    "a { width: 1cqw }",
    "a { --tall: 1dvh }",
    "a { height: 1vh; height: 1dvh }",
    "a { & b { color: red } }",
    "a { b { color: red } }",
    "a { b:hover { color: red } }",
    "a { @media print { color: red } }",
    "a:nth-child(2 of b) { color: red }",
    "@container (min-width: 1px) { a { color: red } }",
    "@media (width < 1px) { a { color: red } }",
    "@media (hover) or (color) { a { color: red } }",
    "@media (--misspelt) { a { color: red } }",
    "@layer defaults { @media (--stacked) { a { height: 1dvh } } }",
  ]) {
    expect.soft(cssFaults(css), css).not.toEqual([]);
  }
});
