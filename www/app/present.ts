import { focusBoard } from "../widgets/focus";
import { dispatch } from "./store";

/** Where full screen is refused, as on iPhones and in frames, the layout still changes. */
export function present(presenting: boolean): void {
  dispatch({ type: "visit", to: { presenting } });
  focusBoard();
  const change = presenting
    ? document.documentElement.requestFullscreen?.()
    : document.fullscreenElement && document.exitFullscreen();
  change?.catch(() => {});
}

export function followFullScreen(): void {
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) dispatch({ type: "visit", to: { presenting: false } });
  });
}
