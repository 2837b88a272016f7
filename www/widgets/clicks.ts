// The first click of a double click may put another control under the pointer.

/** The second click was not meant for that control, so it does not reach it. */
export function dropStrayClicks(): void {
  const controlOf = (target: EventTarget | null): Element | null =>
    target instanceof Element ? target.closest("button, label, dialog") : null;
  let first = { control: null as Element | null, x: 0, y: 0 };
  const onClick = (event: MouseEvent): void => {
    const control = controlOf(event.target);
    if (event.detail < 2) first = { control, x: event.clientX, y: event.clientY };
    if (control === first.control) return;
    // Two quick taps on neighbouring buttons also count as a double click, and both are meant.
    if (control !== controlOf(document.elementFromPoint(first.x, first.y))) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", onClick, { capture: true });
}
