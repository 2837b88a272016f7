// Installing test tools on Debian.

import { existsSync, readFileSync } from "node:fs";
import { run } from "./run.js";

/** Ubuntu does not count: its browser packages are snaps. */
function canUseApt() {
  const release = existsSync("/etc/os-release") ? readFileSync("/etc/os-release", "utf8") : "";
  return process.getuid?.() === 0 && /^ID=debian$/m.test(release);
}

/** @param {string[]} packages */
function aptInstall(...packages) {
  process.env.DEBIAN_FRONTEND = "noninteractive";
  // apt fails when another script is using it, so they take turns.
  const apt = /** @type {const} */ (["flock", "/var/lib/apt", "apt-get", "-qq"]);
  run(...apt, "update");
  run(...apt, "install", "--yes", "--no-install-recommends", ...packages);
}

/**
 * What `find` finds, after installing these packages if it finds nothing and apt can be used.
 * @param {() => string | undefined} find
 * @param {string[]} packages
 * @returns {string | undefined}
 */
export function findOrInstall(find, ...packages) {
  const found = find();
  if (found || !canUseApt()) return found;
  aptInstall(...packages);
  return find();
}
