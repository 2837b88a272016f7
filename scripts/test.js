// The quick tests: Rust, the page's rules in Node, and one browser pass over the main jobs.

import { launchOptions } from "./chromium.js";
import { run, runTool } from "./run.js";

// This installs a browser if there is none, before several workers look for it.
launchOptions();

run("cargo", "test", "--locked");
runTool("vitest/vitest.mjs", "run", "--project=rules");
runTool("@playwright/test/cli.js", "test", "--project=page", ...process.argv.slice(2));
