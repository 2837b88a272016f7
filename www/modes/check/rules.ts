// The verdicts on a student's text, or on several files.

import { type Board, core, type Outcome, type Report, type Verdict } from "../../core";
import { type Answer, type Job, sameJob } from "../../core/jobs";
import { isFinished } from "../../model/recursion";
import { change, type State } from "../../model/state";

/** `text` is what the box shows. A file, or a paste too long for the box, has a name as well. */
export type Source = { bytes: Uint8Array; text: string; name: string | null };

export type Own = {
  sources: Source[];
  /** Whether the output must be of the page's own board. */
  strict: boolean;
  /** The latest report on each source. It stays while the next is made, so typing does not flicker. */
  checked: { job: Job; report: Report }[];
  /** Which of the entries is shown. Null until the reports are in. */
  index: number | null;
  /** Whether the board shows the recursion's pieces in place of the student's. */
  comparing: boolean;
};

export type Check = State<Own>;
export type Action =
  | { type: "sources"; sources: Source[] }
  | { type: "set"; to: Partial<Pick<Own, "strict" | "index" | "comparing">> };

export const initial: Own = {
  sources: [],
  strict: false,
  checked: [],
  index: null,
  comparing: false,
};

export function update(state: Check, action: Action): Check {
  if (action.type === "set") return change(state, { own: action.to });
  const { sources } = action;
  const edited = isEdit(state.own.sources, sources);
  return change(state, {
    own: edited ? { sources } : { sources, checked: [], index: null, comparing: false },
  });
}

/** Whether most of one text is still there at the two ends of the next. */
function isEdit([before, other]: Source[], [after]: Source[]): boolean {
  if (!before || !after || other || after.name !== null) return false;
  const [a, b] = [before.text, after.text];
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

function jobs({ doc, own }: Check): Job[] {
  return own.sources.map(({ bytes }) => ({
    name: "check",
    args: [bytes, own.strict ? doc.board : null],
  }));
}

export function job(state: Check): Job | null {
  return (
    jobs(state).find((wanted, at) => !sameJob(wanted, state.own.checked[at]?.job ?? null)) ?? null
  );
}

/** When the last report is in, the first board that is not correct opens, unless one is open. */
export function answer(state: Check, answered: Answer): Check {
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
export type Entry = { file: string | null; number: number; outcome: Outcome };
export type Status = "correct" | "wrong" | "unreadable";

export function entriesOf({ own }: Check): Entry[] {
  const several = own.sources.length > 1;
  return own.checked.flatMap(({ report }, at) =>
    report.kept.map((board) => ({
      ...board,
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
export function tallyOf({ own }: Check): Record<Status | "all", number> {
  const sum = (status: Status): number =>
    own.checked.reduce((total, { report }) => total + report[status], 0);
  const [correct, wrong, unreadable] = [sum("correct"), sum("wrong"), sum("unreadable")];
  return { correct, wrong, unreadable, all: correct + wrong + unreadable };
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
  const outcome = !isProgram(state) && shownEntry(state)?.outcome;
  return outcome && "verdict" in outcome ? outcome.verdict : null;
}
