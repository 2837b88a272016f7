// The run in the editor: lit lines with their values, and grey for the lines that are not run.

import { type EditorState, type Range, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

/** Lines count from 1. */
export type Mark = { line: number; note?: string; look?: "lit" | "fault" | "suspect" };

export type Marks = {
  lines: Mark[];
  /** The first and last line of each part that is run. Without them, no line is grey. */
  parts: [number, number][] | null;
};

export const setMarks = StateEffect.define<Marks>();

/** Until the next run, a mark moves with its line. */
export const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(decorations, { changes, effects, state }) {
    const effect = effects.find((it) => it.is(setMarks));
    if (!effect) return decorations.map(changes);
    const { lines, parts }: Marks = effect.value;
    return Decoration.set([...markedLines(state, lines), ...skipped(state, parts)], true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

function markedLines({ doc }: EditorState, lines: Mark[]): Range<Decoration>[] {
  return lines
    .filter(({ line }) => line >= 1 && line <= doc.lines)
    .map(({ line, note, look }) =>
      Decoration.line({ class: look, attributes: note ? { "data-note": note } : {} }).range(
        doc.line(line).from,
      ),
    );
}

const SKIPPED = Decoration.line({ class: "skipped" });

function skipped({ doc }: EditorState, parts: Marks["parts"]): Range<Decoration>[] {
  if (!parts) return [];
  return Array.from({ length: doc.lines }, (_, index) => index + 1)
    .filter((line) => !parts.some(([first, last]) => first <= line && line <= last))
    .map((line) => SKIPPED.range(doc.line(line).from));
}

/** Scrolls the editor, and never the page, which on a phone would take the board out of sight. */
export function reveal(view: EditorView, line: number): void {
  view.requestMeasure({
    key: reveal,
    read() {
      const { scrollDOM: box, state } = view;
      const { top, height } = view.lineBlockAt(
        state.doc.line(Math.min(line, state.doc.lines)).from,
      );
      const below = top + view.documentPadding.top - box.scrollTop;
      // On a phone, the window's lower edge may hide most of the box.
      const inWindow = innerHeight - box.getBoundingClientRect().top;
      const room = Math.min(box.clientHeight, Math.max(inWindow, height));
      return below < 0 || below + 3 * height > room ? below - (room - height) / 2 : 0;
    },
    write(by) {
      if (by !== 0) view.scrollDOM.scrollTop += by;
    },
  });
}
