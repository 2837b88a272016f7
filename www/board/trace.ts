// A student's run at one of its steps.

import { type Area, core, type Flaw, type Shown, type Spot, type Square, type Step } from "../core";
import type { Figure } from "../model/figure";
import { groundOf, sameSquare } from "../model/maths";
import type { Prefs } from "../model/state";
import { callOf, type Looks, looksAt } from "../model/trace";
import * as calls from "./calls";
import { cellAround } from "./frame";
import { holes, tint } from "./layers";
import type { Pen } from "./pen";

export function traceFigure(shown: Shown, at: number, { theme }: Prefs): Figure {
  const style = { theme, colour: "orientation" } as const;
  return { ...groundOf(shown), ...piecesOf(shown, looksAt(shown, at)), style };
}

const drawn = new WeakMap<Looks, Pick<Figure, "pieces" | "writing">>();

/** The pieces that are whole, and every label. */
function piecesOf({ k, cover }: Shown, looks: Looks): Pick<Figure, "pieces" | "writing"> {
  const known = drawn.get(looks);
  if (known) return known;
  const squares = cover.squares.map((byte, index) => (looks[index]?.whole ? byte : 0));
  const labels = looks.map((look) => look?.label ?? "");
  const row = (index: number): string => labels.slice(index << k, (index + 1) << k).join("\n");
  const made = {
    pieces: { cover: { ...cover, squares } },
    writing: Array.from({ length: 2 ** k }, (_, index) => row(index)),
  };
  drawn.set(looks, made);
  return made;
}

/** What has been written and is no whole piece. */
export function traceSquares(pen: Pen, shown: Shown, at: number): void {
  if (shown.shallow) trustedCalls(pen, shown, at);
  loneSquares(pen, shown, at);
}

/** The call that is running, what its line does, and what was due there if that is the `flaw`. */
export function traceMarks(pen: Pen, shown: Shown, at: number, flaw: Flaw | null): void {
  const step = shown.trace.steps[at];
  if (!step) return;
  const call = callOf(shown.trace, step);
  if (call?.area) {
    const board = subBoardOf(call.area);
    calls.spotlight(pen, calls.areaOf(pen, board));
    if (call.area.side > 1) calls.split(pen, board);
    calls.outline(pen, calls.areaOf(pen, board));
  }
  holes(pen, squareOf(call?.hole));
  action(pen, shown, step, flaw ? pen.palette.fault : pen.palette.ink);
  if (!flaw) return;
  // Of a piece that was due, the squares that are already there need no mark.
  const looks = step.action.kind === "write" ? looksAt(shown, at - 1) : [];
  const due = flaw.due.flatMap(squareOf).filter(({ row, col }) => !looks[(row << shown.k) + col]);
  pen.spots(due, 0.36).rimmedStroke(pen.palette.done, 3, [6, 5]);
}

function subBoardOf({ row, col, side }: Area): { origin: Square; k: number } {
  return { origin: { row, col }, k: Math.log2(side) };
}

/** None, where the code has a blank. */
function squareOf(spot?: Spot): Square[] {
  return spot && spot.row !== null && spot.col !== null ? [{ row: spot.row, col: spot.col }] : [];
}

/** The squares of pieces that are only begun, and those that belong to no right piece. */
function loneSquares(pen: Pen, shown: Shown, at: number): void {
  const outlined = new Set<string>();
  for (const look of looksAt(shown, at)) {
    if (!look || look.whole) continue;
    const { piece, square } = look;
    const colour = piece ? core.colour(pen.picture.style, piece.gap) : pen.palette.fault;
    pen.tile(cellAround(pen.frame, square)).fill(colour, piece ? 0.5 : 0.3);
    if (!piece || outlined.has(`${piece.elbow.row} ${piece.elbow.col}`)) continue;
    outlined.add(`${piece.elbow.row} ${piece.elbow.col}`);
    pen.piece(piece).stroke(colour, pen.squareSize < 16 ? 1 : 2.5, [6, 4]);
  }
}

/** While there are blanks, a quadrant that has been handed on is shaded, but for its hole. */
function trustedCalls(pen: Pen, { trace }: Shown, at: number): void {
  for (const { action } of trace.steps.slice(0, at)) {
    const { area, hole } = (action.kind === "call" && trace.calls[action.callee]) || {};
    if (!area) continue;
    const taken = squareOf(hole).map((square) => cellAround(pen.frame, square));
    pen.boxes([calls.areaOf(pen, subBoardOf(area)), ...taken]).fill(pen.palette.done, 0.14);
  }
}

/** What the lit line names: a square, or a sub-board and its hole. Half a square is a row or a column. */
function action(pen: Pen, shown: Shown, { action }: Step, colour: string): void {
  const light = ({ row, col }: Spot): void => {
    if ((row === null) === (col === null)) return;
    const line = Array.from({ length: 2 ** shown.k }, (_, at) => ({
      row: row ?? at,
      col: col ?? at,
    }));
    tint(pen, line, pen.palette.gaps[2]);
  };
  if (action.kind === "write") {
    light(action.spot);
    for (const origin of squareOf(action.spot))
      calls.outline(pen, calls.areaOf(pen, { origin, k: 0 }), colour);
  }
  const callee = action.kind === "call" ? shown.trace.calls[action.callee] : undefined;
  if (!callee) return;
  if (callee.area) calls.outline(pen, calls.areaOf(pen, subBoardOf(callee.area)), colour);
  light(callee.hole);
  // The defect is drawn last, so a ring on it goes round the outside.
  const isOnDefect = squareOf(callee.hole).some((square) => sameSquare(square, shown.defect));
  pen
    .spots(squareOf(callee.hole), isOnDefect ? 0.7 : 0.4)
    .rimmedStroke(colour, pen.squareSize < 16 ? 1.5 : 3);
}
