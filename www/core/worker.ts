// Runs in the worker. The first message is the code of both modules, and each later one is a job.

import { initSync as startBoard } from "../../crate/wasm/pkg/board.js";
import { initSync as startJudge } from "../../crate/wasm/pkg/judge.js";
import { type Job, perform } from "./jobs";

self.onmessage = ({ data }: MessageEvent<[ArrayBuffer, ArrayBuffer] | Job>): void => {
  if (Array.isArray(data)) {
    startBoard({ module: data[0] });
    startJudge({ module: data[1] });
  } else postMessage(perform(data));
};
