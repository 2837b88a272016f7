import { readFileSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { App, BUILT, expect, test } from "./app";
import { colourGrid } from "./reference";

const LINK = "k=4&row=4&col=6&order=depth&step=45";
const HOSTED = "http://localhost/any/path/";

function host(page) {
  return page.route(HOSTED, (route) =>
    route.fulfill({ contentType: "text/html", body: readFileSync(BUILT) }),
  );
}

async function scan(page) {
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
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

test("the link and its QR code are this view's", async ({ app, page }) => {
  await app.open(LINK);
  await app.click("Share");
  await expect(page.getByRole("dialog")).toContainText("works only on this computer");
  await expect(page.getByLabel("Link to this view")).toHaveValue(`${BUILT.href}#${LINK}&lang=en`);
  expect(await scan(page)).toBe(`${BUILT.href}#${LINK}&lang=en`);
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

test("the QR code of a full 16 × 16 Solve fills the screen, and scans", async ({ app, page }) => {
  await app.open("k=4&mode=solve");
  await app.click("Finish it");
  await expect(app.position).toHaveText("Piece 85 of 85");
  await app.click("Share");
  const link = await page.getByLabel("Link to this view").inputValue();
  await page.getByText("Fill the screen").click();
  expect((await page.getByRole("img", { name: "QR code" }).boundingBox()).height).toBeGreaterThan(
    700,
  );
  expect(await scan(page)).toBe(link);
});

test("Share pauses playback, so its link stands still", async ({ app, page }) => {
  await page.clock.install();
  await app.open("k=4");
  await app.click("Play", "Share");
  const link = await page.getByLabel("Link to this view").inputValue();
  await page.clock.runFor(10_000);
  await expect(page.getByLabel("Link to this view")).toHaveValue(link);
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("a shared link and an embed name their language", async ({ app, page }) => {
    await app.open("k=2");
    await app.click("分享");
    for (const input of await page.getByRole("textbox").all())
      await expect(input).toHaveValue(/lang=zh/);
  });
});

test("an SVG has the lines, outlines and marks of the screen", async ({ app, page }) => {
  for (const link of ["step=8", "k=4&order=level&step=5", "mode=learn&page=again"]) {
    await app.open(link);
    await app.click("Share");
    const svg = (await app.download("SVG picture")).toString();
    const { ink, shared } = await app.board.evaluate(async (canvas, svg) => {
      const { width } = canvas;
      const image = new Image();
      image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
      await image.decode();
      const drawn = new OffscreenCanvas(width, width).getContext("2d");
      drawn.drawImage(image, 0, 0);
      const [screen, saved] = [canvas.getContext("2d"), drawn].map(
        (it) => it.getImageData(0, 0, width, width).data,
      );
      const dark = (data, at) => data[at + 3] > 200 && data[at] + data[at + 2] < 130;
      const pixels = Array.from({ length: width * width }, (_, at) => 4 * at).filter((at) =>
        dark(screen, at),
      );
      return { ink: pixels.length, shared: pixels.filter((at) => dark(saved, at)).length };
    }, svg);
    expect(ink, link).toBeGreaterThan(4000);
    expect(shared / ink, link).toBeGreaterThan(0.93);
    await page.keyboard.press("Escape");
  }
});

test("a picture that is saved during an animation shows where it ends", async ({ app, page }) => {
  await page.clock.install();
  await app.open("step=7");
  await app.click("Share");
  const still = (await app.download("SVG picture")).toString();
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.open("step=6");
  await page.clock.pauseAt(Date.now() + 600_000);
  await app.keys("ArrowRight");
  await app.click("Share");
  expect((await app.download("SVG picture")).toString()).toBe(still);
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

test("the GIF loops from the empty board to a rest on the finished one", async ({ app, page }) => {
  await host(page);
  for (const [link, k, least] of [
    ["k=3&step=9", 3, 100],
    ["k=5&order=level&mode=predict", 5, 20],
  ]) {
    await app.open(link, HOSTED);
    await app.click("Share");
    const saving = app.download("Animated GIF");
    await expect(page.getByLabel("Making the GIF")).toBeVisible();
    const gif = await saving;
    expect(gif.length).toBeLessThan(2_000_000);
    const show = (last) =>
      app.board.evaluate(
        async (canvas, [bytes, last]) => {
          const decoder = new ImageDecoder({
            data: Uint8Array.from(atob(bytes), (it) => it.charCodeAt(0)),
            type: "image/gif",
          });
          await decoder.tracks.ready;
          await decoder.completed;
          const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
          const { image } = await decoder.decode({ frameIndex: last ? frameCount - 1 : 0 });
          canvas.width = canvas.height = image.displayWidth;
          canvas.getContext("2d").drawImage(image, 0, 0);
          return {
            frameCount,
            loops: repetitionCount === Number.POSITIVE_INFINITY,
            seconds: image.duration / 1e6,
          };
        },
        [gif.toString("base64"), last],
      );
    await show(false);
    expect(new Set((await app.colours(2 ** k)).flat()).size).toBe(2);
    const { frameCount, loops, seconds } = await show(true);
    expect([frameCount > least, loops, seconds >= 3]).toEqual([true, true, true]);
    expect(await app.colours(2 ** k)).toEqual(colourGrid(k, 2, 3));
  }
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

test("over an embed, zoomed or not, the wheel scrolls the page around it", async ({ page }) => {
  await host(page);
  const body = `<iframe src="${HOSTED}#k=8&row=4&col=6&step=450&view=9,9,16&embed=1" width="960" height="540"></iframe><p style="height:300vh">`;
  await page.route("**/course", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("http://localhost/course");
  const board = page.frameLocator("iframe").locator("#board");
  await board.hover();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect(await board.evaluate(() => location.hash)).toContain("view=9,9,16");
  await expect(board).toHaveCSS("touch-action", "pan-y");
});
