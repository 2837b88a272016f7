// Does one job at a time, away from the page's thread.

import boardCode from "../../crate/wasm/pkg/board_bg.wasm?packed";
import loadJudge from "../../crate/wasm/pkg/judge.js";
import judgeCode from "../../crate/wasm/pkg/judge_bg.wasm?packed";
import { type Answer, type Job, perform, sameJob } from "./jobs";
import CoreWorker from "./worker?worker&inline";

/** Time for the page to show that it is busy, before a job takes its thread. */
const NOTICE_MS = 50;

/** The function returned names the job that is wanted now, which replaces any that is running. */
export function jobRunner(answer: (answer: Answer) => void): (job: Job | null) => void {
  let worker: Worker | undefined;
  let running: Job | null = null;

  function finish(job: Job, result: Answer["result"]): void {
    running = null;
    answer({ ...job, result } as Answer);
  }

  function dismiss(): void {
    worker?.terminate();
    worker = undefined;
  }

  /** A sandboxed frame may forbid workers. */
  async function performHere(job: Job): Promise<void> {
    dismiss();
    await loadJudge({ module_or_path: judgeCode() });
    setTimeout(() => running === job && finish(job, perform(job)), NOTICE_MS);
  }

  async function start(job: Job): Promise<void> {
    const modules = await Promise.all([boardCode(), judgeCode()]);
    if (running !== job) return;
    if (!worker) {
      worker = new CoreWorker();
      worker.postMessage(modules);
    }
    worker.onmessage = ({ data }) => running === job && finish(job, data);
    worker.onerror = () => performHere(job);
    worker.postMessage(job);
  }

  return (job) => {
    if (sameJob(job, running)) return;
    // WebAssembly cannot be interrupted, but its thread can be ended.
    if (running) dismiss();
    running = job;
    if (job) start(job).catch(() => performHere(job));
  };
}
