// Check: the verdicts on the student's text.

import { core, type Report } from "../core";
import type { Board, Result, Unreadable, Verdict } from "../core/types";
import type { Check, State } from "./state";

type Checked = { report: Report; outcomes: Result<Verdict, Unreadable>[] };

let last: (Checked & { bytes: Uint8Array; expected: Board | null }) | undefined;

/** Checking a large board takes a while, so the latest report is kept. */
export function checked({ board }: State, { source: { bytes }, strict }: Check): Checked {
  const expected = strict ? board : null;
  if (last?.bytes !== bytes || last.expected !== expected) {
    last?.report.free();
    last = undefined;
    const report = core.check(bytes, expected);
    last = { bytes, expected, report, outcomes: report.outcomes() };
  }
  return last;
}

/** The verdict on the student's board, if the page is showing one. */
export function verdictOf(state: State): Verdict | null {
  if (state.mode.name !== "check") return null;
  const outcome = checked(state, state.mode).outcomes[state.mode.index];
  return outcome && "Ok" in outcome ? outcome.Ok : null;
}

/** The size of the board on screen. */
export function shownK(state: State): number {
  return verdictOf(state)?.k ?? state.board.k;
}
