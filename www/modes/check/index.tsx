import "./check.css";
import { faults } from "../../board/layers";
import { core } from "../../core";
import { sameSquare } from "../../model/maths";
import type { Words } from "../../model/words";
import { SizeChoice } from "../../widgets/choices";
import type { Mode } from "../mode";
import { Panel } from "./Panel";
import {
  type Action,
  answer,
  type Check,
  figure,
  initial,
  isEmpty,
  job,
  type Own,
  outcomeOf,
  setBoard,
  update,
  verdictOf,
} from "./rules";
import { acceptDropsAndPastes, sourceOf } from "./sources";

/** Browsers keep about five million characters for a tab, or half that. */
const LONGEST_KEPT = 2_000_000;

export const check: Mode<Own, Action> = {
  initial,
  update,
  board: (state) => (verdictOf(state) && !state.own.strict ? null : state.doc.board),
  setBoard,
  readLink: (state) => state,
  // A view of a pasted board would mean nothing without the text.
  writeLink: (state): Record<string, null> => (verdictOf(state) ? { view: null } : {}),
  save: ({ source: { bytes, name, text }, strict, index }) =>
    bytes.length > LONGEST_KEPT
      ? null
      : { name, strict, index, text: name === null ? text : core.decode(bytes) },
  restore(saved) {
    const { name, text, strict, index } = saved as {
      name: string | null;
      text: string;
      strict: boolean;
      index: number;
    };
    if (typeof text !== "string") throw new Error("not a text");
    return { ...initial, strict, index, source: sourceOf(name, new TextEncoder().encode(text)) };
  },
  job,
  answer,

  click: (state, { square }) =>
    verdictOf(state) ? [] : [{ type: "board", board: { ...state.doc.board, defect: square } }],
  dragsDefect: true,
  listen: acceptDropsAndPastes,

  figure,
  layer: (pen, state) =>
    faults(pen, verdictOf(state)?.problems.flatMap(({ square }) => square ?? []) ?? []),
  describe(state, square, t) {
    const problem = verdictOf(state)?.problems.find(
      (one) => one.square && sameSquare(one.square, square),
    );
    return problem ? t.check.fault(problem.fault, t.at) : null;
  },
  sentence: (state, t) => ({ text: sentence(state, t), compact: true }),
  Setup: ({ state, ...rest }) =>
    state.own.strict && <SizeChoice board={state.doc.board} most={core.limits().k} {...rest} />,
  Panel,
};

function sentence(state: Check, { check: t }: Words): string {
  const outcome = outcomeOf(state);
  if (!outcome) return isEmpty(state.own.source) ? t.start : t.checking;
  if ("unreadable" in outcome) return t.cannotRead(t.unreadable(outcome.unreadable, core.limits()));
  const { problemCount, standard } = outcome.verdict;
  return problemCount > 0 ? t.wrong(problemCount) : t.correct(standard);
}
