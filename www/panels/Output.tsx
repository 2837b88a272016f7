// The Output tab: the finished board as an online judge wants it.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { core } from "../core";
import { type Board, FORMATS, type Format, type InputError } from "../core/types";
import { download, fileName } from "../share/download";
import { dispatch, state, words } from "../state/store";
import { Button, Choice, CopyButton } from "../ui/controls";
import { size } from "../ui/format";
import { Scroller } from "./Scroller";

const SHOWN_K = 6;
const DOWNLOADED_K = 11;

const format = signal<Format>("numbers");
/** What was typed. It stays until it is accepted, or the board is changed some other way. */
const draft = signal<{ text: string; board: Board; error?: InputError; cases?: number } | null>(
  null,
);

export function Output(): JSX.Element {
  const t = words.value.output;
  const { board } = state.value;
  const kind = format.value;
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
        choices={FORMATS}
        chosen={kind}
        label={(choice) => choice}
        choose={(choice) => {
          format.value = choice;
        }}
      />
      <Input />
      {text === null ? (
        <p class="note">
          {board.k > DOWNLOADED_K ? t.tooLarge(size(DOWNLOADED_K)) : t.onlyDownload(size(SHOWN_K))}
        </p>
      ) : (
        <Scroller name={t.text} class="text">
          <pre>{text}</pre>
        </Scroller>
      )}
      <div class="row small">
        {text !== null && <CopyButton text={text}>{t.copy}</CopyButton>}
        {board.k <= DOWNLOADED_K && <Button onClick={save}>{t.download}</Button>}
      </div>
    </>
  );
}

function Input(): JSX.Element {
  const t = words.value.output;
  const { board } = state.value;
  const own = core.inputFor(board, format.value);
  const typed = draft.value?.board === board ? draft.value : null;
  const text = typed?.text ?? own;
  return (
    <form
      class="input"
      onSubmit={(event) => {
        event.preventDefault();
        setBoardFrom(text);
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
            setBoardFrom(text);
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
            : t.hints[format.value]}
      </small>
    </form>
  );
}

function setBoardFrom(text: string): void {
  // One case of `letters` may be typed without the count before it.
  const uncounted = format.value === "letters" && core.readInput(`1 ${text}`, "letters");
  const read = uncounted && "Ok" in uncounted ? uncounted : core.readInput(text, format.value);
  if ("Err" in read) {
    draft.value = { text, board: state.value.board, error: read.Err };
  } else if (read.Ok[0]) {
    dispatch({ type: "board", board: read.Ok[0] });
    const cases = read.Ok.length;
    draft.value = cases > 1 ? { text, board: state.value.board, cases } : null;
  }
}
