// The board has the keys, so it gets the focus back after a pointer has used a control.

let pointerLast = false;
/** What a pointer last went down on, until the focus moves elsewhere. */
let pressed: Node | null = null;

/** Whether a pointer gave this element the focus. It was not after the element's keys, then. */
export function wasReachedByPointer(element: Element): boolean {
  return element.contains(pressed);
}

export function usingPointer(): boolean {
  return pointerLast;
}

export function dialogIsOpen(): boolean {
  return document.querySelector("dialog[open]") !== null;
}

/** The code editor counts as one, with all that is inside it. */
export function isInTextField({ target }: Event): boolean {
  const fields = "textarea, input:not([type=checkbox], [type=range]), [data-text-field]";
  return target instanceof Element && target.matches(fields);
}

export function focusBoard(): void {
  document.getElementById("board")?.focus({ preventScroll: true });
}

/** `byKeyboard` is told when the Tab key takes over from a pointer, and the reverse. */
export function manageFocus(byKeyboard: (keyboard: boolean) => void): void {
  const { dataset } = document.documentElement;
  addEventListener("pointerdown", ({ target }) => {
    pointerLast = true;
    pressed = target as Node;
    delete dataset.tabbing;
    byKeyboard(false);
  });
  addEventListener("focusin", ({ target }) => {
    if (!(target as Node).contains(pressed)) pressed = null;
  });
  addEventListener(
    "keydown",
    ({ key }) => {
      pointerLast = false;
      // A ring around the board would otherwise be on the projector all lesson.
      if (key !== "Tab") return;
      dataset.tabbing = "";
      byKeyboard(true);
    },
    { capture: true },
  );
  const giveBack = (controls: string) => (event: Event) => {
    // A control may be gone from the page by now, but it is still on the event's path.
    const path = event.composedPath().filter((node) => node instanceof Element);
    const used = path.some((node) => node.matches(controls));
    if (pointerLast && used && !dialogIsOpen() && !isInTextField(event)) focusBoard();
  };
  addEventListener("click", giveBack("button, [type=checkbox], [type=range]"));
  addEventListener("change", giveBack("select, [type=range]"));
}
