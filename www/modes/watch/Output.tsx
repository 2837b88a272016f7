// The Output tab: the finished board as an online judge wants it.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Board, core, type InputError } from "../../core";
import { size } from "../../locales/numbers";
import { sameBoard } from "../../model/maths";
import { Button, Choice, CopyButton } from "../../widgets/controls";
import { download, fileName } from "../../widgets/download";
import { Scroller } from "../../widgets/Scroller";
import type { WatchProps } from "./state";

const SHOWN_K = 6;
/** What was typed. It stays until it is accepted, or the board is changed some other way. */
const draft = signal<{ text: string; board: Board; error?: InputError; cases?: number } | null>(
  null,
);

export function Output(props: WatchProps): JSX.Element {
  const t = props.t.output;
  const { board } = props.state.doc;
  const { downloadK, commandK } = core.limits();
  const kind = props.state.doc.format;
  const text = useMemo(
    () => (board.k <= SHOWN_K ? core.decode(core.output(board, kind)) : null),
    [board, kind],
  );
  const save = (): void =>
    download(`${fileName(board)}-${kind}.txt`, "text/plain", core.output(board, kind));
  return (
    <>
      <Choice
        class="small"
        name={t.format}
        choices={core.formats()}
        chosen={kind}
        label={(choice) => choice}
        choose={(choice) => {
          props.send({ type: "panel", to: { format: choice } });
        }}
      />
      <Input {...props} />
      {text === null ? (
        <p class="note">
          {board.k > downloadK
            ? t.tooLarge(size(downloadK), commandK)
            : t.onlyDownload(size(SHOWN_K))}
        </p>
      ) : (
        <Scroller name={t.text} class="text">
          <pre>{text}</pre>
        </Scroller>
      )}
      <div class="row small">
        {text !== null && <CopyButton text={text}>{t.copy}</CopyButton>}
        {board.k <= downloadK && <Button onClick={save}>{t.download}</Button>}
      </div>
    </>
  );
}

function Input(props: WatchProps): JSX.Element {
  const t = props.t.output;
  const { board } = props.state.doc;
  const own = core.inputFor(board, props.state.doc.format);
  const typed = draft.value && sameBoard(draft.value.board, board) ? draft.value : null;
  const text = typed?.text ?? own;
  return (
    <form
      class="input"
      onSubmit={(event) => {
        event.preventDefault();
        setBoardFrom(text, props);
      }}
    >
      <div class="row small">
        <label for="judge-input">{t.input}</label>
        <textarea
          id="judge-input"
          rows={text.trim().includes("\n") ? 2 : 1}
          spellcheck={false}
          aria-invalid={!!typed?.error}
          aria-describedby="judge-hint"
          value={text}
          onInput={({ currentTarget }) => {
            draft.value = { text: currentTarget.value, board };
          }}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
            event.preventDefault();
            setBoardFrom(text, props);
          }}
        />
        <button type="submit">{t.set}</button>
        <CopyButton text={`${own}\n`}>{t.copyInput}</CopyButton>
      </div>
      <small id="judge-hint" class={typed?.error && "error"} aria-live="polite">
        {typed?.error
          ? t.error(typed.error)
          : typed?.cases
            ? t.firstOf(typed.cases)
            : t.hints[props.state.doc.format]}
      </small>
    </form>
  );
}

function setBoardFrom(text: string, props: WatchProps): void {
  // One case of `letters` may be typed without the count before it.
  const uncounted = props.state.doc.format === "letters" && core.readInput(`1 ${text}`, "letters");
  const read =
    uncounted && "boards" in uncounted ? uncounted : core.readInput(text, props.state.doc.format);
  if ("error" in read) {
    draft.value = { text, board: props.state.doc.board, error: read.error };
  } else if (read.boards[0]) {
    props.send({ type: "board", board: read.boards[0] });
    const cases = read.boards.length;
    draft.value = cases > 1 ? { text, board: read.boards[0], cases } : null;
  }
}
