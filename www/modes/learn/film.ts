// The pictures in which the board comes apart: a level at a time, between the stills of a film.

import { levelArrival, levelHoles } from "../../board/calls";
import type { Pen } from "../../board/pen";
import { pieceCount } from "../../core";
import { type Figure, sceneFigure } from "../../model/figure";
import { easeInOut, easeOut, mix } from "../../model/maths";
import type { State } from "../../model/state";
import type { Still } from "./pages";

export function secondsOf(film: Still[]): number {
  return film.reduce((sum, { seconds }) => sum + seconds, 0);
}

/** The two stills that a phase lies between, and how far it is from the first. */
function cut(film: Still[], phase: number): { from: Still; to: Still; share: number } {
  let left = phase * secondsOf(film);
  for (const [index, to] of film.entries()) {
    const last = index === film.length - 1;
    if (left < to.seconds && phase < 1)
      return { from: film[index - 1] ?? to, to, share: left / to.seconds };
    if (last) return { from: to, to, share: 1 };
    left -= to.seconds;
  }
  throw new Error("BUG: a film has stills");
}

export function filmFigure(film: Still[], { doc, prefs, motion }: State): Figure {
  const { from, to, share } = cut(film, motion.phase);
  return {
    ...sceneFigure({ ...doc, step: pieceCount(from.levels) }, prefs),
    opened: { levels: mix(from.apart, to.apart, easeInOut(share)), along: null, apart: true },
  };
}

export function filmLayer(pen: Pen, film: Still[], { doc, motion }: State): void {
  const { from, to, share } = cut(film, motion.phase);
  if (to.levels > from.levels) levelArrival(pen, doc, to.levels, easeOut(share));
  levelHoles(pen);
}
