// Every size of board, for the times when the list's few are not enough.

import "./Sizes.css";
import type { JSX } from "preact";
import { core } from "../core";
import { size } from "../locales/numbers";
import { Button } from "../widgets/controls";
import { closeDialog, Dialog } from "../widgets/Dialog";
import { dispatch, state, words } from "./store";

export function Sizes(): JSX.Element {
  const { board } = state.value.doc;
  const choose = (k: number): void => {
    dispatch({ type: "board", board: { ...board, k } });
    closeDialog();
  };
  return (
    <Dialog title={words.value.header.size}>
      <div class="all-sizes">
        {Array.from({ length: core.limits().k }, (_, index) => index + 1).map((k) => (
          <Button key={k} aria-pressed={k === board.k} onClick={() => choose(k)}>
            {size(k)}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
