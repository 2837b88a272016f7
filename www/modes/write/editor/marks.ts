// The run in the editor: lit lines with their values.

import { type EditorState, type Range, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

/** Lines count from 1. */
export type Mark = { line: number; note?: string; look?: "lit" | "fault" | "suspect" };

export const setMarks = StateEffect.define<Mark[]>();

/** Until the next run, a mark moves with its line. */
export const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(decorations, { changes, effects, state }) {
    const effect = effects.find((it) => it.is(setMarks));
    return effect
      ? Decoration.set(markedLines(state, effect.value), true)
      : decorations.map(changes);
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
