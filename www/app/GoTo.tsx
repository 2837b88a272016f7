// Typing the defect and the step, for boards too large to click.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { core } from "../core";
import { CLOSE_UP } from "../model/camera";
import { typedNumber } from "../model/link";
import { Button } from "../widgets/controls";
import { closeDialog, Dialog } from "../widgets/Dialog";
import { dispatch, mode, state, words } from "./store";

type Field = "row" | "col" | "step";

export function GoTo(): JSX.Element {
  const t = words.value.goTo;
  const board = mode.value.board?.of(state.value) ?? state.value.doc.board;
  const { base } = words.value;
  const opened = useSignal({
    row: String(board.defect.row + base),
    col: String(board.defect.col + base),
    step: String(mode.value.clock?.seek ? state.value.doc.step : 0),
  }).value;
  const typed = useSignal(opened);
  const tried = useSignal(false);

  const fields: Field[] = mode.value.clock?.seek ? ["row", "col", "step"] : ["row", "col"];
  const range = (field: Field): [bigint, bigint] =>
    field === "step" ? [0n, core.count(board)] : [BigInt(base), BigInt(2 ** board.k - 1 + base)];
  const read = (field: Field): bigint | undefined =>
    typedNumber(typed.value[field], ...range(field));

  const go = (zoom: boolean): void => {
    const [row, col, step] = [read("row"), read("col"), read("step")];
    tried.value = true;
    if (row === undefined || col === undefined || step === undefined) return;
    const defect = { row: Number(row) - base, col: Number(col) - base };
    dispatch({ type: "board", board: { ...board, defect } });
    const stepped = typed.value.step !== opened.step;
    if (stepped) dispatch({ type: "go-to", step });
    // A view that stayed where it was would show nothing of what was typed.
    const zoomed = state.value.doc.view !== null;
    if (zoom || (zoomed && !stepped)) dispatch({ type: "close-up", square: defect });
    else if (zoomed) dispatch({ type: "find-call" });
    closeDialog();
  };

  return (
    <Dialog title={t.title}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          go(false);
        }}
      >
        {fields.map((field) => {
          const wrong = tried.value && read(field) === undefined;
          return (
            <div key={field} class="field">
              <label for={field}>{t.fields[field]}</label>
              <input
                id={field}
                inputMode="numeric"
                autocomplete="off"
                autofocus={field === "row"}
                aria-invalid={wrong}
                aria-describedby={`${field}-range`}
                value={typed.value[field]}
                onFocus={({ currentTarget }) => currentTarget.select()}
                onInput={({ currentTarget }) => {
                  typed.value = { ...typed.value, [field]: currentTarget.value };
                }}
              />
              <small id={`${field}-range`} class={wrong ? "error" : ""} aria-live="polite">
                {(wrong ? t.outOfRange : t.range)(...range(field))}
              </small>
            </div>
          );
        })}
        <div class="row">
          <button type="submit" class="primary">
            {t.go}
          </button>
          {2 ** board.k > CLOSE_UP && <Button onClick={() => go(true)}>{t.zoom}</Button>}
        </div>
      </form>
    </Dialog>
  );
}
