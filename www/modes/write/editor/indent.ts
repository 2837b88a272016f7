// Indentation, and the Tab key.

import { indentMore } from "@codemirror/commands";
import { indentUnit } from "@codemirror/language";
import type { StateCommand } from "@codemirror/state";
import { blankFrom } from "./blanks";

/** So many characters are enough to show how a text is indented. */
const SAMPLE = 10_000;

/** One level is what the text's first indented line has. */
export const ownIndentUnit = indentUnit.compute(
  ["doc"],
  ({ doc }) => /^(\t| {2,4})\S/m.exec(doc.sliceString(0, SAMPLE))?.[1] ?? "    ",
);

/**
 * Before a line's first word, or with lines selected, Tab indents. Elsewhere it goes to the next
 * blank, if there is one. It never types over a selection.
 */
export const tab: StateCommand = (editor) => {
  const { state, dispatch } = editor;
  const { from, to, empty } = state.selection.main;
  const line = state.doc.lineAt(from);
  if (to > line.to || (empty && state.sliceDoc(line.from, from).trim() === ""))
    return indentMore(editor);
  const blank = to < state.doc.length && blankFrom(state, to + 1);
  if (blank) dispatch(state.update({ selection: blank, scrollIntoView: true }));
  else if (!empty) indentMore(editor);
  else {
    const typed = state.replaceSelection(state.facet(indentUnit));
    dispatch(state.update(typed, { scrollIntoView: true, userEvent: "input.type" }));
  }
  return true;
};
