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
import { acceptDropsAndPastes } from "./sources";

export const check: Mode<Own, Action> = {
  initial,
  update,
  setBoard,
  readLink: (state) => state,
  // A view of a pasted board would mean nothing without the text.
  writeLink: (state): Record<string, null> => (verdictOf(state) ? { view: null } : {}),
  job,
  answer,

  click: (state, { square }) =>
    verdictOf(state) ? [] : [{ type: "board", board: { ...state.doc.board, defect: square } }],
  movesDefect: (state) => !verdictOf(state),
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
