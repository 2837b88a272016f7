// Links that people hold, and links that the manual gives.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { RELEASED } from "../support/links";
import { open } from "./driver";

const keysOf = (link) => Object.fromEntries(new URLSearchParams(link));

test("every link of version 1 opens whole", () => {
  expect(RELEASED).toHaveLength(36);
  for (const [link, counter] of RELEASED) {
    const tab = open(link);
    expect(tab.notice, link).toBeNull();
    if (counter) expect(tab.names("span"), link).toContain(counter);
    // Share writes the link again from the state, so a key that was dropped would be missing there.
    expect(tab.sharedLink).toHaveKeys(keysOf(link));
  }
});

test("each link of the lesson opens as it is written", () => {
  const links = readFileSync("docs/teaching.md", "utf8").match(/(?<=\/#)[^)]+/g);
  expect(links).toHaveLength(16);
  for (const link of links) {
    const tab = open(link);
    expect(tab.link).toHaveKeys(keysOf(link));
    expect(tab.notice, link).toBeNull();
  }
});
