// The manual's links lead somewhere.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { open } from "./driver";

const PAGES = ["README.md", "README.zh.md", ...readdirSync("docs").map((name) => `docs/${name}`)];
const linksIn = (page) =>
  Array.from(readFileSync(page, "utf8").matchAll(/\]\(([^)]+)\)/g), ([, link]) => link);
const anchorsIn = (page) =>
  Array.from(readFileSync(page, "utf8").matchAll(/^#+ (.*)/gm), ([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test.each(PAGES.filter((page) => page.endsWith(".md")))("%s has no broken link", (page) => {
  for (const link of linksIn(page).filter((link) => !link.startsWith("https:"))) {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(page), path) : page;
    if (path.startsWith("http://127.0.0.1"))
      expect(open(anchor, { slowWorker: true }).notice, link).toBeNull();
    else
      expect(existsSync(target) && (!anchor || anchorsIn(target).includes(anchor)), link).toBe(
        true,
      );
  }
});
