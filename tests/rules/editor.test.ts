// The editor's own commands, on CodeMirror's state alone.

import { redo, undo } from "@codemirror/commands";
import { EditorState } from "@codemirror/state";
import { expect, test } from "vitest";
import { editTo, resume, snapshotOf } from "../../www/modes/write/editor/history";
import { ownIndentUnit, tab } from "../../www/modes/write/editor/indent";

function run(command, state) {
  let next = state;
  command({ state, dispatch: (change) => (next = change.state) });
  return next;
}

/** The selection stands between ‹ and ›. */
function afterTab(marked) {
  const selection = { anchor: marked.indexOf("‹"), head: marked.indexOf("›") - 1 };
  const doc = marked.replace(/[‹›]/g, "");
  const state = run(tab, EditorState.create({ doc, selection, extensions: ownIndentUnit }));
  const { from, to } = state.selection.main;
  return `${state.sliceDoc(0, from)}‹${state.sliceDoc(from, to)}›${state.sliceDoc(to)}`;
}

test("Tab indents as the text does, or goes to the next blank, and never deletes", () => {
  for (const [before, after] of [
    ["f {\n  a;\n‹›b[___];", "f {\n  a;\n  ‹›b[___];"],
    ["f {\n\t‹a;\n\tb;›", "f {\n\t\t‹a;\n\t\tb;›"],
    ["a[1‹›][___][___]", "a[1][‹___›][___]"],
    ["a[‹___›][___]", "a[___][‹___›]"],
    ["a[1];‹›\nb[___]", "a[1];\nb[‹___›]"],
    ["a[___];‹›", "a[___];    ‹›"],
    ["a;‹›\nx___y", "a;    ‹›\nx___y"],
    ["a = ‹tile›;", "    a = ‹tile›;"],
  ])
    expect(afterTab(before)).toBe(after);
});

test("a text from outside is one step of a history that survives as JSON", () => {
  const texts = ["aXa", "aa", "aaa", "", "😀 one\ntwo", "😁 one\ntwo\n"];
  let state = resume(undefined, texts[0], []);
  for (const text of texts.slice(1)) state = editTo(state, text).state;
  expect(editTo(state, texts.at(-1))).toBe(null);
  state = resume(JSON.parse(JSON.stringify(snapshotOf(state))), "unused", []);
  for (const text of texts.toReversed()) {
    expect(state.doc.toString()).toBe(text);
    state = run(undo, state);
  }
  expect(run(redo, state).doc.toString()).toBe(texts[1]);
  expect(resume({ doc: 7 }, "as it is", []).doc.toString()).toBe("as it is");
});
