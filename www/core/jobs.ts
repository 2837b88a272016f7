// The core's slow functions, as plain data that can be sent to a worker.

import { homes, outlook, ways } from "../../crate/wasm/pkg/board.js";
import { check, mark, study } from "../../crate/wasm/pkg/judge.js";
import { openClass } from "./class";

/** One student's work must not stop the marking of the rest, whatever it does to the core. */
function orError<Args extends unknown[], Result>(
  work: (...args: Args) => Result,
): (...args: Args) => Result | Error {
  return (...args) => {
    try {
      return work(...args);
    } catch (cause) {
      return new Error(String(cause));
    }
  };
}

const SLOW = {
  check,
  homes,
  outlook,
  study,
  ways,
  openClass: orError(openClass),
  mark: orError(mark),
};

type Slow = typeof SLOW;
export type Job = { [N in keyof Slow]: { name: N; args: Parameters<Slow[N]> } }[keyof Slow];
export type Answer = {
  [N in keyof Slow]: { name: N; args: Parameters<Slow[N]>; result: ReturnType<Slow[N]> };
}[keyof Slow];

export function perform({ name, args }: Job): Answer["result"] {
  return Reflect.apply(SLOW[name], null, args);
}

/** The state is never changed in place, so the same question has the very same arguments. */
export function sameJob(a: Job | null, b: Job | null): boolean {
  return a?.name === b?.name && (a?.args ?? []).every((arg, index) => arg === b?.args[index]);
}
