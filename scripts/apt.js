// Installing test tools on Debian.

import { existsSync, readFileSync } from "node:fs";
import { run } from "./run.js";

/** Ubuntu does not count: its browser packages are snaps. */
export function canUseApt() {
  const release = existsSync("/etc/os-release") ? readFileSync("/etc/os-release", "utf8") : "";
  return process.getuid?.() === 0 && /^ID=debian$/m.test(release);
}

/** @param {string[]} packages */
export function aptInstall(...packages) {
  process.env.DEBIAN_FRONTEND = "noninteractive";
  run("apt-get", "update", "-qq");
  run("apt-get", "install", "-qq", "--yes", "--no-install-recommends", ...packages);
}
