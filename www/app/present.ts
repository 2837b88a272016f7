import { focusBoard } from "../widgets/focus";
import { dispatch, mode, state } from "./store";

/** Chromium can pass Esc to a page that fills the screen. Other browsers keep it for leaving. */
type WithKeyboard = { keyboard?: { lock?(keys: string[]): Promise<void> } };

/** Where full screen is refused, as on iPhones and in frames, the layout still changes. */
export function present(presenting: boolean): void {
  dispatch({ type: "visit", to: { presenting } });
  focusBoard();
  const changes = presenting
    ? [
        document.documentElement.requestFullscreen?.(),
        (navigator as WithKeyboard).keyboard?.lock?.(["Escape"]),
      ]
    : [document.fullscreenElement && document.exitFullscreen()];
  for (const change of changes) change?.catch(() => {});
}

export function followFullScreen(): void {
  document.addEventListener("fullscreenchange", () => {
    if (document.fullscreenElement || !state.value.visit.presenting) return;
    // The browser has taken an Esc, which was also meant for whatever the mode holds.
    const press = { key: "Escape", shift: false, ctrl: false, repeat: false };
    const putDown = mode.value.input.key?.(state.value, press);
    if (putDown) dispatch(putDown);
    dispatch({ type: "visit", to: { presenting: false } });
  });
}
