// Write's task "Find the bug", with every bug that it can plant.

import { expect, test } from "vitest";
import { LANGUAGES } from "../../www/modes/write/language";
import { marksOf } from "../../www/modes/write/marks";
import { firstText, slipsIn } from "../../www/modes/write/tasks";
import { open } from "../rules/driver";
import { type } from "../rules/writing";

test.each(LANGUAGES)("every bug in %s does harm, and its line is named only on request", (code) => {
  const right = firstText("example", code).split("\n");
  expect(slipsIn(code).length).toBeGreaterThan(20);
  for (const source of slipsIn(code)) {
    // The bug that the page opens with is not judged.
    const page = open(`mode=write&task=bug&code=${code}`, { slowWorker: true });
    type(page, source).answer();
    expect(page.sentence, source).toMatch(/^This function has a bug\./);
    expect(marksOf(page.state), source).toEqual([]);
    const line = source.split("\n").findIndex((text, at) => text !== right[at]) + 1;
    page.click("Show the line").answer();
    expect(page.sentence, source).toMatch(new RegExp(`[Ll]ine ${line}\\b`));
  }
});
