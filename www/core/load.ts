// The WebAssembly travels inside the page, so loading it needs no network.

import load, { type InitOutput } from "../../crate/wasm/pkg/board.js";
import code from "../../crate/wasm/pkg/board_bg.wasm?packed";

/** Starts the core on this thread. */
export function loadCore(): Promise<InitOutput> {
  return load({ module_or_path: code() });
}
