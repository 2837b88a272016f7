import "./Panel.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { rectangle } from "../../locales/numbers";
import { CallStack } from "../../widgets/CallStack";
import { Rich } from "../../widgets/controls";
import { dialogIsOpen, isInTextField } from "../../widgets/focus";
import { Banners } from "./Banners";
import { Console } from "./Console";
import { saveFile } from "./disk";
import { Editor } from "./Editor";
import type { CodeEditor } from "./editor/view";
import { Maps } from "./Maps";
import { isOver, stackOf, stepOf } from "./run";
import { fileOf, type WriteProps } from "./state";
import { helpOf, Tools } from "./Tools";

/** Far longer than any call, and short enough that every text fits in a link. */
const LONGEST_START = 2000;

/** The editor keeps the Tab key, so it comes last. */
export function Panel(props: WriteProps): JSX.Element {
  const { state, send, t } = props;
  const { own } = state;
  const { study, board } = own;
  const editor = useRef<CodeEditor | null>(null);
  const [canUndo, canRedo] = [useSignal(false), useSignal(false)];
  const help = helpOf(own);
  const tools = useMemo(
    () => (
      <Tools
        {...props}
        help={help}
        undo={canUndo.value ? () => editor.current?.undo() : undefined}
        redo={canRedo.value ? () => editor.current?.redo() : undefined}
      />
    ),
    [t, own.files, own.open, help, canUndo.value, canRedo.value],
  );
  const maps = useMemo(
    () =>
      (study?.status === "correct" || study?.status === "wrong") &&
      study.passes.some((it) => it !== null) && (
        <Maps
          passes={study.passes}
          board={board}
          open={(board) => send({ type: "board", board })}
          t={t}
        />
      ),
    [study, board, t],
  );

  // A click on a button leaves the focus on the board, and these keys must work from there too.
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (!(event.ctrlKey || event.metaKey) || event.altKey || dialogIsOpen()) return;
      const key = event.key.toLowerCase();
      if (key === "s") saveFile(fileOf(own));
      else if (isInTextField(event) || !["y", "z"].includes(key)) return;
      else if (key === "y" || event.shiftKey) editor.current?.redo();
      else editor.current?.undo();
      event.preventDefault();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [fileOf(own)]);

  return (
    <>
      {maps}
      <UnderBoard {...props} />
      {tools}
      <div class="editor">
        <Banners {...props} />
        <Editor
          {...props}
          editor={editor}
          onHistory={(undo, redo) => {
            [canUndo.value, canRedo.value] = [undo, redo];
          }}
        />
      </div>
    </>
  );
}

function UnderBoard(props: WriteProps): JSX.Element {
  const [{ own }, { send, t }] = [props.state, props];
  const { study, shown, open: id } = own;
  const { task, source, start } = fileOf(own);
  const stack = shown && !isOver(own) ? stackOf(shown.trace, stepOf(own)?.call ?? null) : [];
  const needsStart = study?.status === "unsupported" && !!study.shown;
  const isBeingWritten = study?.status !== "correct" && study?.status !== "wrong";
  const hasTextbookNames = source.includes("ChessBoard(") && /\bdr\b/.test(source);
  const console = study?.console;
  const hasStart = (task === "own" && !console) || start !== "" || needsStart;
  return (
    <div class={console ? "under with-console" : "under"}>
      {console ? (
        <Console {...props} console={console} />
      ) : isBeingWritten && hasTextbookNames ? (
        <Glossary t={t} hasGreen={!!shown?.shallow} />
      ) : (
        <CallStack
          title={t.code.stack}
          parameters={shown?.parameters}
          calls={stack.map(({ caller, quadrant, arguments: values }) => [
            caller === null ? t.code.wholeBoard : quadrant ? t.quadrant[quadrant] : "?",
            ...values,
          ])}
        />
      )}
      {console && !hasStart && (
        <p class="trail small">
          {stack
            .map(({ area }) => (area ? rectangle({ rows: area.side, cols: area.side }) : "?"))
            .reduce((trail, call) => `${trail} › ${call}`, isOver(own) ? "" : t.write.program)}
        </p>
      )}
      {hasStart && (
        // Each file gets a field of its own, so that the browser's undo cannot mix two.
        <label class="start small" key={id}>
          {t.write.start}
          <input
            value={start}
            placeholder={study?.shown?.start ?? t.write.startIsFound}
            maxLength={LONGEST_START}
            spellcheck={false}
            autocapitalize="off"
            onInput={({ currentTarget }) =>
              send({ type: "edit", id, to: { start: currentTarget.value } })
            }
          />
        </label>
      )}
    </div>
  );
}

function Glossary({ t, hasGreen }: Pick<WriteProps, "t"> & { hasGreen: boolean }): JSX.Element {
  return (
    <ul class="glossary">
      {t.write.glossary.map((entry) => (
        <li>
          <Rich text={entry} />
        </li>
      ))}
      {hasGreen && <li>{t.write.green}</li>}
    </ul>
  );
}
