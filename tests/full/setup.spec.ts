// What the scripts promise to someone with a fresh clone.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

/** Runs a script that believes it is on this version of Node, and that can start no program. */
function onNode(version: string, script: string) {
  const pretend = `Object.defineProperty(process.versions, "node", { value: "${version}" })`;
  const args = ["--import", `data:text/javascript,${pretend}`, script];
  return spawnSync(process.execPath, args, { encoding: "utf8", env: { PATH: "" } });
}

test("the build refuses an unsupported Node in one line", () => {
  for (const version of ["18.20.8", "20.18.3", "21.7.3", "22.11.0"]) {
    expect(onNode(version, "scripts/build.js")).toMatchObject({
      status: 1,
      stdout: "",
      stderr: `Tromino needs Node 20.19 or a later 20.x, or 22.12 or later. This is Node ${version}.\n`,
    });
  }
  for (const version of ["20.19.0", "20.20.2", "22.12.0", "23.0.0", "24.1.0"]) {
    expect(onNode(version, "scripts/node-version.js")).toMatchObject({ status: 0, stderr: "" });
  }
});

test("the range of Node is the one that Vite accepts", () => {
  const range = (folder: string) =>
    JSON.parse(readFileSync(`${folder}/package.json`, "utf8")).engines.node;
  expect(range(".")).toBe(range("node_modules/vite"));
});
