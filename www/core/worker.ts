// Runs in the worker. The first message is the core's code, and each later one is a job.

import { initSync } from "../../crate/wasm/pkg/tromino_wasm.js";
import { type Job, perform } from "./jobs";

self.onmessage = ({ data }: MessageEvent<ArrayBuffer | Job>): void => {
  if (data instanceof ArrayBuffer) initSync({ module: data });
  else postMessage(perform(data));
};
