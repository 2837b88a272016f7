import type { JSX } from "preact";
import { Button } from "../widgets/controls";
import { Dialog, openDialog } from "../widgets/Dialog";
import { mode, state, words } from "./store";

export function More(): JSX.Element {
  const t = words.value;
  return (
    <Dialog title={t.header.more}>
      <Button onClick={() => openDialog("options")}>{t.options.title}</Button>
      {mode.value.board?.of(state.value) && (
        <Button onClick={() => openDialog("go-to")}>{t.header.goTo}</Button>
      )}
      <Button onClick={() => openDialog("help")}>{t.help.title}</Button>
    </Dialog>
  );
}
