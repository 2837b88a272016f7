import { test } from "../support/app";

test("a chosen language, theme and base apply unless a link names another", async ({
  app,
  page,
}) => {
  await app.open();
  await app.more("Options");
  await app.click("Dark", "0", "Close", "中文");
  await app.open("k=2");
  await app.expectLink({ lang: "zh", theme: "dark", base: 0 });
  await app.open("k=2&lang=en&theme=light");
  await page.reload();
  await app.expectLink({ lang: "en", theme: "light", base: 0 });
  await app.open("k=3");
  await app.expectLink({ lang: "zh", theme: "dark" });
});
