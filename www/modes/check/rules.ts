// The verdicts on a student's text, or on several files.

import { type Board, core, type Outcome, type Square, type Verdict } from "../../core";
import { type Answer, type Job, sameJob } from "../../core/jobs";
import { isFinished } from "../../model/recursion";
import { change } from "../../model/state";
import { answerMarking, begin, markingJob, updateMarking } from "./class/marking";
import type { Action, Check, Source } from "./state";

export function update(state: Check, action: Action): Check {
  const { sources, marking } = state.own;
  // What was said of the last files does not hold for new ones.
  const cleared = change(state, { own: { marking: null }, visit: { notice: null } });
  switch (action.type) {
    case "set":
      return change(state, { own: action.to });
    case "name-defect":
      return nameDefect(state, action.square);
    case "decode": {
      const decoder = new TextDecoder(action.encoding);
      const decode = (source: Source): Source =>
        source.bytes ? { ...source, text: decoder.decode(source.bytes) } : source;
      return takeSources(state, sources.map(decode), true);
    }
    case "sources":
      return takeSources(cleared, action.sources, action.pasted);
    case "class": {
      const [name = "", other] = new Set(action.given.map(({ path }) => path.split("/")[0]));
      return change(cleared, { own: { marking: begin(other ? "" : name, action.given) } });
    }
    default:
      return change(state, { own: { marking: marking && updateMarking(marking, action) } });
  }
}

function takeSources(state: Check, sources: Source[], pasted = false): Check {
  if (pasted || !isEdit(state.own.sources, sources))
    return change(state, { own: { sources, checked: [], index: null, comparing: false } });
  const defects = state.own.sources[0]?.defects ?? [];
  return change(state, { own: { sources: sources.map((source) => ({ ...source, defects })) } });
}

/** Whether a click may name the defect: the board does not show it, or a click has named it. */
export function takesDefect(state: Check): boolean {
  const [verdict, entry] = [verdictOf(state), shownEntry(state)];
  if (!verdict || !entry || state.own.strict) return false;
  const named = state.own.sources[entry.source]?.defects.some(([board]) => board === entry.number);
  return !!named || !!verdict.cause?.assumed;
}

function nameDefect(state: Check, square: Square): Check {
  const entry = shownEntry(state);
  const sources = state.own.sources.map((source, at): Source => {
    if (at !== entry?.source) return source;
    const others = source.defects.filter(([board]) => board !== entry.number);
    return { ...source, defects: [...others, [entry.number, square]] };
  });
  return change(state, { own: { sources } });
}

/** Whether most of one text is still there at the two ends of the next. */
function isEdit([before, other]: Source[], [after]: Source[]): boolean {
  if (!before || !after || other || after.name !== null) return false;
  const [a, b] = [before.text ?? "", after.text ?? ""];
  const shortest = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < shortest && a[start] === b[start]) start++;
  while (start + end < shortest && a.at(-1 - end) === b.at(-1 - end)) end++;
  return 2 * (start + end) >= Math.max(a.length, b.length);
}

export function setBoard(state: Check, board: Board): Check {
  const { doc } = state;
  const resizedStep = isFinished(doc) ? core.count(board) : 0n;
  return change(state, { doc: { board, step: board.k === doc.board.k ? doc.step : resizedStep } });
}

function jobs({ doc, own, prefs }: Check): Job[] {
  return own.sources.map(({ text, defects }) => ({
    name: "check",
    args: [text, own.strict ? doc.board : null, defects, prefs.lang, prefs.base],
  }));
}

export function job(state: Check): Job | null {
  if (state.own.marking) return markingJob(state.own.marking);
  return (
    jobs(state).find((wanted, at) => !sameJob(wanted, state.own.checked[at]?.job ?? null)) ?? null
  );
}

/** When the last report is in, the first board that is not correct opens, unless one is open. */
export function answer(state: Check, answered: Answer): Check {
  const { marking } = state.own;
  if (marking) return change(state, { own: { marking: answerMarking(marking, answered) } });
  if (answered.name !== "check") return state;
  const checked = [...state.own.checked];
  checked[jobs(state).findIndex((wanted) => sameJob(wanted, answered))] = {
    job: answered,
    report: answered.result,
  };
  const next = change(state, { own: { checked } });
  const entries = entriesOf(next);
  if (job(next) || (next.own.index ?? entries.length) < entries.length) return next;
  const firstBad = entries.findIndex(({ outcome }) => statusOf(outcome) !== "correct");
  return change(next, { own: { index: Math.max(firstBad, 0) } });
}

/** A board of one of the sources. */
export type Entry = { source: number; file: string | null; number: number; outcome: Outcome };
export type Status = "correct" | "wrong" | "unreadable";

export function entriesOf({ own }: Check): Entry[] {
  const several = own.sources.length > 1;
  return own.checked.flatMap(({ report }, at) =>
    report.kept.map((board) => ({
      ...board,
      source: at,
      file: several ? (own.sources[at]?.name ?? null) : null,
    })),
  );
}

export function statusOf(outcome: Outcome): Status {
  return "unreadable" in outcome
    ? "unreadable"
    : outcome.verdict.problemCount > 0
      ? "wrong"
      : "correct";
}

/** How many boards have each status, those that are not kept included. */
export function tallyOf({ own }: Check): Record<Status | "all" | "snapshots", number> {
  const sum = (status: Status | "snapshots"): number =>
    own.checked.reduce((total, { report }) => total + report[status], 0);
  const [correct, wrong, unreadable] = [sum("correct"), sum("wrong"), sum("unreadable")];
  return {
    correct,
    wrong,
    unreadable,
    all: correct + wrong + unreadable,
    snapshots: sum("snapshots"),
  };
}

export function shownEntry(state: Check): Entry | undefined {
  return state.own.index === null ? undefined : entriesOf(state)[state.own.index];
}

/** Whether what was given is the program itself, and has no board that passes. */
export function isProgram({ own: { sources, checked } }: Check): boolean {
  const report = checked[0]?.report;
  return sources.length === 1 && !!report?.isSource && report.correct === 0;
}

/** The verdict on the student's board, if the page is showing one. */
export function verdictOf(state: Check): Verdict | null {
  const outcome = !state.own.marking && !isProgram(state) && shownEntry(state)?.outcome;
  return outcome && "verdict" in outcome ? outcome.verdict : null;
}
