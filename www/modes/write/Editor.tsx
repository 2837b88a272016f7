// A real text field, which is clear and lies over a coloured copy of its text.

import "./Editor.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { core, type Language } from "../../core";
import { focusBoard } from "../../widgets/focus";
import { blankAt, closingBrace, isWhole, type Move, newLine, tab } from "./editing";
import { Highlighted } from "./Highlighted";

/** A change of so many characters was not typed. */
const LEAST_PASTE = 40;

export type Mark = { line: number; note?: string; look?: "lit" | "fault" | "suspect" };

type Props = {
  name: string;
  text: string;
  language: Language;
  /** The lines of the function, if the text has more that is not run. */
  parts: [number, number][] | null;
  /** The first is kept in view. */
  marks: Mark[];
  /** When this changes, the first mark is brought into view again. */
  verdict: unknown;
  /** Whether a whole program that is pasted takes the text's place. */
  isPlaceholder: boolean;
  edit(text: string): void;
  /** Is told of a paste that would make the text too long. */
  refuse(): void;
  /** A presenter's remote. Without it, these keys move the caret. */
  turn?(by: "next" | "back"): void;
};

export function Editor(props: Props): JSX.Element {
  const { text, language, parts, marks, isPlaceholder, turn } = props;
  const box = useRef<HTMLDivElement>(null);
  const lines = useMemo(() => text.split("\n"), [text]);
  const page = useMemo(
    () => (
      <>
        <Highlighted text={text} language={language} parts={parts} />
        <Field {...props} />
      </>
    ),
    [text, language, parts?.join(), props.name, isPlaceholder, !turn],
  );
  const numbers = useMemo(() => lines.map((_, index) => index + 1).join("\n"), [lines.length]);
  const shown = marks[0]?.line;
  const length = useRef(0);
  const isTyped = useMemo(() => Math.abs(text.length - length.current) < LEAST_PASTE, [text]);
  length.current = text.length;
  useLayoutEffect(() => {
    // While someone types, the view stays with the caret.
    if (isTyped && box.current?.matches(":focus-within")) return;
    // The frame needs a layout in any case, so measuring costs least just before it.
    const frame = requestAnimationFrame(() => reveal(box.current, shown, lines.length));
    return () => cancelAnimationFrame(frame);
  }, [shown, props.verdict]);
  return (
    <div class="editor" ref={box}>
      <pre class="numbers" aria-hidden="true">
        {numbers}
      </pre>
      <div class="page">
        <div class="marks" aria-hidden="true">
          {marks
            .filter(({ line }) => line <= lines.length)
            .sort((a, b) => a.line - b.line)
            .map(({ line, note, look }) => (
              <div key={line} class={look} style={{ top: `${(100 * (line - 1)) / lines.length}%` }}>
                <span>{lines[line - 1]}</span>
                <i>{note}</i>
              </div>
            ))}
        </div>
        {page}
      </div>
    </div>
  );
}

function reveal(box: HTMLElement | null, line: number | undefined, count: number): void {
  if (!box || !line) return;
  const height = (box.querySelector<HTMLElement>(".page")?.offsetHeight ?? 0) / count;
  const top = (line - 1) * height - box.scrollTop;
  // On a phone, the window's lower edge may hide most of the box.
  const inWindow = innerHeight - box.getBoundingClientRect().top;
  const room = Math.min(box.clientHeight, Math.max(inWindow, height));
  if (top < 0 || top + 3 * height > room) box.scrollTop += top - (room - height) / 2;
}

function Field({ name, text, isPlaceholder, edit, refuse, turn }: Props): JSX.Element {
  /** Someone who only passes through with the Tab key must not change the text. */
  const isInUse = useRef(false);
  return (
    <textarea
      aria-label={name}
      value={text}
      wrap="off"
      spellcheck={false}
      autocapitalize="off"
      autocomplete="off"
      autocorrect="off"
      onInput={({ currentTarget }) => {
        isInUse.current = true;
        edit(currentTarget.value);
      }}
      onBlur={() => {
        isInUse.current = false;
      }}
      onClick={({ currentTarget: field }) => {
        isInUse.current = true;
        make(field, blankAt(field.value, selectionOf(field)));
      }}
      onPaste={(event) => {
        const { currentTarget: field, clipboardData } = event;
        const pasted = clipboardData?.getData("text") ?? "";
        if (isPlaceholder && isWhole(pasted)) field.select();
        const kept = field.value.length - (field.selectionEnd - field.selectionStart);
        if (kept + pasted.length <= core.limits().sourceBytes) return;
        event.preventDefault();
        refuse();
      }}
      onBeforeInput={(event) => {
        const { currentTarget: field, inputType, data } = event;
        const [text, selection] = [field.value, selectionOf(field)];
        // A name that is typed beside a blank was meant to fill it.
        if (inputType === "insertText" && /^[a-z\d]/i.test(data ?? ""))
          make(field, blankAt(text, selection));
        const move =
          inputType === "insertLineBreak"
            ? newLine(text, selection)
            : data === "}"
              ? closingBrace(text, selection)
              : null;
        if (!event.isComposing && make(field, move)) event.preventDefault();
      }}
      onKeyDown={(event) => {
        const { currentTarget: field, key } = event;
        if (event.isComposing) return;
        if (key === "Escape") focusBoard();
        const by = key === "PageDown" ? "next" : key === "PageUp" ? "back" : null;
        if (by && turn) {
          event.preventDefault();
          focusBoard();
          turn(by);
        }
        const move = key === "Tab" ? tab(field.value, selectionOf(field), event.shiftKey) : null;
        if (isInUse.current && make(field, move)) event.preventDefault();
      }}
      // The box around it does the scrolling, and the field must stay in step with its copy.
      onScroll={({ currentTarget }) => currentTarget.scrollTo(0, 0)}
    />
  );
}

function selectionOf(field: HTMLTextAreaElement): Move {
  return { from: field.selectionStart, to: field.selectionEnd };
}

/** `execCommand` is the one way to type that the browser's own undo knows of. */
function make(field: HTMLTextAreaElement, move: Move | null): boolean {
  if (!move) return false;
  const { from, to, typed } = move;
  const wereLines = field.value.slice(from, to).includes("\n") && !typed?.startsWith("\n");
  field.setSelectionRange(from, to);
  const lines = field.value.split("\n").length;
  reveal(field.closest(".editor"), field.value.slice(0, from).split("\n").length, lines);
  if (typed === undefined) return true;
  document.execCommand(typed ? "insertText" : "delete", false, typed);
  if (wereLines) field.setSelectionRange(from, from + typed.length);
  return true;
}
