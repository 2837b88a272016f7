// The Output tab: the finished board as an online judge wants it.

import "./Output.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Board, core, type Description, type Format, type Input } from "../../core";
import { size } from "../../locales/numbers";
import { sameBoard } from "../../model/maths";
import { Button, CopyButton, Select } from "../../widgets/controls";
import { download, fileName } from "../../widgets/download";
import { Scroller } from "../../widgets/Scroller";
import type { WatchProps } from "./state";

const SHOWN_K = 6;

/** What was typed, and what it was read as. It holds only for the board and format of that moment. */
const draft = signal<{ text: string; board: Board; format: Format; read?: Input } | null>(null);

export function Output(props: WatchProps): JSX.Element {
  const t = props.t.output;
  const { board } = props.state.doc;
  const { format } = props.state.own.panel;
  const { downloadK, commandK } = core.limits();
  const formats = useMemo(core.formats, []);
  const chosen = formats.find((one) => one.format === format) as Description;
  const typed =
    draft.value?.format === format && sameBoard(draft.value.board, board) ? draft.value : null;
  const cases = typed?.read && "boards" in typed.read ? typed.read.boards : null;
  const boards = cases ?? [board];
  const squares = boards.reduce((sum, { k }) => sum + 4 ** k, 0);
  const answers = (): Uint8Array[] => boards.map((one) => core.output(one, format));
  const text = useMemo(
    () =>
      squares <= 4 ** SHOWN_K
        ? answers()
            .map((bytes) => new TextDecoder().decode(bytes))
            .join("")
        : null,
    [cases, board, format],
  );
  const downloadable = squares <= 4 ** downloadK;
  const save = (): void =>
    download(`${fileName(board)}-${format}.txt`, "text/plain", new Blob(answers() as BlobPart[]));
  return (
    <>
      <Select
        class="small format"
        name={t.format}
        choices={formats.map((one) => one.format)}
        chosen={format}
        label={(name) => t.name(formats.find((one) => one.format === name) ?? chosen)}
        choose={(format) => props.send({ type: "panel", to: { format } })}
      />
      <InputBox {...props} description={chosen} text={typed?.text} read={typed?.read} />
      <div class="row small">
        {text !== null && <CopyButton text={text}>{t.copy}</CopyButton>}
        {downloadable && <Button onClick={save}>{t.download}</Button>}
      </div>
      {text === null ? (
        <p class="note">
          {downloadable ? t.onlyDownload(size(SHOWN_K)) : t.tooLarge(size(downloadK), commandK)}
        </p>
      ) : (
        <Scroller name={t.text} class="text">
          <pre>{text}</pre>
        </Scroller>
      )}
    </>
  );
}

type InputProps = WatchProps & { description: Description; text?: string; read?: Input };

function InputBox({
  state,
  send,
  t: { output: t },
  description,
  read,
  ...typed
}: InputProps): JSX.Element {
  const { board } = state.doc;
  const { format } = description;
  const text = typed.text ?? core.inputFor(board, format);
  const lines = description.counted || description.apart ? 2 : 1;
  const error = read && "error" in read ? read.error : null;
  const submit = (): void => {
    // One case may be typed without the count before it.
    const uncounted = description.counted && core.readInput(`1 ${text}`, format);
    const read = uncounted && "boards" in uncounted ? uncounted : core.readInput(text, format);
    const [first = board, second] = "boards" in read ? read.boards : [];
    send({ type: "board", board: first });
    draft.value = second || "error" in read ? { text, board: first, format, read } : null;
  };
  return (
    <div class="input">
      <div class="row small">
        <label for="judge-input">{t.input}</label>
        <textarea
          id="judge-input"
          rows={lines}
          style={{ "--characters": 3 * String(2 ** board.k).length + 2 }}
          spellcheck={false}
          aria-invalid={!!error}
          aria-describedby="judge-hint"
          value={text}
          onInput={({ currentTarget }) => {
            draft.value = { text: currentTarget.value, board, format };
          }}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
            // The size alone is only the first line.
            if (description.apart && /^\s*\d+\s*$/.test(event.currentTarget.value)) return;
            event.preventDefault();
            submit();
          }}
        />
        <div class="row small">
          <Button onClick={submit}>{t.set}</Button>
          <CopyButton text={text.endsWith("\n") ? text : `${text}\n`}>{t.copyInput}</CopyButton>
        </div>
      </div>
      <small id="judge-hint" class={error ? "error" : undefined} aria-live="polite">
        {error
          ? t.error(error)
          : read && "boards" in read
            ? t.firstOf(read.boards.length)
            : t.hint(description)}
      </small>
    </div>
  );
}
