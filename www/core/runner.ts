// Does one job at a time, away from the page's thread.

import boardCode from "../../crate/wasm/pkg/board_bg.wasm?packed";
import classCode from "../../crate/wasm/pkg/class_bg.wasm?packed";
import loadJudge from "../../crate/wasm/pkg/judge.js";
import judgeCode from "../../crate/wasm/pkg/judge_bg.wasm?packed";
import { type Answer, type Job, sameJob } from "./jobs";
import { perform } from "./perform";
import type { ModuleName } from "./worker";
import CoreWorker from "./worker?worker&inline";

/** Time for the page to show that it is busy, before a job takes its thread. */
const NOTICE_MS = 50;

const CODE = { board: boardCode, class: classCode, judge: judgeCode };
/** A module is unpacked when a job first needs it. */
const MODULE_OF: Record<Job["name"], ModuleName> = {
  homes: "board",
  outlook: "board",
  ways: "board",
  openClass: "class",
  check: "judge",
  study: "judge",
  mark: "judge",
};

const modules: Partial<Record<ModuleName, Promise<WebAssembly.Module>>> = {};

/** Each key that is typed may end a worker. The module outlives it, with all that the browser has optimised. */
export function compiled(name: ModuleName): Promise<WebAssembly.Module> {
  modules[name] ??= CODE[name]().then((code) => WebAssembly.compile(code));
  return modules[name];
}

/** The function returned names the job that is wanted now, which replaces any that is running. */
export function jobRunner(answer: (answer: Answer) => void): (job: Job | null) => void {
  let worker: Worker | undefined;
  let loaded: ModuleName | undefined;
  let running: Job | null = null;

  function finish(job: Job, result: Answer["result"]): void {
    running = null;
    // WebAssembly that has failed cannot be trusted to work again.
    if (result instanceof Error) dismiss();
    answer({ ...job, result } as Answer);
  }

  function dismiss(): void {
    worker?.terminate();
    worker = undefined;
  }

  /** A sandboxed frame may forbid workers. */
  async function performHere(job: Job): Promise<void> {
    dismiss();
    await loadJudge({ module_or_path: compiled("judge") });
    setTimeout(() => running === job && finish(job, perform(job)), NOTICE_MS);
  }

  async function start(job: Job): Promise<void> {
    const name = MODULE_OF[job.name];
    const module = await compiled(name);
    if (running !== job) return;
    if (name !== loaded) dismiss();
    loaded = name;
    if (!worker) {
      worker = new CoreWorker();
      worker.postMessage([name, module]);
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
