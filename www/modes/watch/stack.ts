// The call stack as a row of boards. Entering a call grows its quadrant into the large place, and
// returning shrinks it back.

import type { Box } from "../../board/box";
import { areaOf, outline, split } from "../../board/calls";
import { arrival, darkSquare, holes } from "../../board/layers";
import { lens } from "../../board/lens";
import { type Pen, paletteOf } from "../../board/pen";
import type { Area } from "../../board/room";
import { drawSubBoard } from "../../board/subBoard";
import { type Palette, QUADRANTS, type SubBoard } from "../../core";
import { size } from "../../locales/numbers";
import { sceneFigure } from "../../model/figure";
import { clamp, sameSquare } from "../../model/maths";
import type { Inset } from "../mode";
import { liveMoment, running } from "./moment";
import { type Shown, shownOf } from "./pose";
import { placesIn, quadrantBox, stackBoxes } from "./stackLayout";
import { type Action, isPanelOpen, type Watch } from "./state";

/** In CSS pixels. A caller that has shrunk below this on its way out of sight is not drawn. */
const LEAST_BOARD = 8;

export function isStackShown(state: Watch): boolean {
  const { kind } = liveMoment(state);
  return !isPanelOpen(state) && kind !== "start" && kind !== "finished";
}

export const stack: Inset<Watch, Action> = {
  isShown: isStackShown,
  name: (state, t) => t.stack.name(shownOf(state).path.map(({ k }) => size(k))),
  paint,
  buttons(state, area, t) {
    const path = running(liveMoment(state)).map(({ board }) => board);
    if (state.doc.order === "level") return [];
    return stackBoxes(placesIn(area), path, path.length - 1)
      .slice(0, -1)
      .flatMap((box, index) => {
        const name = t.stack.returnTo(size(state.doc.board.k - index));
        return box.side > 0 ? { box, name, action: { type: "return-to", level: index + 1 } } : [];
      });
  },
};

function paint(context: CanvasRenderingContext2D, area: Area, state: Watch): void {
  const shown = shownOf(state);
  const { path, focus, step } = shown;
  const palette = paletteOf(state.prefs.theme);
  const figure = sceneFigure({ ...state.doc, step }, state.prefs);
  const places = placesIn(area);
  const boxes = stackBoxes(places, path, focus);
  const calls = boxes.flatMap((box, index) => {
    const [board, next] = [path[index], boxes[index + 1] && path[index + 1]];
    // How far the call has been entered, and how far it is the current one.
    const [entered, current] = [clamp(focus - index + 1, 0, 1), 1 - Math.abs(focus - index)];
    return board ? { box, board, next, entered, current: Math.max(current, 0), index } : [];
  });

  context.fillStyle = palette.grid;
  for (const { box, board, next, index } of calls) {
    const to = boxes[index + 1];
    if (next && to && box.side + to.side > 0) beam(context, quadrantBox(box, board, next), to);
  }
  for (const { box, board, next, entered, current } of calls) {
    if (box.side < LEAST_BOARD * area.ratio) continue;
    // A label fades while its board is on the way.
    const opacity = entered ** 4 * (2 * current - 1) ** 2;
    const kept = Math.min(box.side / (places.small[0]?.side ?? 1), 1) ** 4;
    label(context, size(board.k), box, places.type, palette, opacity * kept);
    drawSubBoard(context, figure, board, box, area.ratio, (pen) => {
      // The hole turns dark as the quadrant becomes a board of its own.
      const sign = sameSquare(board.hole, state.doc.board.defect) ? "cross" : "dot";
      darkSquare(pen, board.hole, sign, sign === "cross" ? 1 : Math.min(2 * entered, 1));
      if (current > 0) marks(pen, board, shown);
      if (next) outline(pen, areaOf(pen, next), palette.ink, 1 - current);
      pen.border(
        areaOf(pen, board),
        palette.ink,
        1 + current * Math.min(box.side / area.ratio / 50, 3),
        Math.min(8 * entered, 1),
        "inside",
      );
    });
  }
}

/** Joins a quadrant to its own board, as the smallest convex shape that holds both. */
function beam(context: CanvasRenderingContext2D, a: Box, b: Box): void {
  const [left, top] = [a.x < b.x ? a : b, a.y < b.y ? a : b];
  const [right, bottom] = [
    a.x + a.side > b.x + b.side ? a : b,
    a.y + a.side > b.y + b.side ? a : b,
  ];
  context.beginPath();
  for (const { x, y } of [left, top]) context.lineTo(x, y);
  for (const { x, y, side } of [top, right]) context.lineTo(x + side, y);
  for (const { x, y, side } of [right, bottom]) context.lineTo(x + side, y + side);
  for (const { x, y, side } of [bottom, left]) context.lineTo(x, y + side);
  context.globalAlpha = 0.6;
  context.fill();
  context.globalAlpha = 1;
}

function label(
  context: CanvasRenderingContext2D,
  text: string,
  { x, y, side }: Box,
  type: number,
  { ink }: Palette,
  opacity: number,
): void {
  context.font = `600 ${Math.round(type)}px system-ui, sans-serif`;
  context.textAlign = "left";
  context.textBaseline = "alphabetic";
  context.fillStyle = ink;
  context.globalAlpha = opacity;
  context.fillText(text, x, y - 0.35 * type, 1.3 * side);
  context.globalAlpha = 1;
}

/** The cut and the piece of the current call. */
function marks(pen: Pen, board: SubBoard, { moment, cuts, grown }: Shown): void {
  const cut = cuts.find(({ of }) => of.board.k === board.k);
  if (!cut) return;
  const { piece, quadrants } = cut.of;
  if (grown !== null && grown < 1) arrival(pen, piece, piece.level, grown);
  split(pen, board, cut.share);
  if (moment.kind.endsWith("split")) return;
  const shown = cut.share * (grown ?? 1);
  const made = quadrants
    .filter((_, index) => QUADRANTS[index] !== piece.gap)
    .map(({ hole }) => hole);
  if (board.k > 1) holes(pen, made, shown ** 3);
  const near = lens(pen, board, piece, shown);
  if (near) holes(near, made, shown ** 3);
}
