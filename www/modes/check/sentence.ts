// The headline speaks for the whole text, and the rest for the board on screen.

import { core, type Verdict } from "../../core";
import { size } from "../../locales/numbers";
import type { Words } from "../../model/words";
import { type Check, isProgram, shownEntry, tallyOf } from "./rules";

export function sentence(state: Check, words: Words): string {
  const t = words.check;
  if (isProgram(state)) return t.isProgram;
  const entry = shownEntry(state);
  if (!entry) return state.own.sources.length === 0 ? t.start : t.checking;
  const { outcome, number } = entry;
  const tally = tallyOf(state);
  const detail =
    "verdict" in outcome
      ? explain(outcome.verdict, words)
      : t.unreadable(outcome.unreadable, core.limits());
  // A file's name is the student's own text, so it stays out of a sentence that has markup.
  return `${t.headline(tally)}\n${tally.all > 1 ? t.onBoard(entry.file === null ? number : null) : ""}${detail}`;
}

function explain(
  { cause, problems: [first], standard }: Verdict,
  { check: t, quadrant, at }: Words,
): string {
  if (!first) return t.correct(standard);
  if (!cause || cause.departure === "request" || cause.departure === "surplus")
    return t.fault(first.fault, at);
  const { bug, call, due } = cause;
  const named = t.bug(bug, quadrant);
  if (!call || !due) return named || t.notRecursive;
  if (!named && cause.departure === "label") return t.wrongLabel(size(call.k), at(call.origin));
  return (
    named +
    t.wrongCall(
      size(call.k),
      at(call.origin),
      at(call.hole),
      at(due.elbow),
      quadrant[due.gap],
      named !== "",
    )
  );
}
