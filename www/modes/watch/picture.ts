// The recursion on the board, which comes apart as calls are made and closes as they return.

import { mixBoxes } from "../../board/box";
import * as calls from "../../board/calls";
import { arrival, holes } from "../../board/layers";
import type { Pen } from "../../board/pen";
import { followsByDefault, framed } from "../../model/camera";
import { type Figure, sceneFigure } from "../../model/figure";
import { running } from "./moment";
import { type Shown, shownOf } from "./pose";
import type { Watch } from "./state";

export function figure(state: Watch): Figure {
  const { doc, prefs, own } = state;
  const { moment, step, path, opened } = shownOf(state);
  const { kind, stack, call } = moment;
  const current = running(moment).at(-1)?.board;
  const placed = !own.playing && (kind === "place" || kind === "level-end");
  const byLevel = doc.order === "level";
  // A camera that follows the calls is about to zoom in, where the board is whole.
  const zooms = !byLevel && (doc.follow ?? followsByDefault(doc));
  return {
    ...sceneFigure({ ...doc, step }, prefs),
    followed: current ? framed(stack) : null,
    current,
    newest: placed ? { in: call.board, everywhere: kind === "level-end" } : undefined,
    opened: {
      levels: opened,
      along: byLevel ? null : (path.at(-1)?.origin ?? null),
      apart: prefs.apart === 1 && !zooms,
    },
  };
}

export function layer(pen: Pen, state: Watch): void {
  const shown = shownOf(state);
  if (state.doc.order === "depth" || shown.outlined === 1) oneCall(pen, shown);
  else wholeLevel(pen, state, shown);
  if (state.doc.order === "level") calls.levelHoles(pen);
  outlineCurrent(pen, shown);
  const { pointed } = state.own;
  if (pointed) calls.outline(pen, calls.areaOf(pen, pointed), pen.palette.fault);
}

function oneCall(pen: Pen, { moment, grown, covered, cuts, holes: marked }: Shown): void {
  const { piece } = moment.call;
  if (grown !== null && grown < 1) arrival(pen, piece, piece.level, grown);
  for (const { of, share } of covered)
    pen.cover(calls.areaOf(pen, of), pen.palette.paper, calls.DIMMED * share);
  for (const { of, share } of cuts) calls.split(pen, of.board, share);
  for (const { of, share } of marked) holes(pen, [of], share);
}

function wholeLevel(pen: Pen, { doc }: Watch, { moment, grown, cuts }: Shown): void {
  if (grown !== null && grown < 1) calls.levelArrival(pen, doc, moment.call.board.level, grown);
  for (const { of, share } of cuts) calls.levelCuts(pen, of.board.level, share);
}

function outlineCurrent(pen: Pen, { path, focus, outlined }: Shown): void {
  const [outer, inner] = [path[Math.floor(focus)], path[Math.ceil(focus)]];
  if (!outer || !inner) return;
  const area = mixBoxes(calls.areaOf(pen, outer), calls.areaOf(pen, inner), focus % 1);
  calls.outline(pen, area, pen.palette.ink, outlined);
}
