import "./check.css";
import { core } from "../../core";
import type { LinkKeys } from "../../model/link";
import { sameSquare } from "../../model/maths";
import { SizeChoice } from "../../widgets/choices";
import type { Mode } from "../mode";
import { Panel } from "./Panel";
import { figure, layer } from "./picture";
import {
  type Action,
  answer,
  initial,
  job,
  type Own,
  type Source,
  setBoard,
  takesDefect,
  update,
  verdictOf,
} from "./rules";
import { sentence } from "./sentence";
import { paste, sendFiles } from "./sources";

/** Browsers keep about five million characters for a tab, or half that. */
const LONGEST_KEPT = 2_000_000;

type Saved = Pick<Own, "strict" | "index"> & {
  texts: (Omit<Source, "defects"> & Partial<Source>)[];
};

export const check: Mode<Own, Action> = {
  initial,
  update,
  board: {
    of: (state) => (verdictOf(state) && !state.own.strict ? null : state.doc.board),
    set: setBoard,
  },
  link: {
    // A view of a pasted board would mean nothing without the text.
    write: (state): LinkKeys => (verdictOf(state) ? { view: null } : {}),
    leftOut: ({ own }, t) => (own.sources.length > 0 ? t.check.notShared : null),
  },
  kept: {
    save({ sources, strict, index }): Saved | null {
      const length = sources.reduce((total, { text }) => total + (text?.length ?? 0), 0);
      return length > LONGEST_KEPT ? null : { strict, index, texts: sources };
    },
    restore(saved) {
      const { texts, strict, index } = saved as Saved;
      if (texts.some(({ text }) => text !== null && typeof text !== "string"))
        throw new Error("not a text");
      return {
        ...initial,
        strict,
        index,
        sources: texts.map(({ name, text, defects = [] }) => ({ name, text, defects })),
      };
    },
  },
  worker: { job, answer },
  input: {
    click(state, { square }) {
      if (takesDefect(state)) return [{ type: "name-defect", square }];
      return verdictOf(state)
        ? []
        : [{ type: "board", board: { ...state.doc.board, defect: square } }];
    },
    dragsDefect: true,
    drop: sendFiles,
    paste,
  },
  screen: {
    figure,
    layer,
    options: ["numbers", "letters"],
    describe(state, square) {
      const problem = verdictOf(state)?.problems.find(
        (one) => one.square && sameSquare(one.square, square),
      );
      return problem && !state.own.comparing ? problem.message : null;
    },
    sentence: (state, t) => ({ text: sentence(state, t) }),
    Setup: ({ state, ...rest }) =>
      state.own.strict && <SizeChoice board={state.doc.board} most={core.limits().k} {...rest} />,
    Panel,
  },
};
