import "../../locales/check";
import "../../locales/marks";
import "./check.css";
import { core } from "../../core";
import type { LinkKeys } from "../../model/link";
import { sameSquare } from "../../model/maths";
import { SizeChoice } from "../../widgets/choices";
import type { Mode } from "../mode";
import { Bar } from "./class/Bar";
import { shownOf } from "./class/picture";
import { classSentence } from "./class/sentence";
import { Panel } from "./Panel";
import { figure, layer } from "./picture";
import { answer, job, setBoard, takesDefect, update, verdictOf } from "./rules";
import { sentence } from "./sentence";
import { restore, save } from "./session";
import { paste, sendFiles } from "./sources";
import { type Action, type Check, initial, type Own } from "./state";

/** Whether the board is a student's, and not the page's own. */
function showsWork(state: Check): boolean {
  return !!state.own.marking || !!verdictOf(state);
}

function asksForBoard({ own }: Check): boolean {
  return own.strict && !own.marking;
}

export const check: Mode<Own, Action> = {
  initial,
  update,
  board: {
    of: (state) => (showsWork(state) && !asksForBoard(state) ? null : state.doc.board),
    set: setBoard,
  },
  link: {
    // A view of a pasted board would mean nothing without the text.
    write: (state): LinkKeys => (showsWork(state) ? { view: null } : {}),
    leftOut: ({ own }, t) => (own.sources.length > 0 || own.marking ? t.check.notShared : null),
  },
  kept: { save, restore },
  worker: { job, answer },
  input: {
    click(state, { square }) {
      if (takesDefect(state)) return [{ type: "name-defect", square }];
      return showsWork(state)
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
    layout: ({ own }) => (own.marking ? "class" : undefined),
    base({ own }) {
      const shown = shownOf(own.marking);
      return shown ? (shown.base === 1 ? 1 : 0) : undefined;
    },
    sentence: (state, t) =>
      state.own.marking ? classSentence(state.own.marking, t) : { text: sentence(state, t) },
    Setup: ({ state, ...rest }) =>
      asksForBoard(state) && (
        <SizeChoice board={state.doc.board} most={core.limits().k} {...rest} />
      ),
    Panel,
    Bar: ({ state: { own, prefs }, ...rest }) =>
      own.marking && <Bar marking={own.marking} lang={prefs.lang} {...rest} />,
  },
};
