// Runs in the worker. The first message is one compiled module, and each later one is a job.

import { initSync as startBoard } from "../../crate/wasm/pkg/board.js";
import { initSync as startClass } from "../../crate/wasm/pkg/class.js";
import { initSync as startJudge } from "../../crate/wasm/pkg/judge.js";
import type { Job } from "./jobs";
import { perform } from "./perform";

const STARTS = { board: startBoard, class: startClass, judge: startJudge };

export type ModuleName = keyof typeof STARTS;

self.onmessage = ({ data }: MessageEvent<[ModuleName, WebAssembly.Module] | Job>): void => {
  if (Array.isArray(data)) STARTS[data[0]]({ module: data[1] });
  else postMessage(perform(data));
};
