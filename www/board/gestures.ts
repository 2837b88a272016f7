// Tells clicks, drags, pinches and long presses apart.

import type { Square } from "../core/types";
import { clamp } from "../maths";
import { MIN_SPAN, shownView } from "../state/camera";
import { dispatch, live } from "../state/store";
import { cellAround, centreOf, type Point, placeAt, squareAt, viewHolding } from "./frame";
import { frame, room } from "./room";

/** In CSS pixels: how far a click may stray, and how near the defect a drag must start. */
const SLOP = 6;
const GRIP = 14;
const LONG_PRESS_MS = 500;

export type Surface = {
  canvas: HTMLCanvasElement;
  click(square: Square, event: PointerEvent): void;
  /** A mouse is over this pixel, or a finger rests on it. */
  point(at: Point | null, event?: PointerEvent): void;
};

type Press = { kind: "click" | "long" | "defect" | "pan"; start: Point; onDefect: boolean };

/** Listens until `signal` is aborted. */
export function listenForGestures(surface: Surface, signal: AbortSignal): void {
  const { canvas } = surface;
  const pointers = new Map<number, Point>();
  let press: Press | undefined;
  let timer: number | undefined;
  /** What the fingers took hold of: it stays under them as they move. */
  let hold = { place: { row: 0, col: 0 }, span: 0, spread: 0 };

  function on<K extends keyof HTMLElementEventMap>(
    type: K,
    listener: (event: HTMLElementEventMap[K]) => void,
  ): void {
    canvas.addEventListener(type, listener, { signal, passive: false });
  }

  function pixelOf({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { left, top, width } = canvas.getBoundingClientRect();
    const ratio = canvas.width / width;
    return { x: (clientX - left) * ratio, y: (clientY - top) * ratio };
  }

  function isOnDefect({ x, y }: Point): boolean {
    const { board, mode } = live.peek();
    const box = cellAround(frame.value, board.defect);
    const centre = centreOf(box);
    const reach = Math.max(box.side / 2, GRIP * room.value.ratio);
    return (
      mode.name !== "check" && Math.max(Math.abs(x - centre.x), Math.abs(y - centre.y)) <= reach
    );
  }

  function fingers(): { middle: Point; spread: number } {
    const [a = { x: 0, y: 0 }, b = a] = pointers.values();
    const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
    return { middle, spread: Math.max(Math.hypot(a.x - b.x, a.y - b.y), 1) };
  }

  function takeHold(): void {
    const { middle, spread } = fingers();
    hold = { place: placeAt(frame.value, middle), span: shownView(live.peek()).span, spread };
  }

  function show(place: Square, at: Point, span: number): void {
    const { k } = frame.value;
    const view = viewHolding(k, room.value, clamp(span, MIN_SPAN, 2 ** k), place, at);
    dispatch({ type: "look", view, instantly: true });
  }

  on("pointerdown", (event) => {
    if (event.button !== 0) return;
    const start = pixelOf(event);
    if (event.isPrimary) pointers.clear();
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, start);
    press = { kind: pointers.size > 1 ? "pan" : "click", start, onDefect: isOnDefect(start) };
    takeHold();
    clearTimeout(timer);
    if (event.pointerType === "mouse") return;
    surface.point(null);
    timer = window.setTimeout(() => {
      if (press?.kind !== "click" || live.peek().mode.name !== "watch") return;
      press.kind = "long";
      surface.point(start);
    }, LONG_PRESS_MS);
  });

  on("pointermove", (event) => {
    const at = pixelOf(event);
    if (!press || !pointers.has(event.pointerId)) {
      canvas.style.cursor = isOnDefect(at) ? "grab" : "";
      return surface.point(at, event);
    }
    pointers.set(event.pointerId, at);
    const strayed = Math.hypot(at.x - press.start.x, at.y - press.start.y);
    if ((press.kind === "click" || press.kind === "long") && strayed > SLOP * room.value.ratio) {
      press.kind = press.onDefect ? "defect" : "pan";
      surface.point(null);
    }
    if (press.kind === "defect") {
      const { k } = live.peek().board;
      dispatch({ type: "board", board: { k, defect: squareAt(frame.value, at) } });
    } else if (press.kind === "pan") {
      const { middle, spread } = fingers();
      show(hold.place, middle, (hold.span * hold.spread) / spread);
    }
  });

  for (const type of ["pointerup", "pointercancel"] as const) {
    on(type, (event) => {
      if (!pointers.delete(event.pointerId)) return;
      if (pointers.size > 0) return takeHold();
      if (press?.kind === "click" && type === "pointerup") {
        surface.click(squareAt(frame.value, press.start), event);
      }
      press = undefined;
    });
  }

  on("pointerleave", (event) => event.pointerType === "mouse" && surface.point(null, event));
  on("contextmenu", (event) => press && event.preventDefault());

  // One finger scrolls the page over an unzoomed board, unless it has come for the defect.
  on("touchstart", (event) => {
    if (event.cancelable && (press?.onDefect || event.touches.length > 1)) event.preventDefault();
  });

  on("wheel", (event) => {
    const { span } = shownView(live.peek());
    const pinching = event.ctrlKey || event.metaKey;
    if (!pinching && span >= 2 ** frame.value.k && pageScrolls()) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 33);
    const doublings = clamp(pixels / (pinching ? 70 : 200), -1, 1);
    const at = pixelOf(event);
    surface.point(null);
    show(placeAt(frame.value, at), at, span * 2 ** doublings);
  });
}

/** A page around a frame cannot be asked, so it is taken to scroll. */
function pageScrolls(): boolean {
  return window.parent !== window || document.documentElement.scrollHeight > innerHeight + 1;
}
