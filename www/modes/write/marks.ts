// What the run shows in the editor.

import type { Mark } from "./editor/marks";
import { flawHere, isConcealed, isOver, notesOf, stepOf } from "./run";
import { isUnbegun } from "./sentence";
import type { Own, Write } from "./state";

export function marksOf(state: Write): Mark[] {
  return isUnbegun(state) ? [] : markedLines(state.own);
}

/** The line that is running or at fault comes first. */
function markedLines(own: Own): Mark[] {
  const { study } = own;
  const step = stepOf(own);
  if (!study?.shown || !step)
    return (study?.message.lines ?? []).map((line) => ({ line, look: "fault" }));
  const isUnrun = study.status === "unsupported";
  const last = isUnrun ? study.message : isConcealed(own) ? null : study.shown.flaw?.message;
  const named = (isOver(own) ? last : flawHere(own)?.message)?.lines ?? [];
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
