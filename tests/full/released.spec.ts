// A copy that was saved with a release must open whole.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { BUILT, expect, test } from "../support/app";
import { RELEASED } from "../support/links";

async function expectWhole(app, [link, counter]) {
  await expect(app.page.getByRole("alert"), link).toHaveCount(0);
  if (counter) await expect(app.position, link).toHaveText(counter);
  // Share writes the link again from the state, so a key that was dropped would be missing there.
  const wanted = Object.fromEntries(new URLSearchParams(link));
  if (wanted.embed) return expect(app.page.getByRole("banner")).toHaveCount(0);
  await app.click(wanted.lang === "zh" ? "分享" : "Share");
  const shared = new URL(
    await app.page.getByRole("dialog").getByRole("textbox").first().inputValue(),
  );
  expect(Object.fromEntries(new URLSearchParams(shared.hash.slice(1)))).toMatchObject(wanted);
}

test("a saved page's data-link of version 1 opens whole", async ({ app }, info) => {
  for (const key of ["placed", "view", "lang", "embed"]) {
    const released = RELEASED.findLast(([link]) => link.includes(`${key}=`));
    const attribute = `data-link="${released[0].replaceAll("&", "&amp;")}"`;
    const file = info.outputPath(`${key}.html`);
    writeFileSync(file, readFileSync(BUILT, "utf8").replace("<html", `<html ${attribute}`));
    await app.open("", pathToFileURL(file).href);
    await expectWhole(app, released);
  }
});
