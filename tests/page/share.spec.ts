import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { App, BUILT, expect, test } from "../support/app";
import { HOSTED, host, LINK, scan } from "../support/sharing";

test("the link and its QR code are this view's", async ({ app, page }) => {
  await app.open(LINK);
  await app.click("Share");
  await expect(page.getByRole("dialog")).toContainText("works only on this computer");
  await expect(page.getByLabel("Link to this view")).toHaveValue(`${BUILT.href}#${LINK}&lang=en`);
  expect(await scan(page)).toBe(`${BUILT.href}#${LINK}&lang=en`);
  await page.getByRole("button", { name: "Fill the screen" }).click();
  await expect(page.getByRole("dialog", { name: "QR code" })).toBeVisible();
  await app.keys("PageDown");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await app.link()).toBe(LINK);
});

test("Copy works on plain HTTP, in a browser that wants something selected", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "clipboard", { value: undefined });
    const run = document.execCommand.bind(document);
    document.execCommand = (name) => String(getSelection()) !== "" && run(name);
  });
  await app.open(LINK);
  await app.click("Share", "Copy link", "Close", "Check");
  await app.output.click();
  await app.keys("ControlOrMeta+v");
  await expect(app.output).toHaveValue(`${BUILT.href}#${LINK}&lang=en`);
});

test("a saved copy opens where it was saved, obeys a link, and can be saved again", async ({
  app,
  browser,
}, info) => {
  const save = async (name) => {
    await app.click("Share");
    await app.download("Save for offline", info.outputPath(name));
    return pathToFileURL(info.outputPath(name)).href;
  };
  await app.open(`${LINK}&theme=dark`);
  const first = await save("first.html");
  await app.open("step=7", first);
  await app.expectLink({ k: 4, step: 7, theme: "dark" });
  await app.open("k=2", first);
  await app.expectLink({ k: 2, step: 0, theme: null });
  await app.open("", first);
  await app.keys("ArrowRight");
  await app.open("", await save("second.html"));
  await app.expectLink({ k: 4, step: 46, theme: "dark" });

  const abroad = new App(await browser.newPage({ locale: "zh-CN" }));
  await abroad.open("", first);
  await expect(abroad.position).toHaveText("Piece 45 of 85");
  await abroad.page.close();
});

test("the snippet works under any path, in a sandboxed frame", async ({ app, page }) => {
  await host(page);
  await app.open(LINK, HOSTED);
  await app.click("Share");
  const snippet = await page.getByLabel("In slides and course pages").inputValue();
  const body = snippet.replace("<iframe", '<iframe sandbox="allow-scripts"');
  await page.route("**/slides", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("http://localhost/slides");
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Next", exact: true }).click();
  await expect(frame.locator(".position")).toHaveText("Piece 46 of 85");
  await expect(frame.locator("header, [role=tablist]")).toHaveCount(0);
});

test("the file is small, asks for nothing, and may not", async ({ page }) => {
  expect(statSync(BUILT).size).toBeLessThan(1_500_000);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await host(page);
  await page.goto(`${HOSTED}#tab=proof`);
  await page.getByRole("button", { name: "Share" }).click();
  const refused = await page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
        fetch(location.pathname).then(
          () => resolve("fetched"),
          () => {},
        );
      }),
  );
  expect(refused).toBe("connect-src");
  expect(requests.filter((url) => !url.startsWith("data:"))).toEqual([HOSTED]);
});

test("a small board's PNG has seams as thick as on screen", async ({ app }) => {
  await app.open("k=2&row=4&col=4&step=5");
  await app.click("Share");
  const png = [...(await app.download("PNG picture"))];
  const [screen, saved] = await app.board.evaluate(async (canvas, png) => {
    const seam = (source) => {
      const context = new OffscreenCanvas(source.width, source.width).getContext("2d");
      context.drawImage(source, 0, 0);
      const { data } = context.getImageData(
        source.width / 4,
        source.width / 8,
        source.width / 2,
        1,
      );
      return data.filter((value, at) => at % 4 === 2 && value === 255).length / source.width;
    };
    return [seam(canvas), seam(await createImageBitmap(new Blob([new Uint8Array(png)])))];
  }, png);
  expect(screen).toBeGreaterThan(0.01);
  expect(saved).toBeCloseTo(screen, 3);
});

test("the worksheet tells the method only if asked, and the key has the order on screen", async ({
  app,
  page,
}) => {
  await page.addInitScript("print = () => {}");
  await app.open("k=3&order=level&labels=numbers");
  await app.click("Share", "Worksheet");
  await expect(page.locator(".handout")).not.toContainText("Split the board");
  await page.getByLabel("Tell the method").check();
  await expect(page.locator(".handout")).toContainText("Split the board");
  await app.click("Answer key");
  // The top-right 4 × 4 board's piece is third level by level, and seventh otherwise.
  const svg = decodeURIComponent(await page.locator(".handout img").getAttribute("src"));
  expect(svg).toMatch(/<text x="650" y="1\d\d"[^>]*>3</);
});
