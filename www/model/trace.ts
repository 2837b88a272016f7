// Reading a student's run at one of its steps.

import type { Change, Shown, Step, Trace, TracedCall } from "../core";

/** The call that a step is in. There is none for a step of the program around the function. */
export function callOf({ calls }: Trace, step: Step | undefined): TracedCall | undefined {
  return calls[step?.call ?? -1];
}

export type Looks = (Change | undefined)[];

/** Most steps write nothing, and then get the very same list again. */
let latest: { trace: Trace; changes: number; looks: Looks } | undefined;

/** How each square that has been written looks, by its place in reading order. */
export function looksAt({ k, trace }: Shown, at: number): Looks {
  const count = trace.changes.findIndex(({ step }) => step > at);
  const changes = count < 0 ? trace.changes.length : count;
  if (latest?.trace === trace && latest.changes === changes) return latest.looks;
  const looks: Looks = new Array(4 ** k).fill(undefined);
  for (const change of trace.changes.slice(0, changes))
    looks[(change.square.row << k) + change.square.col] = change;
  latest = { trace, changes, looks };
  return looks;
}
