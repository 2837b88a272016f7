// Marking a class: the worker opens its files, and then marks one submission after another.

import type { Class, Marked, Submission } from "../../../core";
import type { Given } from "../../../core/class";
import type { Answer, Job } from "../../../core/jobs";
import { UNDECODED } from "../../../widgets/readText";

export type Marking = {
  /** What was dropped. It is empty for several files. */
  name: string;
  /** Null after a reload, which no browser lets a page keep files through. */
  given: Given[] | null;
  encoding: string;
  /** Null while the files are being opened. */
  class: Class | Error | null;
  /** A row for each of the first submissions. */
  rows: Marked[];
  isStopped: boolean;
  /** The row whose board is shown. */
  chosen: number | null;
};

export type MarkingAction =
  | { type: "choose-row"; index: number }
  | { type: "stop-marking"; isStopped: boolean }
  | { type: "decode-class"; encoding: string }
  | { type: "close-class" };

export function begin(name: string, given: Given[] | null, encoding = "UTF-8"): Marking {
  return { name, given, encoding, class: null, rows: [], isStopped: false, chosen: null };
}

export function opened({ class: own }: Marking): Class | null {
  return own instanceof Error ? null : own;
}

export function submissionsOf(marking: Marking): Submission[] {
  return opened(marking)?.submissions ?? [];
}

export function isDone(marking: Marking): boolean {
  return marking.class !== null && marking.rows.length === submissionsOf(marking).length;
}

export function updateMarking(marking: Marking, action: MarkingAction): Marking | null {
  switch (action.type) {
    case "choose-row":
      return { ...marking, chosen: action.index };
    case "stop-marking":
      return { ...marking, isStopped: action.isStopped };
    case "decode-class":
      return begin(marking.name, marking.given, action.encoding);
    case "close-class":
      return null;
  }
}

export function markingJob(marking: Marking): Job | null {
  const { given, encoding, rows, isStopped } = marking;
  if (isStopped) return null;
  if (!marking.class) return given && { name: "openClass", args: [given, encoding] };
  const next = submissionsOf(marking)[rows.length];
  return next ? { name: "mark", args: [next] } : null;
}

export function answerMarking(marking: Marking, { name, result }: Answer): Marking {
  if (name === "openClass") return { ...marking, class: result };
  if (name !== "mark") return marking;
  if (result instanceof Error) return giveUp(marking, result);
  const next = { ...marking, rows: [...marking.rows, result] };
  // The first wrong program opens by itself, and in a class with none, the first row does.
  const isWrong = result.program === "wrong" || result.function === "wrong";
  const first = isWrong ? marking.rows.length : isDone(next) ? 0 : null;
  return { ...next, chosen: marking.chosen ?? first };
}

/** The submission is asked about again without its code, so that the core words a row for it. */
function giveUp(marking: Marking, error: Error): Marking {
  const [own, at] = [opened(marking), marking.rows.length];
  const failed = own?.submissions[at];
  if (!own || !failed || "nothing" in failed.work) return { ...marking, class: error, rows: [] };
  const submissions = own.submissions.map(
    (it): Submission => (it === failed ? { ...it, work: { nothing: "failed" } } : it),
  );
  return { ...marking, class: { ...own, submissions } };
}

/** Whether another encoding would help: a name is garbled, or a source that could not be tested is. */
export function hasUndecoded(marking: Marking): boolean {
  const isStuck = (row: Marked): boolean =>
    row.program === "error" &&
    row.function === "error" &&
    !!row.project?.files.some(({ text }) => text.includes(UNDECODED));
  const isGarbled = ({ name }: Submission): boolean => name.includes(UNDECODED);
  return submissionsOf(marking).some(isGarbled) || marking.rows.some(isStuck);
}

export function tallyOf(statuses: Marked["program"][]): Record<Marked["program"], number> {
  const tally = { correct: 0, wrong: 0, error: 0 };
  for (const status of statuses) tally[status]++;
  return tally;
}
