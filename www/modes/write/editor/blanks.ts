// A blank, `___`, is drawn as a box. It is selected as a whole, and typing fills it.

import { EditorSelection, type EditorState, type SelectionRange } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  MatchDecorator,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";

const BLANK = /\b___\b/g;

/** The first blank that ends at `from` or later. */
export function blankFrom({ doc }: EditorState, from: number): SelectionRange | null {
  for (let number = doc.lineAt(from).number; number <= doc.lines; number++) {
    const line = doc.line(number);
    for (const match of line.text.matchAll(BLANK)) {
      const start = line.from + match.index;
      const end = start + match[0].length;
      if (end >= from) return EditorSelection.range(start, end);
    }
  }
  return null;
}

/** The blank that a place is in or beside. */
function blankAt(state: EditorState, at: number): SelectionRange | null {
  const blank = blankFrom(state, at);
  return blank && blank.from <= at ? blank : null;
}

const matcher = new MatchDecorator({
  regexp: BLANK,
  decoration: Decoration.mark({ class: "blank" }),
});

const boxes = ViewPlugin.define(
  (view) => ({
    boxes: matcher.createDeco(view),
    update(update: ViewUpdate) {
      this.boxes = matcher.updateDeco(update, this.boxes);
    },
  }),
  { decorations: (plugin) => plugin.boxes },
);

const selectOnClick = EditorView.domEventHandlers({
  click(_, view) {
    const { empty, head } = view.state.selection.main;
    const blank = empty && blankAt(view.state, head);
    if (blank) view.dispatch({ selection: blank });
  },
});

/** A name that is typed beside a blank was meant to fill it. */
const fillFromBeside = EditorView.inputHandler.of((view, from, to, text) => {
  const blank =
    from === to && !view.composing && /^[a-z\d]/i.test(text) && blankAt(view.state, from);
  if (!blank) return false;
  view.dispatch({
    changes: { from: blank.from, to: blank.to, insert: text },
    selection: { anchor: blank.from + text.length },
    userEvent: "input.type",
  });
  return true;
});

export const blanks = [
  boxes,
  EditorView.atomicRanges.of((view) => view.plugin(boxes)?.boxes ?? Decoration.none),
  selectOnClick,
  fillFromBeside,
];
