// A call of one of the core's slow functions, as plain data that can be sent to a worker.

import type { Slow } from "./perform";

export type Job = { [N in keyof Slow]: { name: N; args: Parameters<Slow[N]> } }[keyof Slow];
export type Answer = {
  [N in keyof Slow]: { name: N; args: Parameters<Slow[N]>; result: ReturnType<Slow[N]> };
}[keyof Slow];

/** The state is never changed in place, so the same question has the very same arguments. */
export function sameJob(a: Job | null, b: Job | null): boolean {
  return a?.name === b?.name && (a?.args ?? []).every((arg, index) => arg === b?.args[index]);
}
