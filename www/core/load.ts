// The WebAssembly travels inside the page, so loading it needs no network.

import load, { type InitOutput } from "../../crate/wasm/pkg/board.js";
import packed from "../../crate/wasm/pkg/board_bg.wasm?packed";
import { unpack } from "./unpack";

let code: Promise<ArrayBuffer> | undefined;

export function boardCode(): Promise<ArrayBuffer> {
  code ??= unpack(packed()).arrayBuffer();
  return code;
}

/** Starts the core on this thread. */
export function loadCore(): Promise<InitOutput> {
  return load({ module_or_path: boardCode() });
}
