// The tarball, installed outside the checkout.

import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build } from "vite";
import { expect, test } from "../support/app";

const USE = `import { init, Tiling } from "tromino-visualizer";
await init();
const tiling = new Tiling(2, 0, 1);
console.log([tiling.count, tiling.piece(1n, "depth").gap, tiling.numberAt(3, 0)].join());`;

let cwd = "";
// Packing would otherwise build the page again, while other tests read it.
const env = { ...process.env, TROMINO_BUILT: "1" };
const run = (command) => execSync(command, { cwd, env, encoding: "utf8", stdio: "pipe" });

// One worker runs them all, so the package is installed once.
test.describe.configure({ mode: "default" });

test.beforeAll(() => {
  cwd = mkdtempSync(join(tmpdir(), "tromino-"));
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  const tarball = run(`npm pack --silent "${resolve(".")}"`)
    .trim()
    .split("\n")
    .at(-1);
  run(`npm install --offline --no-audit ${tarball}`);
  for (const name of ["use.js", "use.ts"]) writeFileSync(join(cwd, name), USE);
});

test.afterAll(() => rmSync(cwd, { recursive: true }));

test("the library works in Node, with types", () => {
  expect(run("node use.js")).toBe("5,tl,4\n");
  const check = `node "${resolve("node_modules/typescript/bin/tsc")}" --noEmit --strict --module nodenext use.ts`;
  run(check);
  writeFileSync(join(cwd, "use.ts"), USE.replace('"depth"', '"wide"'));
  expect(() => run(check)).toThrow();
});

test("the library works through a bundler", async ({ page }) => {
  const lib = { entry: "use.js", formats: ["es"], fileName: "bundle" };
  await build({ root: cwd, configFile: false, logLevel: "error", build: { lib } });
  const logged = page.waitForEvent("console");
  await page.addScriptTag({ path: join(cwd, "dist/bundle.js"), type: "module" });
  expect((await logged).text()).toBe("5,tl,4");
});

test("the command serves the page on loopback", async ({ app }) => {
  expect(run("npx --offline tromino-visualizer --help")).toContain("--port");
  const server = spawn(
    process.execPath,
    ["node_modules/tromino-visualizer/scripts/serve.js", "--port", "0"],
    { cwd },
  );
  try {
    const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(await once(server.stdout, "data"));
    await app.open("step=3", address);
    await expect(app.position).toHaveText("Piece 3 of 21");
  } finally {
    server.kill();
    await once(server, "exit");
  }
});
