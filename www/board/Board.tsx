// The canvas, with its rulers, caption and tooltip.

import "./Board.css";
import { effect, signal, useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Figure } from "../model/figure";
import type { Point } from "./box";
import { squareAt } from "./frame";
import { listenForGestures, type Surface } from "./gestures";
import { Ruler, RulerNames } from "./Rulers";
import { measure, room } from "./room";

const pointer = signal<Point | null>(null);

type Props = {
  name: string;
  /** The number of the first row and column. */
  base: number;
  zoomed: boolean;
  surface: Surface;
  /** Is called again whenever a signal that it reads changes. */
  paint(context: CanvasRenderingContext2D): void;
  /** The caption. */
  children: ComponentChildren;
};

export function Board({ name, base, zoomed, surface, paint, children }: Props): JSX.Element {
  const space = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!space.current || !canvas.current) return;
    const mounted = new AbortController();
    measure(space.current, mounted.signal);
    const point = (at: Point | null): void => {
      pointer.value = at;
    };
    listenForGestures(canvas.current, surface, point, mounted.signal);
    mounted.signal.addEventListener("abort", keepDrawn(canvas.current, surface, paint));
    return () => mounted.abort();
  }, []);

  return (
    <figure class="board">
      <div class="space" ref={space}>
        <div class="sheet">
          {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: the role makes screen readers pass the arrow keys on */}
          <canvas
            id="board"
            ref={canvas}
            class={zoomed ? "zoomed" : undefined}
            tabIndex={0}
            role="application"
            aria-label={name}
          />
          <Surroundings surface={surface} base={base} />
          <Names surface={surface} />
        </div>
      </div>
      {children}
    </figure>
  );
}

function Names({ surface: { frame, figure } }: Pick<Props, "surface">): JSX.Element | null {
  // As text, names that are the same on the next step are not rendered again.
  const text = useComputed(() => JSON.stringify(figure.value.names ?? null)).value;
  const names: Figure["names"] = JSON.parse(text);
  if (!names) return null;
  return (
    <>
      <RulerNames frame={frame.value} axis="top" names={names.cols} />
      <RulerNames frame={frame.value} axis="left" names={names.rows} />
    </>
  );
}

function Surroundings({ surface, base }: Pick<Props, "surface" | "base">): JSX.Element {
  const { frame } = surface;
  const at = pointer.value;
  const { ratio, viewport } = frame.value;
  const tip = at && viewport.shift === 0 && surface.describe(squareAt(surface.drawn.peek(), at));
  return (
    <>
      <Ruler frame={frame.value} axis="top" base={base} />
      <Ruler frame={frame.value} axis="left" base={base} />
      {tip && (
        <div
          class="tip"
          role="tooltip"
          style={{
            left: `${at.x / ratio}px`,
            top: `${at.y / ratio}px`,
            // It slides across as the pointer does, and so stays over the board.
            transform: `translate(${(-100 * at.x) / viewport.width}%, ${at.y / ratio < 60 ? "28px" : "calc(-100% - 18px)"})`,
          }}
        >
          {tip}
        </div>
      )}
    </>
  );
}

/** Redraws whenever the state or the room changes, and at no other time. */
function keepDrawn(
  canvas: HTMLCanvasElement,
  { frame }: Surface,
  paint: Props["paint"],
): () => void {
  // The core hands over whole frames of pixels, which a canvas in main memory takes fastest.
  const context = canvas.getContext("2d", { willReadFrequently: true });
  return effect(() => {
    const { viewport, ratio } = frame.value;
    if (canvas.width !== viewport.width) canvas.width = viewport.width;
    if (canvas.height !== viewport.height) canvas.height = viewport.height;
    canvas.style.width = `${viewport.width / ratio}px`;
    canvas.style.imageRendering = ratio === room.peek().ratio ? "pixelated" : "auto";
    if (context) paint(context);
  });
}
