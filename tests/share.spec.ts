import { readFileSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { App, BUILT, expect, test } from "./app";

const LINK = "k=4&row=4&col=6&order=depth&step=45";
const HOSTED = "http://localhost/any/path/";

function host(page) {
  return page.route(HOSTED, (route) =>
    route.fulfill({ contentType: "text/html", body: readFileSync(BUILT) }),
  );
}

test("the link and its QR code are this view's", async ({ app, page }) => {
  await app.open(LINK);
  await app.click("Share");
  await expect(page.getByRole("dialog")).toContainText("works only on this computer");
  await expect(page.getByLabel("Link to this view")).toHaveValue(`${BUILT.href}#${LINK}`);
  const png = await page.getByRole("img", { name: "QR code" }).screenshot();
  const { data, width, height } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const { data, width, height } = context.getImageData(0, 0, image.width, image.height);
      return { data: new Uint8Array(data), width, height };
    },
    [...png],
  );
  expect(jsQR(new Uint8ClampedArray(data), width, height).data).toBe(`${BUILT.href}#${LINK}`);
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

test("the pictures hold what is shown", async ({ app }) => {
  for (const [link, shapes, side] of [
    [LINK, 45, 16],
    ["k=20&step=366503875925", 1365, 64],
    ["mode=solve&placed=5.5d", 1, 8],
  ]) {
    await app.open(link);
    const shown = await app.colours(side);
    expect(new Set(shown.flat()).size).toBeGreaterThan(2);
    await app.click("Share");
    expect((await app.download("SVG picture")).toString().match(/<polygon/g)).toHaveLength(shapes);
    const png = await app.download("PNG picture");
    expect([png.toString("ascii", 1, 4), png.readUInt32BE(16) >= 1500]).toEqual(["PNG", true]);
    await app.board.evaluate(
      async (canvas, bytes) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        canvas.width = canvas.height = image.width;
        canvas.getContext("2d").drawImage(image, 0, 0);
      },
      [...png],
    );
    // Lines and marks fall differently on the few squares that they cross.
    const saved = (await app.colours(side)).flat();
    const alike = shown.flat().filter((colour, at) => colour === saved[at]);
    expect(alike.length / saved.length, link).toBeGreaterThan(shapes === 1 ? 0.99 : 0.95);
  }
});

test("each handout is one page, on A4 and on Letter", async ({ app, page }) => {
  await page.addInitScript("print = () => { document.body.dataset.printed = '' }");
  for (const [link, share, button, shapes] of [
    ["k=3", "Share", "Worksheet", 0],
    ["k=5&theme=dark", "Share", "Answer key", 341],
    ["mode=solve&size=16x9", "Share", "Answer key", 48],
    ["k=5&lang=zh", "分享", "练习单", 0],
  ]) {
    await app.open(link);
    await app.click(share, button);
    await page.waitForSelector("[data-printed]");
    expect((await page.locator(".handout img").getAttribute("src")).split("polygon")).toHaveLength(
      shapes + 1,
    );
    await page.emulateMedia({ media: "print" });
    // 150 mm
    expect((await page.locator(".handout img").boundingBox()).height).toBeGreaterThan(567);
    await page.emulateMedia({ media: null });
    for (const format of ["A4", "Letter"]) {
      for (const landscape of [false, true]) {
        const pdf = (await page.pdf({ format, landscape })).toString();
        expect(pdf.match(/\/Type \/Page\b/g), `${link} ${format} ${landscape}`).toHaveLength(1);
      }
    }
  }
});

test("the file is small, asks for nothing, and may not", async ({ page }) => {
  expect(statSync(BUILT).size).toBeLessThan(400_000);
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
