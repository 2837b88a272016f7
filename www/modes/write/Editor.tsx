// Puts the open file in the editor, and turns what happens there into actions.

import "./Editor.css";
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { core } from "../../core";
import { focusBoard } from "../../widgets/focus";
import { isPastedWhole } from "./editing";
import type { CodeEditor, Props } from "./editor/view";
import { languageOf } from "./language";
import { marksOf } from "./marks";
import { isTooLong, tooLongNotice } from "./rules";
import { fileOf, type WriteProps } from "./state";

type EditorProps = WriteProps &
  Pick<Props, "onHistory"> & {
    /** Is given the editor, once that has been unpacked. */
    editor: RefObject<CodeEditor | null>;
  };

export function Editor({ state, send, t, editor, onHistory }: EditorProps): JSX.Element {
  const { own } = state;
  const file = fileOf(own);
  const props: Props = {
    id: own.open,
    text: file.source,
    history: own.histories[own.open],
    language: useMemo(() => languageOf(file.source, file.code), [file]),
    name: t.write.editor,
    phrases: t.write.phrases,
    marks: marksOf(state),
    verdict: own.study,
    longest: core.limits().sourceBytes,
    onHistory,
    onEdit: (id, source, history) => send({ type: "edit", id, to: { source }, history }),
    onPaste(source) {
      const isWhole = !isTooLong(source) && isPastedWhole(file, source);
      if (isWhole) send({ type: "paste", source });
      return isWhole;
    },
    onTooLong: () => send({ type: "visit", to: { notice: tooLongNotice } }),
    onLineClick: (line) => send({ type: "run-to", line }),
    onPage(type) {
      if (!state.visit.presenting) return false;
      focusBoard();
      send({ type });
      return true;
    },
    onLeave: focusBoard,
  };

  const host = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => editor.current?.show(props));
  useLayoutEffect(() => {
    import("./editor/view").then(({ CodeEditor }) => {
      if (host.current) editor.current = new CodeEditor(host.current, latest.current);
    });
    const fit = (): void => fitAboveKeyboard(host.current, editor.current);
    window.visualViewport?.addEventListener("resize", fit);
    return () => {
      window.visualViewport?.removeEventListener("resize", fit);
      editor.current?.destroy();
    };
  }, []);
  return <div class="code" ref={host} data-text-field />;
}

/**
 * A phone's keyboard hides half of the page. The sentence then goes to the top of what is left, and
 * the editor takes the rest.
 */
function fitAboveKeyboard(host: HTMLElement | null, editor: CodeEditor | null): void {
  const sentence = document.getElementById("narration");
  const visible = window.visualViewport?.height;
  if (!host || !sentence || !visible) return;
  host.style.removeProperty("--room");
  if (document.activeElement !== host) return;
  const above = host.getBoundingClientRect().top - sentence.getBoundingClientRect().top;
  host.style.setProperty("--room", `${visible - above}px`);
  sentence.scrollIntoView({ block: "start" });
  editor?.showCaret();
}
