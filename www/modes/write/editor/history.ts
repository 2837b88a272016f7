// A file's undo history, and changes that come from outside the editor.

import { history, historyField, isolateHistory } from "@codemirror/commands";
import { EditorState, type Extension, type Transaction } from "@codemirror/state";

const FIELDS = { history: historyField };
/** Far more steps than a lesson makes, so that none is forgotten. */
const DEPTH = 10_000;

/** The text, the caret and the history. It is turned into JSON only if that is asked for. */
export function snapshotOf(state: EditorState): unknown {
  return { toJSON: () => state.toJSON(FIELDS) };
}

/** Goes on from a snapshot, if there is one that can be read. Otherwise it starts on `doc`. */
export function resume(snapshot: unknown, doc: string, more: Extension): EditorState {
  const extensions = [history({ minDepth: DEPTH }), more];
  try {
    return EditorState.fromJSON(JSON.parse(JSON.stringify(snapshot)), { extensions }, FIELDS);
  } catch {
    return EditorState.create({ doc, extensions });
  }
}

/** The edit that gives the editor this text. It touches only what differs, and is undone alone. */
export function editTo(state: EditorState, text: string): Transaction | null {
  const old = state.doc.toString();
  if (old === text) return null;
  const shortest = Math.min(old.length, text.length);
  let [from, tail] = [0, 0];
  while (from < shortest && old[from] === text[from]) from++;
  while (from + tail < shortest && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return state.update({
    changes: { from, to: old.length - tail, insert: text.slice(from, text.length - tail) },
    annotations: isolateHistory.of("full"),
    filter: false,
  });
}
