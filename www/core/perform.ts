// The core's slow functions, by the names that jobs call them.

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

export type Slow = typeof SLOW;

export function perform({
  name,
  args,
}: {
  name: keyof Slow;
  args: unknown[];
}): ReturnType<Slow[keyof Slow]> {
  return Reflect.apply(SLOW[name], null, args);
}
