// The editor itself, which is CodeMirror. This folder is bundled apart, and unpacked when Write opens.

import {
  defaultKeymap,
  historyKeymap,
  indentLess,
  redo,
  redoDepth,
  undo,
  undoDepth,
} from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import { javaLanguage } from "@codemirror/lang-java";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { closeSearchPanel, searchKeymap } from "@codemirror/search";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import type { Language } from "../../../core";
import { blanks } from "./blanks";
import { editTo, resume, snapshotOf } from "./history";
import { ownIndentUnit, tab } from "./indent";
import { type Mark, marks, reveal, setMarks } from "./marks";
import { theme } from "./theme";

const GRAMMARS = { cpp: cppLanguage, java: javaLanguage, python: pythonLanguage };

/** Chrome would give the new text the old one's colour as an inline style, which the policy forbids. */
const typeOverSelection = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== "insertText" || !data || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), {
      scrollIntoView: true,
      userEvent: "input.type",
    });
    return true;
  },
});

export type Props = {
  /** Each file has its own history. A new `text` for the same file is an edit. */
  id: string;
  text: string;
  /** What was last reported for this file, if anything was. */
  history: unknown;
  language: Language;
  name: string;
  /** CodeMirror's own words, in the page's language. */
  phrases: Record<string, string>;
  marks: Mark[];
  /** A new verdict brings the first mark into view, unless the user's own edit led to it. */
  verdict: unknown;
  longest: number;

  onEdit(id: string, text: string, history: unknown): void;
  onHistory(canUndo: boolean, canRedo: boolean): void;
  /** Says whether it has dealt with the paste. If not, the text goes in at the caret. */
  onPaste(text: string): boolean;
  onTooLong(): void;
  onLineClick(line: number): void;
  /** Says whether it took PageDown or PageUp, which otherwise move the caret. */
  onPage(by: "next" | "back"): boolean;
  onLeave(): void;
};

export class CodeEditor {
  #props: Props;
  readonly #view: EditorView;
  readonly #settings = new Compartment();
  /** Whether the latest change was the user's, so that the view stays with the caret. */
  #followsCaret = false;

  /** In a shadow root CodeMirror adopts its style sheet, which the page's security policy allows. */
  constructor(host: HTMLElement, props: Props) {
    this.#props = props;
    const root = host.attachShadow({ mode: "open" });
    this.#view = new EditorView({ state: this.#stateOfFile(), parent: root, root });
    this.#catchUp();
  }

  show(props: Props): void {
    const before = this.#props;
    this.#props = props;
    if (props.id === before.id) this.#catchUp(before);
    else {
      this.#view.setState(this.#stateOfFile());
      this.#view.scrollDOM.scrollTo(0, 0);
      this.#followsCaret = false;
      this.#catchUp();
    }
  }

  undo(): void {
    undo(this.#view);
  }

  redo(): void {
    redo(this.#view);
  }

  showCaret(): void {
    this.#view.dispatch({ scrollIntoView: true });
  }

  destroy(): void {
    this.#view.destroy();
  }

  #stateOfFile(): EditorState {
    const { history, text } = this.#props;
    return resume(history, text, [
      this.#settings.of(settingsOf(this.#props)),
      this.#input(),
      [theme, marks, blanks, highlightSpecialChars(), bracketMatching()],
      [ownIndentUnit, indentOnInput()],
    ]);
  }

  /** Brings the view in line with the props, of which it already shows those that are as `before`. */
  #catchUp(before?: Props): void {
    const [view, props] = [this.#view, this.#props];
    const differs = (key: keyof Props): boolean => props[key] !== before?.[key];
    const edit = differs("text") && editTo(view.state, props.text);
    if (edit) {
      view.dispatch(edit);
      this.#followsCaret = false;
    }
    if (before && (differs("language") || differs("name")))
      view.dispatch({ effects: this.#settings.reconfigure(settingsOf(props)) });
    if (!before) props.onHistory(undoDepth(view.state) > 0, redoDepth(view.state) > 0);

    const hasStepped = JSON.stringify(props.marks) !== JSON.stringify(before?.marks);
    if (!hasStepped && !differs("verdict")) return;
    view.dispatch({ effects: setMarks.of(props.marks) });
    const [first] = props.marks;
    const isTyping = this.#followsCaret && (differs("verdict") || differs("text"));
    if (first && !isTyping) reveal(view, first.line);
  }

  #input(): Extension {
    const handled = (action: () => void) => (): boolean => {
      action();
      return true;
    };
    return [
      keymap.of([
        { key: "Tab", run: tab, shift: indentLess, preventDefault: true },
        { key: "Escape", run: closeSearchPanel },
        { key: "Escape", run: handled(() => this.#props.onLeave()) },
        { key: "PageDown", run: () => this.#props.onPage("next") },
        { key: "PageUp", run: () => this.#props.onPage("back") },
        { key: "Mod-Shift-z", run: redo, preventDefault: true },
        ...historyKeymap,
        ...searchKeymap,
        ...defaultKeymap,
      ]),
      lineNumbers({
        domEventHandlers: {
          click: ({ state }, { from }) => {
            this.#props.onLineClick(state.doc.lineAt(from).number);
            return true;
          },
        },
      }),
      EditorView.domEventHandlers({
        paste: ({ clipboardData }) => this.#props.onPaste(clipboardData?.getData("text") ?? ""),
        // A dropped file is left to the page, which opens it.
        drop: ({ dataTransfer }) => !!dataTransfer?.files.length,
      }),
      typeOverSelection,
      EditorState.transactionFilter.of((change) => {
        const { length } = change.newDoc;
        if (length <= Math.max(this.#props.longest, change.startState.doc.length)) return change;
        this.#props.onTooLong();
        return [];
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (!docChanged) return;
        this.#followsCaret = true;
        this.#props.onEdit(this.#props.id, state.doc.toString(), snapshotOf(state));
        this.#props.onHistory(undoDepth(state) > 0, redoDepth(state) > 0);
      }),
    ];
  }
}

function settingsOf({ language, name, phrases }: Props): Extension {
  return [
    GRAMMARS[language],
    EditorState.phrases.of(phrases),
    EditorView.contentAttributes.of({ "aria-label": name, tabindex: "0" }),
  ];
}
