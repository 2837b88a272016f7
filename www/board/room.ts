// The space that the layout gives a canvas.

import { signal } from "@preact/signals";
import { clamp } from "../model/maths";
import type { Room } from "./frame";

/** In device pixels, of which `ratio` make a CSS pixel. */
export type Area = { width: number; height: number; ratio: number };

export const room = signal<Room>({ pixels: 512, ratio: 1 });
/** The size of the rulers' type, in CSS pixels. */
export const rulerType = signal(12);

/** Tells an element's area now, and whenever it changes until `signal` is aborted. */
export function watchArea(
  element: HTMLElement,
  signal: AbortSignal,
  tell: (area: Area) => void,
): void {
  const read = (): void => {
    const { width, height } = element.getBoundingClientRect();
    const ratio = devicePixelRatio;
    tell({ width: Math.floor(width * ratio), height: Math.floor(height * ratio), ratio });
    // Moving the window to a projector can change the ratio and nothing else.
    density?.removeEventListener("change", read);
    density = matchMedia(`(resolution: ${ratio}dppx)`);
    density.addEventListener("change", read, { signal });
  };
  let density: MediaQueryList | undefined;
  const observer = new ResizeObserver(read);
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
  read();
}

/** Keeps the board's `room` and `rulerType` current until `signal` is aborted. */
export function measure(space: HTMLElement, signal: AbortSignal): void {
  watchArea(space, signal, ({ width, height, ratio }) => {
    const pixels = Math.floor(clamp(Math.min(width, height), 64 * ratio, 4096));
    if (pixels !== room.value.pixels || ratio !== room.value.ratio) room.value = { pixels, ratio };
    rulerType.value = Number.parseFloat(getComputedStyle(space).fontSize);
  });
}
