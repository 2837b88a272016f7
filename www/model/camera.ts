// Which part of the board is on screen.

import type { Call, Size, Square, SubBoard } from "../core";
import type { Figure } from "./figure";
import { clamp, easeOut, longerSide } from "./maths";
import type { Doc, State, View } from "./state";

/** From this size up, one piece is too small to see on the whole board. */
const FOLLOW_FROM_K = 8;
/** Following frames at least 16 × 16 squares, so that the camera seldom has to move. */
const FRAMED_K = 4;
export const MIN_SPAN = 2;
/** The width of the view that shows one square with its surroundings. */
export const CLOSE_UP = 16;

export function wholeView(size: Size): View {
  return { row: size.rows / 2, col: size.cols / 2, span: longerSide(size) };
}

/** The nearest view that stays on the board, in the thousandths that a link keeps. */
export function confine(view: View, size: Size): View {
  const round = (value: number): number => Math.round(value * 1000) / 1000;
  // A span in five-hundredths keeps the limits of the centre in thousandths.
  const side = longerSide(size);
  const span = round(clamp(view.span, Math.min(MIN_SPAN, side), side) / 2) * 2;
  const centre = (value: number, length: number): number => {
    const half = (span / 2) * (length / side);
    return round(clamp(value, half, length - half));
  };
  return { row: centre(view.row, size.rows), col: centre(view.col, size.cols), span };
}

export function followsByDefault({ board, view }: Doc): boolean {
  return board.k >= FOLLOW_FROM_K && view === null;
}

export function isFollowing(doc: Doc, { followed }: Figure): boolean {
  return followed !== undefined && (doc.follow ?? followsByDefault(doc));
}

/** The sub-board of a stack that a following camera frames. */
export function framed(stack: Call[]): SubBoard | null {
  const least = Math.min(FRAMED_K, (stack[0]?.board.k ?? 0) - 2);
  return stack.findLast((call) => call.board.k >= least)?.board ?? null;
}

/** Where the camera is going. */
export function wantedView(doc: Doc, figure: Figure): View {
  const { size, followed, fixed } = figure;
  if (fixed) return wholeView(size);
  if (!isFollowing(doc, figure)) return doc.view ?? wholeView(size);
  if (!followed) return wholeView(size);
  const side = 2 ** followed.k;
  const { row, col } = followed.origin;
  return confine({ row: row + side / 2, col: col + side / 2, span: side * 1.25 }, size);
}

/** Where the camera is now. */
export function shownView({ doc, motion: { flight } }: State, figure: Figure): View {
  const to = wantedView(doc, figure);
  if (!flight) return to;
  const { peak, rise, fall } = route(flight.from, to);
  const flown = easeOut(flight.progress) * (rise + fall);
  return flown < rise ? between(flight.from, peak, flown) : between(to, peak, rise + fall - flown);
}

export function fly<S extends State>(state: S, figure: Figure, seconds: number): S {
  const { flight } = state.motion;
  if (!flight) return state;
  const { rise, fall } = route(flight.from, wantedView(state.doc, figure));
  const progress = flight.progress + seconds / Math.min(0.3 + (rise + fall) / 12, 1.5);
  return {
    ...state,
    motion: { ...state.motion, flight: progress < 1 ? { ...flight, progress } : null },
  };
}

/** A flight zooms out until both ends are in view, then in. Its two legs count in doublings. */
function route(from: View, to: View): { peak: View; rise: number; fall: number } {
  const edge = (axis: "row" | "col", sign: number): number =>
    sign * Math.max(...[from, to].map((view) => sign * view[axis] + view.span / 2));
  const peak = {
    row: (edge("row", -1) + edge("row", 1)) / 2,
    col: (edge("col", -1) + edge("col", 1)) / 2,
    span: Math.max(edge("row", 1) - edge("row", -1), edge("col", 1) - edge("col", -1)),
  };
  return { peak, rise: Math.log2(peak.span / from.span), fall: Math.log2(peak.span / to.span) };
}

/** Measuring from the near end keeps a deep zoom steady, a billion squares from the origin. */
function between(near: View, far: View, doublings: number): View {
  if (far.span <= near.span) return near;
  const span = near.span * 2 ** doublings;
  const share = (span - near.span) / (far.span - near.span);
  return {
    row: near.row + (far.row - near.row) * share,
    col: near.col + (far.col - near.col) * share,
    span,
  };
}

export type CameraAction =
  | { type: "look"; view: View; instantly?: boolean }
  | { type: "close-up"; square: Square }
  | { type: "zoom"; factor: number }
  /** By a share of the view's width. */
  | { type: "pan"; down: number; right: number }
  | { type: "fit" | "toggle-follow" | "find-call" };

export function camera(doc: Doc, figure: Figure, action: CameraAction): Doc {
  const view = wantedView(doc, figure);
  const { row, col, span } = view;
  switch (action.type) {
    case "look":
      return look(doc, figure, action.view);
    case "close-up":
      return look(doc, figure, { ...middleOf(action.square), span: CLOSE_UP });
    case "zoom":
      return look(doc, figure, { row, col, span: span / action.factor });
    case "pan":
      return look(doc, figure, {
        row: row + action.down * span,
        col: col + action.right * span,
        span,
      });
    case "fit":
      return look(doc, figure, wholeView(figure.size));
    case "find-call":
      return { ...doc, view: null, follow: doc.board.k >= FOLLOW_FROM_K || null };
    case "toggle-follow":
      return isFollowing(doc, figure)
        ? look(doc, figure, view)
        : { ...doc, view: null, follow: true };
  }
}

/** Moves the view to a square that would be out of the picture. */
export function keepInView(doc: Doc, figure: Figure, square: Square): Doc {
  const [view, middle] = [wantedView(doc, figure), middleOf(square)];
  const share = view.span / longerSide(figure.size);
  const beyond = (away: number, length: number): boolean =>
    Math.abs(away) > (share * length) / 2 + 0.5;
  const hidden =
    beyond(middle.row - view.row, figure.size.rows) ||
    beyond(middle.col - view.col, figure.size.cols);
  return hidden ? look(doc, figure, { ...view, ...middle }) : doc;
}

/** What the figure is about, if no part of it is where the camera is going. */
export function offScreen(doc: Doc, figure: Figure): "call" | "piece" | null {
  const { current, newest } = figure;
  const view = wantedView(doc, figure);
  /** Whether the view misses what lies within `reach` of a sub-board's centre. */
  const misses = ({ origin, k }: SubBoard, reach: number, repeats = false): boolean =>
    (["row", "col"] as const).some((axis) => {
      const away = Math.abs(origin[axis] + 2 ** k / 2 - view[axis]);
      const nearest = repeats ? Math.abs(away - Math.round(away / 2 ** k) * 2 ** k) : away;
      return nearest >= view.span / 2 + reach;
    });
  if (current && misses(current, 2 ** current.k / 2)) return "call";
  return newest && misses(newest.in, 1, newest.everywhere) ? "piece" : null;
}

function middleOf({ row, col }: Square): Square {
  return { row: row + 0.5, col: col + 0.5 };
}

/** The user takes the camera, so following stops. */
function look(doc: Doc, { size, followed, fixed }: Figure, wanted: View): Doc {
  if (fixed) return doc;
  const view = confine(wanted, size);
  const follow = followed === undefined ? doc.follow : false;
  return { ...doc, view: view.span < longerSide(size) ? view : null, follow };
}
