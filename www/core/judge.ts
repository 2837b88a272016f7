// The module that judges a student's work. It is unpacked when it is first needed.

import load, { type InitOutput } from "../../crate/wasm/pkg/judge.js";
import packed from "../../crate/wasm/pkg/judge_bg.wasm?packed";
import { unpack } from "./unpack";

let code: Promise<ArrayBuffer> | undefined;

export function judgeCode(): Promise<ArrayBuffer> {
  code ??= unpack(packed()).arrayBuffer();
  return code;
}

/** Starts it on this thread, where there is no worker to run it. */
export function loadJudge(): Promise<InitOutput> {
  return load({ module_or_path: judgeCode() });
}
