// A class is marked in the page, as the command marks it.

import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { strFromU8, unzipSync, zipSync } from "fflate";
import { workspace } from "../../scripts/cargo.js";
import { expect, test } from "../support/app";

const SAMPLES = "crate/marking/tests/classes";
const sample = (name) => unzipSync(readFileSync(`${SAMPLES}/${name}`));
const RIGHT = sample("other-files.zip")["s101.c"];

const choose = (page, name, bytes) =>
  page
    .locator("[type=file]")
    .first()
    .setInputFiles({ name, mimeType: "application/zip", buffer: Buffer.from(bytes) });

async function saved(page, button) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: button }).click({ timeout: 60_000 }),
  ]);
  return unzipSync(readFileSync(await download.path()));
}

/** The cells of a workbook's two sheets, by their places. */
function cellsOf(page, parts) {
  const names = ["sharedStrings", "worksheets/sheet1", "worksheets/sheet2"];
  const read = (xmls) => {
    const [strings, ...sheets] = xmls.map((xml) =>
      new DOMParser().parseFromString(xml, "text/xml"),
    );
    const texts = [...strings.querySelectorAll("si")].map((it) => it.textContent);
    const cell = (it) => [
      it.getAttribute("r"),
      it.getAttribute("t") === "s" ? texts[it.textContent] : Number(it.textContent),
    ];
    return sheets.map((sheet) =>
      Object.fromEntries(
        [...sheet.querySelectorAll("c:has(v)")].map(cell).filter(([, it]) => it !== ""),
      ),
    );
  };
  return page.evaluate(
    read,
    names.map((name) => strFromU8(parts[`xl/${name}.xml`])),
  );
}

test("the page saves the command's marks and feedback for the same zip", async ({ app, page }) => {
  const cwd = test.info().outputPath();
  const zip = zipSync({
    reports: sample("reports.zip"),
    ...sample("several-files.zip"),
    "=1+1 <b>&.c": RIGHT,
    "20260123456789012": { "a.cs": RIGHT, ".git": { HEAD: RIGHT } },
    "damaged.zip": RIGHT,
  });
  writeFileSync(`${cwd}/class.zip`, zip);
  // The Rust tests, which run first, have built it.
  const command = `${workspace().target_directory}/debug/tromino`;
  const flags = ["test", "--lang", "zh", "--xlsx", "m.xlsx", "--feedback", "out", "class.zip"];
  expect(spawnSync(command, flags, { cwd }).status).toBe(1);

  await app.open("mode=check&lang=zh");
  await choose(page, "class.zip", zip);
  const cells = await cellsOf(page, await saved(page, "保存成绩"));
  expect(cells).toEqual(await cellsOf(page, unzipSync(readFileSync(`${cwd}/m.xlsx`))));
  expect(Object.values(cells[0])).toEqual(
    expect.arrayContaining(["=1+1 <b>&.c", "20260123456789012"]),
  );
  const reports = Object.entries(await saved(page, "保存评语")).map(([name, it]) => [
    name,
    strFromU8(it),
  ]);
  const own = readdirSync(`${cwd}/out`).map((name) => [
    name,
    readFileSync(`${cwd}/out/${name}`, "utf8"),
  ]);
  expect(reports.sort()).toEqual(own.sort());
  expect(own).toHaveLength(8);
  await expect(page.getByRole("rowheader", { name: "=1+1 <b>&.c" })).toBeVisible();
});

test("a wrong row opens in Write, and joins the teacher's files only once it is typed in", async ({
  app,
  page,
}) => {
  const stored = () => page.evaluate(() => JSON.stringify(localStorage).includes("s102"));
  await app.open("mode=check");
  await choose(page, "class.zip", readFileSync(`${SAMPLES}/several-files.zip`));
  await expect(app.narration).toContainText("class.zip: 1 right, 1 wrong, 0 not tested");
  await expect(page.locator(".chosen-row")).toContainText("Line 33 covers a square twice.");
  await app.click("Open in Write");
  await expect(app.narration).toContainText("Line 33 covers a square twice.");
  await page.reload();
  await expect(app.narration).toContainText("Line 33 covers a square twice.");
  expect(await stored()).toBe(false);
  await page.locator(".cm-content").press("Space");
  await expect.poll(stored).toBe(true);

  // The class is still there, and a program of two files runs in Write as it did in its row.
  await app.click("Check", "s101_11", "Open in Write");
  await expect(app.narration).toContainText("The program is right on all 340 boards.");
});

test("names are read again in the encoding that is chosen", async ({ app, page }) => {
  const zip = Buffer.from(zipSync({ "AAAA.c": RIGHT, "b.rar": RIGHT }));
  const gbk = Buffer.from(zip.toString("latin1").replaceAll("AAAA", "\xd5\xc5\xc8\xfd"), "latin1");
  await app.open("mode=check");
  await choose(page, "class.zip", gbk);
  await app.click("GBK");
  await expect(page.getByRole("row", { name: "张三.c ✓ right ✓ right" })).toBeVisible();
  await expect(
    page.getByRole("row", { name: /^b.rar not tested not tested It is a .rar/ }),
  ).toBeVisible();
});

test("a folder that is dropped on the page is a class, even before Check has been loaded", async ({
  app,
  page,
}) => {
  const folder = test.info().outputPath("lab");
  for (const student of ["ada", "bo"]) mkdirSync(`${folder}/${student}`, { recursive: true });
  writeFileSync(`${folder}/ada/main.c`, RIGHT);
  // Only the drop makes this page unpack its other modes, and here that outlasts the event.
  await page.addInitScript(() => {
    window.requestIdleCallback = () => {};
    const { read } = ReadableStreamDefaultReader.prototype;
    ReadableStreamDefaultReader.prototype.read = function () {
      return new Promise((later) => setTimeout(later)).then(() => read.call(this));
    };
  });
  await app.show("");
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  await expect(app.narration).toContainText("lab: 1 right, 0 wrong, 1 not tested");
});
