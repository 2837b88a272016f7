import { expect, test } from "../support/app";
import { colourGrid } from "../support/reference";
import { HOSTED, host, LINK, scan } from "../support/sharing";

test("the pictures hold what is shown", async ({ app }) => {
  for (const [link, shapes, side] of [
    // Two pieces are parted, and each stands in three boards.
    [LINK, 49, 16],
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
    // The edges of parted boards fall differently on the squares that they cross, a row at most.
    const saved = (await app.colours(side)).flat();
    const alike = shown.flat().filter((colour, at) => colour === saved[at]);
    expect(alike.length / saved.length, link).toBeGreaterThan(shapes === 1 ? 0.99 : 15 / 16);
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
    await app.keys("Escape");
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
