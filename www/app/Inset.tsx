// A mode's second picture, beside the board.

import "./Inset.css";
import { computed, effect, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Area, watchArea } from "../board/room";
import { dispatch, live, mode, state, words } from "./store";

const isShown = computed(() => !!mode.value.screen.inset?.isShown(state.value));

export function Inset(): JSX.Element | null {
  return isShown.value ? <Picture /> : null;
}

function Picture(): JSX.Element {
  const space = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const area = useSignal<Area | null>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d", { willReadFrequently: true });
    if (!space.current || !context) return;
    const mounted = new AbortController();
    watchArea(space.current, mounted.signal, (measured) => {
      context.canvas.width = measured.width;
      context.canvas.height = measured.height;
      context.canvas.style.width = `${measured.width / measured.ratio}px`;
      area.value = measured;
    });
    const stop = effect(() => {
      const { inset } = mode.value.screen;
      if (!area.value || !inset?.isShown(live.value)) return;
      context.clearRect(0, 0, area.value.width, area.value.height);
      inset.paint(context, area.value, live.value);
    });
    mounted.signal.addEventListener("abort", stop);
    return () => mounted.abort();
  }, []);

  const { inset } = mode.value.screen;
  const buttons = (area.value && inset?.buttons(state.value, area.value, words.value)) ?? [];
  const css = (pixels: number): string => `${pixels / (area.value?.ratio ?? 1)}px`;
  return (
    <div class="inset" ref={space}>
      <canvas ref={canvas} role="img" aria-label={inset?.name(state.value, words.value)} />
      {buttons.map(({ box, name, action }) => (
        <button
          type="button"
          aria-label={name}
          title={name}
          style={{ left: css(box.x), top: css(box.y), width: css(box.side), height: css(box.side) }}
          onClick={({ detail }) => detail > 1 || dispatch(action)}
        />
      ))}
    </div>
  );
}
