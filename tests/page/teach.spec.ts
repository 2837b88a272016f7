import { expect, test } from "../support/app";

const lit = (page) => page.locator(".lines [aria-current]");
const stack = async (page) =>
  (await page.locator(".stack tbody tr").allInnerTexts()).map((row) => row.replace(/\s+/g, " "));

test("beside a program, values are live and squares count from 0", async ({ app, page }) => {
  await app.open("step=6&beat=enter&code=java");
  expect(await stack(page)).toEqual(["whole board 0 0 1 2 8", "top-right 0 4 3 4 4"]);
  await expect(app.narration).toContainText("at (3, 4)");
  await expect(page.locator(".ruler.top span").first()).toHaveText("0");
  await app.click("Next", "Next", "Next");
  await expect(lit(page)).toHaveText(/tile\(tr, tc, r-1, c-1, s\);0, 4, 1, 5, 2/);
  await app.expectLink({ code: "java", base: null });
  await app.click("中文");
  await expect(page.locator(".lines")).toContainText("// 特殊方格在左下角");
  await page.getByRole("tab").nth(1).click();
  await expect(page.locator(".ruler.top span").first()).toHaveText("0");
});

test("the tree tells calls apart, outlines one and goes to it", async ({ app, page }) => {
  await app.open("step=7&tab=tree");
  for (const name of ["top-left, 4 × 4, finished", "top-right, 4 × 4, active"]) {
    await expect(app.button(name)).toBeVisible();
  }
  const plain = await app.picture();
  await app.button("bottom-right, 4 × 4, waiting").hover();
  expect(await app.picture()).not.toBe(plain);
  await page.mouse.down();
  await page.mouse.up();
  await app.expectLink({ step: 17 });
});

test("Output reads a judge's input, and keeps a bad one", async ({ app, page }) => {
  await app.open("tab=output");
  const input = page.getByLabel("Input", { exact: true });
  await input.fill("2 5 1");
  await input.press("Enter");
  await expect(input).toHaveAccessibleDescription(/the column is “5”, but must be .* 1 to 4/);
  await expect(input).toHaveValue("2 5 1");
  await input.fill("2，2 1");
  await input.press("Enter");
  await app.expectLink({ k: 2, row: 1, col: 2 });
  expect(await page.locator("pre").textContent()).toBe("2 0 3 3 \n2 2 1 3 \n4 1 1 5 \n4 4 5 5 \n");
  await app.open("k=11&tab=output");
  await page.getByLabel("Format").selectOption("letters");
  expect((await app.download("Download")).length).toBe(2048 * 2049);
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the page is Chinese until it is switched", async ({ app, page }) => {
    await app.open("k=0");
    await expect(page.getByRole("alert")).toContainText("链接中的“k=0”");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
    await app.expectLink({ lang: null });
    await app.click("English");
    await app.expectLink({ lang: "en" });
    await expect(app.narration).toContainText("Click a square");
  });
});

test("Present goes full screen, keeps the panel, and follows a remote", async ({ app, page }) => {
  await app.open("k=4&step=83&tab=proof");
  const type = () =>
    page
      .locator(".case p")
      .first()
      .evaluate((it) => Number.parseFloat(getComputedStyle(it).fontSize));
  const before = await type();
  await app.click("Present");
  await expect.poll(() => page.evaluate(() => !!document.fullscreenElement)).toBe(true);
  expect(await type()).toBeGreaterThan(1.1 * before);
  await expect(app.button("Predict")).toBeVisible();
  await app.click("QR code");
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await app.click("Close");
  await app.keys("PageDown", "PageDown", "PageUp", "f");
  await app.expectLink({ step: 84, tab: "proof" });
  await expect(app.button("Present")).toBeVisible();
});
