// Stops the script that imports it, if this Node is not one that package.json allows.
// It runs before anything is installed and on old versions of Node, so it keeps to old syntax.

import { readFileSync } from "node:fs";

const manifest = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));

/** @param {string} version */
const parts = (version) => version.split(".").map((part) => Number.parseInt(part, 10));

/** Each is `^20.19.0`, which stays within its major version, or `>=22.12.0`. */
const ranges = String(manifest.engines.node)
  .split(" || ")
  .map((range) => {
    const [major = 0, minor = 0] = parts(range.replace(/^\D+/, ""));
    return { major, minor, orLater: range.startsWith(">=") };
  });

const [major = 0, minor = 0] = parts(process.versions.node);
const allowed = ranges.some((range) =>
  major === range.major ? minor >= range.minor : range.orLater && major > range.major,
);

if (!allowed) {
  const wanted = ranges.map(
    (range) =>
      `${range.major}.${range.minor} or ${range.orLater ? "later" : `a later ${range.major}.x`}`,
  );
  console.error(
    `Tromino needs Node ${wanted.join(", or ")}. This is Node ${process.versions.node}.`,
  );
  process.exit(1);
}
