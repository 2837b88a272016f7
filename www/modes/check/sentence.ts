// The headline speaks for the whole text, and the rest for the board on screen.

import type { Verdict } from "../../core";
import type { Words } from "../../model/words";
import { isProgram, shownEntry, tallyOf } from "./rules";
import type { Check } from "./state";

export function sentence(state: Check, words: Words): string {
  const t = words.check;
  if (isProgram(state)) return t.isProgram;
  const entry = shownEntry(state);
  if (!entry) return state.own.sources.length === 0 ? t.start : t.checking;
  const { outcome, number } = entry;
  const tally = tallyOf(state);
  const detail =
    "verdict" in outcome ? explain(outcome.verdict, words) : t.sentence(outcome.unreadable);
  // A file's name is the student's own text, so it stays out of a sentence that has markup.
  return `${t.headline(tally)}\n${tally.all > 1 ? t.onBoard(entry.file === null ? number : null) : ""}${detail}`;
}

function explain(verdict: Verdict, { check: t, click }: Words): string {
  const {
    cause,
    diagnosis,
    wrongCall,
    problems: [first],
  } = verdict;
  if (!first) return t.correct(verdict.standard);
  if (!cause || !diagnosis || cause.departure === "request" || cause.departure === "surplus")
    return t.sentence(first.message);
  if (cause.assumed) return t.sentence(diagnosis) + t.whichDefect(click);
  if (cause.bug.code !== "first-wrong-call") return `**${t.sentence(diagnosis)}**${t.outlined}`;
  return (
    t.sentence(cause.departure === "piece" && wrongCall ? wrongCall : diagnosis) +
    (cause.call && cause.departure !== "piece" ? t.outlined : "")
  );
}
