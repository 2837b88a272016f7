// The lint rule that keeps imports one way, tried on a small copy of the layout.

import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { expect, test } from "@playwright/test";

const REFUSED = [
  ["core/a", "../locales"],
  ["locales/a", "../model/state"],
  ["model/a", "../widgets/controls"],
  ["widgets/a", "../board/pen"],
  ["board/a", "../modes/mode"],
  ["modes/a", "../app/store"],
  ["modes/sixth/a", "../../app/store"],
  ["modes/sixth/b", "../watch"],
  ["modes/sixth/c", "../watch/rules"],
];
const ALLOWED = [
  ["board/b", "../model/state"],
  ["modes/sixth/d", "../mode"],
  ["modes/sixth/e", "../../board/pen"],
  ["modes/learn/a", "../watch/rules"],
];

test("a folder imports only from those below it", () => {
  const cwd = test.info().outputPath();
  const { vcs, ...config } = JSON.parse(readFileSync("biome.json", "utf8"));
  writeFileSync(`${cwd}/biome.json`, JSON.stringify(config));
  for (const [file, from] of [...REFUSED, ...ALLOWED]) {
    mkdirSync(dirname(`${cwd}/www/${file}`), { recursive: true });
    writeFileSync(`${cwd}/www/${file}.ts`, `export { x } from "${from}";\n`);
  }
  const biome = resolve("node_modules/@biomejs/biome/bin/biome");
  const { stdout } = spawnSync(process.execPath, [biome, "lint", "--reporter=github", "www"], {
    cwd,
    encoding: "utf8",
  });
  const blamed = [
    ...stdout.replaceAll("\\", "/").matchAll(/noRestrictedImports,file=.*?www\/(.*?)\.ts/g),
  ].map(([, file]) => file);
  expect(blamed.sort()).toEqual(REFUSED.map(([file]) => file).sort());
});
