// The link that is handed to others.

import { firstPrefs } from "../../model/state";
import { writeLink } from "../link";
import type { App } from "../state";

/** It names its language, since the browser that opens it may have another. */
export function portableKeys(app: App): string {
  return writeLink(app, firstPrefs(app.prefs.lang === "en" ? "zh" : "en"), true);
}

export function sharedLink(app: App): string {
  return `${location.href.split("#")[0]}#${portableKeys(app)}`;
}

/** Why the link will not work on another computer, if it will not. */
export function reach(): "fromFile" | "fromLoopback" | null {
  if (location.protocol === "file:") return "fromFile";
  return ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname) ? "fromLoopback" : null;
}
