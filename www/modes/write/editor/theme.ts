// How the editor looks. It stands in a shadow root, which the page's sheets do not reach, but their
// colours and type are inherited.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.standard(tags.typeName), tags.bool], color: "var(--accent)" },
  { tag: tags.processingInstruction, color: "var(--accent)" },
  { tag: [tags.string, tags.character], color: "var(--quoted)" },
  { tag: tags.comment, color: "var(--soft)" },
]);

const layout = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "inherit", overflow: "auto" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-line": { padding: "0 1em 0 0.4em" },
  ".cm-gutters": {
    border: "0",
    color: "var(--soft)",
    background: "var(--card)",
    cursor: "pointer",
  },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "2.4em", padding: "0 0.3em" },
  ".cm-specialChar": { color: "var(--error)" },

  ".lit": { background: "var(--lit)" },
  ".fault": { background: "var(--faulty)" },
  ".suspect": { boxShadow: "inset 0 0 0 2px var(--faulty)" },
  // A line's values are no part of its text, so the caret never meets them.
  "[data-note]::after": {
    content: "attr(data-note)",
    position: "absolute",
    marginLeft: "1.2em",
    padding: "0 0.4em",
    borderRadius: "0.3em",
    fontSize: "0.85em",
    lineHeight: "1.6",
    color: "var(--accent)",
    background: "var(--hover)",
  },
  ".blank": {
    borderRadius: "0.2em",
    background: "var(--card)",
    boxShadow: "inset 0 0 0 1px var(--soft)",
  },
  ".blank, .blank *": { color: "transparent" },

  ".cm-panels": { border: "0", color: "inherit", background: "var(--hover)" },
  ".cm-panel.cm-search :is(input, button, label)": {
    color: "inherit",
    font: "inherit",
    fontSize: "0.9em",
  },
  ".cm-textfield, .cm-button": {
    border: "1px solid var(--edge)",
    borderRadius: "0.3em",
    background: "var(--card)",
  },
  "@media (forced-colors: active)": { ".lit, .fault, .blank": { outline: "2px solid" } },
});

export const theme = [layout, syntaxHighlighting(colours)];
