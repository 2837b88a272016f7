// The link that is handed to others.

import { writeLink } from "../link";
import type { App } from "../state";

export function sharedLink(app: App): string {
  return `${location.href.split("#")[0]}#${writeLink(app)}`;
}

/** Why the link will not work on another computer, if it will not. */
export function reach(): "fromFile" | "fromLoopback" | null {
  if (location.protocol === "file:") return "fromFile";
  return ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname) ? "fromLoopback" : null;
}
