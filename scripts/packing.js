// Bytes as text that can stand in a page: gzip, and then five characters for every four bytes.
// Base64 would make the page 100 KB larger.

import { gzipAsync } from "@gfx/zopfli";

/**
 * Zopfli writes ordinary gzip, about 5% smaller than zlib's best. The digits run from `(` to `|`,
 * with `~` and `}` in place of `<` and `>`, which mean something in HTML.
 * @param {string | Buffer} content
 */
export async function pack(content) {
  const gzip = await gzipAsync(content, { numiterations: 1 });
  const padded = Buffer.concat([Buffer.alloc(-gzip.length & 3), gzip]);
  const digits = Buffer.alloc((padded.length / 4) * 5);
  for (let at = 0; at < digits.length; at++) {
    const word = padded.readUInt32LE(4 * Math.floor(at / 5));
    digits[at] = 40 + (Math.floor(word / 85 ** (4 - (at % 5))) % 85);
  }
  return digits.toString("latin1").replaceAll("<", "~").replaceAll(">", "}");
}

/**
 * Runs in the browser, so it uses nothing outside itself. It feeds and drains the stream by hand,
 * because a `Response` at either end would wait for the event loop many times over.
 * @param {string} packed
 */
export async function unpack(packed) {
  const digits = new TextEncoder().encode(packed.replaceAll("~", "<").replaceAll("}", ">"));
  const words = new Uint32Array(digits.length / 5);
  for (let word = 0, at = 0; word < words.length; word++) {
    let value = 0;
    for (const end = at + 5; at < end; at++)
      value = 85 * value + /** @type {number} */ (digits[at]) - 40;
    words[word] = value;
  }
  const padded = new Uint8Array(words.buffer);
  const { readable, writable } = new DecompressionStream("gzip");
  const [writer, reader] = [writable.getWriter(), readable.getReader()];
  writer.write(padded.subarray(padded.findIndex(Boolean)));
  // The last four bytes of a gzip file hold the length of its content.
  const content = new Uint8Array(words[words.length - 1] ?? 0);
  for (let at = 0; at < content.length; ) {
    const { value = [] } = await reader.read();
    content.set(value, at);
    at += value.length;
  }
  return content.buffer;
}
