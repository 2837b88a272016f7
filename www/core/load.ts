// The WebAssembly travels inside the script, so loading it needs no network.

import load from "../../crate/wasm/pkg/tromino_wasm.js";
import packed from "../../crate/wasm/pkg/tromino_wasm_bg.wasm?packed";

/** Starts the core on this thread. Its `code` starts it again in a worker. */
export async function loadCore(): Promise<{ code: ArrayBuffer; memory: WebAssembly.Memory }> {
  const gzipped = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const stream = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  const code = await new Response(stream).arrayBuffer();
  const { memory } = await load({ module_or_path: code });
  return { code, memory };
}
