// Where the run stands. The board, the sentence and the editor read it from here.

import type { Flaw, Step, Trace, TracedCall } from "../../core";
import { fileOf, type Own } from "./state";
import { type Solution, solutionOf } from "./textbook";

export function lastStep({ shown }: Own): number {
  return (shown?.trace.steps.length ?? 1) - 1;
}

export function stepOf({ shown, at }: Own): Step | undefined {
  return shown?.trace.steps[at];
}

/** The line of a planted bug is named only on request. */
export function isConcealed(own: Own): boolean {
  const { revealed, shown, study } = own;
  return fileOf(own).task === "bug" && !revealed && study?.status !== "correct" && !shown?.shallow;
}

/** The fault, if the run is at it. */
export function flawHere(own: Own): Flaw | null {
  const flaw = own.shown?.flaw;
  return flaw && flaw.step === own.at && !isConcealed(own) ? flaw : null;
}

/** Whether the run has come to its end, so that no line is running. */
export function isOver(own: Own): boolean {
  const step = stepOf(own);
  const isLast =
    step?.action.kind === "return" || (step?.call === null && step.action.kind !== "halt");
  return own.at === lastStep(own) && !flawHere(own) && (isLast || isConcealed(own));
}

/** The step with the blank that the run has stopped at, if it has. */
export function blankOf(own: Own): Step | null {
  const step = stepOf(own);
  const isStopped = own.study?.status === "blank" && own.at === lastStep(own) && !own.shown?.flaw;
  return step && isStopped && step.action.kind !== "return" ? step : null;
}

/** What there is help for: that blank, or a blank that has been filled in wrongly. */
export function exerciseOf(own: Own): Solution | null {
  const { task, source, code } = fileOf(own);
  const isExercise = own.study?.shown && (task === "blanks" || own.shown?.shallow);
  const lines = [
    blankOf(own)?.line ?? [],
    (isExercise && flawHere(own)?.message.lines) || [],
  ].flat();
  return lines.map((line) => solutionOf(source, code, line)).find(Boolean) ?? null;
}

/** How many calls have been made so far. */
export function callsMade({ shown, at }: Own): number {
  for (let index = at; index >= 0; index--) {
    const action = shown?.trace.steps[index]?.action;
    if (action?.kind === "call") return action.callee + 1;
  }
  return shown?.trace.steps[at]?.call === null ? 0 : 1;
}

/** What the program has printed by this step. */
export function outputSoFar(own: Own): string {
  return own.study?.shown?.output?.slice(0, stepOf(own)?.printed) ?? "";
}

/** From the first call down to this one. */
export function stackOf(trace: Trace, call: number | null): TracedCall[] {
  const own = call === null ? undefined : trace.calls[call];
  return own ? [...stackOf(trace, own.caller), own] : [];
}

/** For each line that has run in the current call, its latest values. */
export function notesOf({ shown, at }: Own): Map<number, string> {
  const notes = new Map<number, string>();
  const steps = shown?.trace.steps ?? [];
  const call = steps[at]?.call ?? -1;
  // Calls are numbered as they are made, so an earlier one's step is from before this call began.
  for (let index = at, step = steps[at]; step && (step.call ?? -1) >= call; step = steps[--index])
    if ((step.call ?? -1) === call && !notes.has(step.line)) notes.set(step.line, step.note);
  // A line of nothing but blanks has no value to show.
  return new Map([...notes].filter(([, note]) => /[^\W_]/.test(note)));
}
