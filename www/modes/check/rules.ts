// The verdicts on a student's text.

import { type Board, core, type Outcome, type Report, type Verdict } from "../../core";
import { type Answer, type Job, sameJob } from "../../core/jobs";
import { type Figure, sceneFigure } from "../../model/figure";
import { isFinished } from "../../model/recursion";
import { change, type State } from "../../model/state";

/** `text` is what the box shows. A file, or a paste too long for the box, has a name as well. */
export type Source = { bytes: Uint8Array; text: string; name: string | null };

export type Own = {
  source: Source;
  /** Whether the output must be of the page's own board. */
  strict: boolean;
  /** Which of the text's boards is shown. */
  index: number;
  /** The latest report. It stays on screen while the next is made, so typing does not flicker. */
  checked: { job: Job; report: Report } | null;
};

export type Check = State<Own>;
export type Action =
  | { type: "source"; source: Source }
  | { type: "strict"; strict: boolean }
  | { type: "choose"; index: number };

export const initial: Own = {
  source: { bytes: new Uint8Array(), text: "", name: null },
  strict: false,
  index: 0,
  checked: null,
};

export function update(state: Check, action: Action): Check {
  switch (action.type) {
    case "source": {
      const { source } = action;
      const edited = source.name === null && !isEmpty(source);
      return change(state, {
        own: { source, index: 0, checked: edited ? state.own.checked : null },
      });
    }
    case "strict":
      return change(state, { own: { strict: action.strict } });
    case "choose":
      return change(state, { own: { index: action.index } });
  }
}

export function setBoard(state: Check, board: Board): Check {
  const { doc } = state;
  const resizedStep = isFinished(doc) ? core.count(board) : 0n;
  return change(state, { doc: { board, step: board.k === doc.board.k ? doc.step : resizedStep } });
}

export function isEmpty({ bytes, name }: Source): boolean {
  return bytes.length === 0 && name === null;
}

export function job({ doc, own: { source, strict, checked } }: Check): Job | null {
  const wanted: Job = { name: "check", args: [source.bytes, strict ? doc.board : null] };
  return isEmpty(source) || sameJob(wanted, checked?.job ?? null) ? null : wanted;
}

export function answer(state: Check, job: Answer): Check {
  return job.name === "check"
    ? change(state, { own: { checked: { job, report: job.result } } })
    : state;
}

export function outcomeOf({ own }: Check): Outcome | undefined {
  return own.checked?.report.outcomes[own.index];
}

/** The verdict on the student's board, if the page is showing one. */
export function verdictOf(state: Check): Verdict | null {
  const outcome = outcomeOf(state);
  return outcome && "verdict" in outcome ? outcome.verdict : null;
}

export function figure(state: Check): Figure {
  const verdict = verdictOf(state);
  // A student's own pieces have no level to be coloured by.
  const prefs = { ...state.prefs, colour: "orientation" } as const;
  if (!verdict) return sceneFigure({ ...state.doc, step: 0n }, prefs);
  const { k, cover, defect, printed, standard, problemCount } = verdict;
  const figure = {
    size: cover.size,
    defects: defect ? [defect] : [],
    style: prefs,
    writing: printed,
  };
  const [uncovered] = cover.defects;
  if (!standard || problemCount > 0 || !uncovered) return { ...figure, pieces: { cover } };
  // Drawn as the recursion's own, it stays exact when zoomed out.
  const board = { k, defect: uncovered };
  return { ...figure, pieces: { scene: { board, order: "depth", step: core.count(board) } } };
}
