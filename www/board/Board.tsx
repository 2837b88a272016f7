// The canvas, with its rulers, caption and tooltip.

import { computed, effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { sameSquare } from "../maths";
import { shownK, verdictOf } from "../state/check";
import { isPlacing } from "../state/state";
import { dispatch, level, live, moment, pointed, state, words } from "../state/store";
import { place, size } from "../ui/format";
import { rotate } from "../ui/keys";
import { draw } from "./draw";
import { type Point, squareAt } from "./frame";
import { listenForGestures, type Surface } from "./gestures";
import { clickSquare, describeSquare } from "./pointing";
import { Ruler } from "./Rulers";
import { frame, measure } from "./room";

/** Boards from this size up may be too fine for the screen, and keep a line free to say so. */
const CAPTION_FROM_K = 7;

const pointer = signal<Point | null>(null);

export function Board(): JSX.Element {
  const space = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!space.current || !canvas.current) return;
    const mounted = new AbortController();
    measure(space.current, mounted.signal);
    listenForGestures(surface(canvas.current), mounted.signal);
    mounted.signal.addEventListener("abort", keepDrawn(canvas.current));
    return () => mounted.abort();
  }, []);

  const { board, view } = state.value;
  const k = shownK(state.value);
  const defect = verdictOf(state.value)?.defect ?? board.defect;
  return (
    <figure class="board">
      <div class="space" ref={space}>
        <div class="sheet">
          {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: the role makes screen readers pass the arrow keys on */}
          <canvas
            id="board"
            ref={canvas}
            class={view ? "zoomed" : undefined}
            tabIndex={0}
            role="application"
            aria-label={words.value.board.name(size(k), place(defect))}
            onContextMenu={(event) => {
              if (!isPlacing(state.value) || event.defaultPrevented) return;
              event.preventDefault();
              if (event.button === 2) rotate();
            }}
          />
          <Surroundings />
        </div>
      </div>
      {k >= CAPTION_FROM_K && <Caption />}
    </figure>
  );
}

function Surroundings(): JSX.Element {
  const at = pointer.value;
  const { ratio, viewport } = frame.value;
  const tip = at && viewport.shift === 0 && describeSquare(squareAt(frame.value, at));
  return (
    <>
      <Ruler frame={frame.value} axis="top" />
      <Ruler frame={frame.value} axis="left" />
      {tip && (
        <div
          class="tip"
          role="tooltip"
          style={{
            left: `${at.x / ratio}px`,
            top: `${at.y / ratio}px`,
            // It slides across as the pointer does, and so stays over the board.
            translate: `${(-100 * at.x) / viewport.side}% ${at.y / ratio < 60 ? "28px" : "calc(-100% - 18px)"}`,
          }}
        >
          {tip}
        </div>
      )}
    </>
  );
}

const shift = computed(() => frame.value.viewport.shift);

function Caption(): JSX.Element {
  const t = words.value.board;
  const { mode, board } = state.value;
  const running = mode.name === "watch" && !["start", "finished"].includes(moment.value.kind);
  const progress = running && t.atLevel(level.value, board.k);
  return <figcaption>{shift.value > 0 && [t.coarse(2 ** shift.value), progress]}</figcaption>;
}

function surface(canvas: HTMLCanvasElement): Surface {
  return {
    canvas,
    click: clickSquare,
    point(at, event) {
      pointer.value = at;
      if (!event || !isPlacing(state.value)) return;
      const { cursor } = state.value;
      const elbow = at && squareAt(frame.value, at);
      if (!elbow) dispatch({ type: "cursor", shown: false });
      else if (!sameSquare(elbow, cursor.elbow) || !cursor.shown)
        dispatch({ type: "cursor", elbow });
    },
  };
}

/** Redraws whenever the state or the room changes, and at no other time. */
function keepDrawn(canvas: HTMLCanvasElement): () => void {
  // The core hands over whole frames of pixels, which a canvas in main memory takes fastest.
  const context = canvas.getContext("2d", { willReadFrequently: true });
  return effect(() => {
    const { viewport, ratio } = frame.value;
    if (canvas.width !== viewport.side) canvas.width = viewport.side;
    if (canvas.height !== viewport.side) canvas.height = viewport.side;
    canvas.style.width = `${viewport.side / ratio}px`;
    if (context) draw(context, frame.value, live.value, pointed.value);
  });
}
