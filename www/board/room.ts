// The space that the layout gives the board.

import { signal } from "@preact/signals";
import { clamp } from "../model/maths";
import type { Room } from "./frame";

export const room = signal<Room>({ pixels: 512, ratio: 1 });
/** The size of the rulers' type, in CSS pixels. */
export const rulerType = signal(12);

/** Keeps both current until `signal` is aborted. */
export function measure(space: HTMLElement, signal: AbortSignal): void {
  const read = (): void => {
    const { width, height } = space.getBoundingClientRect();
    const ratio = devicePixelRatio;
    const pixels = Math.floor(clamp(Math.min(width, height) * ratio, 64 * ratio, 4096));
    if (pixels !== room.value.pixels || ratio !== room.value.ratio) room.value = { pixels, ratio };
    rulerType.value = Number.parseFloat(getComputedStyle(space).fontSize);
    // Moving the window to a projector can change the ratio and nothing else.
    density?.removeEventListener("change", read);
    density = matchMedia(`(resolution: ${ratio}dppx)`);
    density.addEventListener("change", read, { signal });
  };
  let density: MediaQueryList | undefined;
  const observer = new ResizeObserver(read);
  observer.observe(space);
  signal.addEventListener("abort", () => observer.disconnect());
  read();
}
