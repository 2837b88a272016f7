// What the tests of Share have in common.

import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import { BUILT } from "./app";

export const LINK = "k=4&row=4&col=6&order=depth&step=45";
export const HOSTED = "http://localhost/any/path/";

/** Answers requests for HOSTED with the built page. */
export function host(page) {
  return page.route(HOSTED, (route) =>
    route.fulfill({ contentType: "text/html", body: readFileSync(BUILT) }),
  );
}

/** The text of the QR code on screen. */
export async function scan(page) {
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
