import { readFileSync } from "node:fs";
import { expect, test } from "../support/app";

test("each link of the lesson opens as it is written", async ({ app, page }) => {
  const links = readFileSync("docs/teaching.md", "utf8").match(/(?<=\/#)[^)]+/g);
  expect(links).toHaveLength(14);
  for (const link of links) {
    await app.open(link);
    await app.expectLink(Object.fromEntries(new URLSearchParams(link)));
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});
