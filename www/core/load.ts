// The WebAssembly travels inside the page, so loading it needs no network.

import load, { type InitOutput, initSync } from "../../crate/wasm/pkg/board.js";
import code from "../../crate/wasm/pkg/board_bg.wasm?packed";

/** Starts the core on this thread. */
export async function loadCore(): Promise<InitOutput> {
  const module = await code();
  try {
    // While it waited for the other way, the browser would parse the rest of the page first.
    return initSync({ module });
  } catch {
    // Before version 115, Chrome compiles so large a module only in the background.
    return load({ module_or_path: module });
  }
}
