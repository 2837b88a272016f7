// What the run shows in the editor.

import type { Mark, Marks } from "./editor/marks";
import { flawHere, isConcealed, isOver, notesOf, stepOf } from "./run";
import { isUnbegun } from "./sentence";
import { fileOf, type Own, type Write } from "./state";

export function marksOf(state: Write): Marks {
  const { own } = state;
  const parts = fileOf(own).task === "own" && own.study?.shown ? own.study.shown.parts : null;
  return { lines: isUnbegun(state) ? [] : markedLines(own), parts };
}

/** The line that is running or at fault comes first. */
function markedLines(own: Own): Mark[] {
  const { study } = own;
  const step = stepOf(own);
  if (!study?.shown || !step)
    return (study?.said.lines ?? []).map((line) => ({ line, look: "fault" }));
  const last =
    study.status === "unsupported" ? study.said : isConcealed(own) ? null : study.shown.flaw?.said;
  const named = (isOver(own) ? last : flawHere(own)?.said)?.lines ?? [];
  const notes = isOver(own) ? new Map<number, string>() : notesOf(own);
  const lines = new Set([...named, ...(isOver(own) ? [] : [step.line]), ...notes.keys()]);
  return [...lines].map((line) => ({
    line,
    note: notes.get(line),
    look:
      line === named[0]
        ? "fault"
        : named.includes(line)
          ? "suspect"
          : line === step.line && named.length === 0
            ? "lit"
            : undefined,
  }));
}
