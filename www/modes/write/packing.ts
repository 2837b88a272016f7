// A text and its start as one value of a link: JSON, deflated, in the base64 that is safe in a URL.

import type { Text } from "./files";

/**
 * These bound the work that a damaged link can cause. The longest text that the editor holds stays
 * under both, even if it does not compress at all, and Firefox opens an address of up to 1 MiB.
 */
const LONGEST_PACKED = 1_000_000;
const LONGEST_UNPACKED = 1 << 21;

declare function require(path: "./deflate.js"): typeof import("./deflate.js");

/** fflate builds its tables as it loads. With `require`, the bundler puts that off until it is used. */
function fflate(): typeof import("./deflate.js") {
  return require("./deflate.js");
}

export function pack({ source, start }: Text): string {
  const bytes = fflate().deflateSync(new TextEncoder().encode(JSON.stringify([source, start])), {
    level: 9,
  });
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function unpack(packed: string): Text | undefined {
  if (packed.length > LONGEST_PACKED) return undefined;
  try {
    const text = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(text, (character) => character.charCodeAt(0));
    const json = fflate().inflateSync(bytes, { out: new Uint8Array(LONGEST_UNPACKED) });
    const [source, start] = JSON.parse(new TextDecoder().decode(json));
    return typeof source === "string" && typeof start === "string" ? { source, start } : undefined;
  } catch {
    return undefined;
  }
}
