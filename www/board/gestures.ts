// Tells clicks, drags, pinches and long presses apart.

import type { ReadonlySignal } from "@preact/signals";
import type { Square } from "../core";
import { MIN_SPAN } from "../model/camera";
import type { Figure } from "../model/figure";
import { clamp, longerSide, sameSquare } from "../model/maths";
import type { View } from "../model/state";
import { centreOf, type Point } from "./box";
import { cellAround, type Frame, spotAt, squareAt, viewHolding } from "./frame";
import { room } from "./room";

/** In CSS pixels: how far a click may stray, and how near the defect a drag must start. */
const SLOP = 6;
const GRIP = 14;
const LONG_PRESS_MS = 500;

export type Click = {
  square: Square;
  shift: boolean;
  touch: boolean /** Whether it is the second click of a double click. */;
  second: boolean;
};

/** What the gestures act on. */
export type Surface = {
  /** The whole board, which changes less often than the one that is `drawn`. */
  frame: ReadonlySignal<Frame>;
  drawn: ReadonlySignal<Frame>;
  figure: ReadonlySignal<Figure>;
  view: ReadonlySignal<View>;
  /** The square that can be dragged, if any. */
  grip(): Square | null;
  drag(to: Square): void;
  /** Whether a drag from this square draws a piece. */
  canTrace(square: Square): boolean;
  /** The drag has reached a square, or has ended. */
  trace(to: Square | "end" | "cancel"): void;
  look(view: View): void;
  click(click: Click): void;
  /** Says whether it did anything. */
  rightClick(): boolean;
  /** A mouse is over this square, or has left the board. */
  hover(square: Square | null): void;
  /** Words on a square, for a tooltip. */
  describe(square: Square): string | null;
};

type Drag = "defect" | "trace" | "pan";
/** `drag` is what the press becomes if it moves. */
type Press = { kind: "click" | "long" | Drag; drag: Drag; start: Point; second?: boolean };

/** Listens until `signal` is aborted. `point` is told where a mouse is, or a finger rests. */
export function listenForGestures(
  canvas: HTMLCanvasElement,
  surface: Surface,
  point: (at: Point | null) => void,
  signal: AbortSignal,
): void {
  const frame = surface.drawn;
  const pointers = new Map<number, Point>();
  let press: Press | undefined;
  let timer: number | undefined;
  /** What the fingers took hold of: it stays under them as they move. */
  let hold = { spot: { row: 0, col: 0 }, span: 0, spread: 0 };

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
    const grip = surface.grip();
    if (!grip) return false;
    const box = cellAround(frame.value, grip);
    const centre = centreOf(box);
    const reach = Math.max(box.side / 2, GRIP * frame.value.ratio);
    return Math.max(Math.abs(x - centre.x), Math.abs(y - centre.y)) <= reach;
  }

  function isZoomed(): boolean {
    return surface.view.value.span < longerSide(frame.value.size);
  }

  function dragFrom(start: Point): Drag {
    if (isOnDefect(start)) return "defect";
    return !isZoomed() && surface.canTrace(squareAt(frame.value, start)) ? "trace" : "pan";
  }

  function fingers(): { middle: Point; spread: number } {
    const [a = { x: 0, y: 0 }, b = a] = pointers.values();
    const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
    return { middle, spread: Math.max(Math.hypot(a.x - b.x, a.y - b.y), 1) };
  }

  function takeHold(): void {
    const { middle, spread } = fingers();
    hold = { spot: spotAt(frame.value, middle), span: surface.view.value.span, spread };
  }

  function show(spot: Square, at: Point, span: number): void {
    const { size } = frame.value;
    const view = viewHolding(
      size,
      room.value,
      Math.min(Math.max(span, MIN_SPAN), longerSide(size)),
      spot,
      at,
    );
    surface.look(view);
  }

  on("pointerdown", (event) => {
    if (event.button !== 0) return;
    const start = pixelOf(event);
    if (event.isPrimary) pointers.clear();
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, start);
    if (press?.kind === "trace") surface.trace("cancel");
    press = { kind: pointers.size > 1 ? "pan" : "click", drag: dragFrom(start), start };
    takeHold();
    clearTimeout(timer);
    if (event.pointerType === "mouse") return;
    point(null);
    timer = window.setTimeout(() => {
      if (press?.kind !== "click" || !surface.describe(squareAt(frame.value, start))) return;
      press.kind = "long";
      point(start);
    }, LONG_PRESS_MS);
  });

  // Pointer events do not count clicks.
  on("mousedown", ({ detail }) => {
    if (press) press.second = detail > 1;
  });

  on("pointermove", (event) => {
    const at = pixelOf(event);
    if (!press || !pointers.has(event.pointerId)) {
      canvas.style.cursor = isOnDefect(at) ? "grab" : "";
      point(at);
      return surface.hover(squareAt(frame.value, at));
    }
    pointers.set(event.pointerId, at);
    const strayed = Math.hypot(at.x - press.start.x, at.y - press.start.y);
    if ((press.kind === "click" || press.kind === "long") && strayed > SLOP * frame.value.ratio) {
      press.kind = press.drag;
      if (press.kind === "trace") surface.trace(squareAt(frame.value, press.start));
      point(null);
    }
    if (press.kind === "defect") {
      surface.drag(squareAt(frame.value, at));
    } else if (press.kind === "trace") {
      surface.trace(squareAt(frame.value, at));
    } else if (press.kind === "pan") {
      const { middle, spread } = fingers();
      show(hold.spot, middle, (hold.span * hold.spread) / spread);
    }
  });

  for (const type of ["pointerup", "pointercancel"] as const) {
    on(type, (event) => {
      if (!pointers.delete(event.pointerId)) return;
      if (pointers.size > 0) return takeHold();
      const lifted = type === "pointerup";
      const square = press && squareAt(frame.value, press.start);
      // A drag that ends on the square it began on was an unsteady click.
      const stayed =
        press?.kind === "trace" &&
        square &&
        sameSquare(square, squareAt(frame.value, pixelOf(event)));
      if (press?.kind === "trace") surface.trace(lifted && !stayed ? "end" : "cancel");
      if (square && lifted && (press?.kind === "click" || stayed)) {
        const touch = event.pointerType !== "mouse";
        surface.click({ square, shift: event.shiftKey, touch, second: !!press?.second });
      }
      press = undefined;
    });
  }

  on("pointerleave", (event) => {
    if (event.pointerType !== "mouse") return;
    point(null);
    surface.hover(null);
  });
  on("contextmenu", (event) => {
    if (press || (event.button === 2 && surface.rightClick())) event.preventDefault();
  });

  // One finger scrolls the page over an unzoomed board, unless it has come to move or draw.
  on("touchstart", (event) => {
    if (event.cancelable && ((press && press.drag !== "pan") || event.touches.length > 1))
      event.preventDefault();
  });

  on("wheel", (event) => {
    const { span } = surface.view.value;
    const pinching = event.ctrlKey || event.metaKey;
    if (surface.figure.value.fixed) return;
    if (!pinching && scrollsPage(isZoomed())) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 33);
    const doublings = clamp(pixels / (pinching ? 70 : 200), -1, 1);
    const at = pixelOf(event);
    point(null);
    show(spotAt(frame.value, at), at, span * 2 ** doublings);
  });
}

/** The wheel always belongs to a page around a frame, and else to this one until the board is zoomed. */
function scrollsPage(zoomed: boolean): boolean {
  return (
    window.parent !== window || (!zoomed && document.documentElement.scrollHeight > innerHeight + 1)
  );
}
