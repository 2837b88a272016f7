import "./Dialog.css";
import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./controls";
import { focusBoard, usingPointer } from "./focus";
import { LocaleContext } from "./words";

export type DialogName = "more" | "go-to" | "sizes" | "options" | "share" | "qr" | "help";

export const dialog = signal<DialogName | null>(null);

export function openDialog(name: DialogName): void {
  dialog.value = name;
}

export function closeDialog(): void {
  document.querySelector("dialog")?.close();
}

export function Dialog(props: { title: string; children: ComponentChildren }): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const t = useContext(LocaleContext);
  const name = dialog.peek();
  useLayoutEffect(() => {
    const self = element.current;
    const byPointer = usingPointer();
    self?.showModal();
    // Only the backdrop counts as the dialog itself: its content fills the rest. A drag that selects
    // text may end there too.
    let pressed: EventTarget | null = null;
    self?.addEventListener("pointerdown", ({ target }) => {
      pressed = target;
    });
    self?.addEventListener(
      "click",
      ({ target }) => target === self && pressed === self && closeDialog(),
    );
    self?.addEventListener("close", () => {
      if (dialog.value === name) dialog.value = null;
      if (byPointer || document.activeElement === document.body) focusBoard();
    });
  }, []);
  return (
    <dialog ref={element} class={name ?? undefined} aria-labelledby="dialog-title">
      <div>
        <div class="title">
          <h2 id="dialog-title">{props.title}</h2>
          <Button class="quiet" icon="close" name={t.close} onClick={closeDialog} />
        </div>
        {props.children}
      </div>
    </dialog>
  );
}
