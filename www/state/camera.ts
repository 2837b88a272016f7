// Which part of the board is on screen.

import type { Square, SubBoard } from "../core/types";
import { clamp, easeOut } from "../maths";
import { shownK } from "./check";
import { momentOf, nextMoment } from "./moment";
import { isRecursing, type State, type View } from "./state";

/** From this size up, one piece is too small to see on the whole board. */
const FOLLOW_FROM_K = 8;
/** Following frames at least 16 × 16 squares, so that the camera seldom has to move. */
const FRAMED_K = 4;
export const MIN_SPAN = 2;
/** The width of the view that shows one square with its surroundings. */
export const CLOSE_UP = 16;

function wholeView(k: number): View {
  return { row: 2 ** k / 2, col: 2 ** k / 2, span: 2 ** k };
}

/** The nearest view that stays on the board, in the thousandths that a link keeps. */
export function confine(view: View, k: number): View {
  const round = (value: number): number => Math.round(value * 1000) / 1000;
  // A span in five-hundredths keeps the limits of the centre in thousandths.
  const span = round(clamp(view.span, MIN_SPAN, 2 ** k) / 2) * 2;
  const place = (value: number): number => round(clamp(value, span / 2, 2 ** k - span / 2));
  return { row: place(view.row), col: place(view.col), span };
}

export function followsByDefault({ board, view }: State): boolean {
  return board.k >= FOLLOW_FROM_K && view === null;
}

export function isFollowing(state: State): boolean {
  return isRecursing(state) && (state.follow ?? followsByDefault(state));
}

/** Where the camera is going. */
export function wantedView(state: State): View {
  const k = shownK(state);
  if (!isFollowing(state)) return state.view ?? wholeView(k);
  const framed = followed(state);
  if (!framed) return wholeView(k);
  const side = 2 ** framed.k;
  const { row, col } = framed.origin;
  return confine({ row: row + side / 2, col: col + side / 2, span: side * 1.25 }, k);
}

function followed(state: State): SubBoard | undefined {
  // In Predict, going to the next call before a hint would give it away.
  const hinted = state.mode.name === "predict" && state.mode.hints > 0;
  const { kind, stack } = hinted ? nextMoment(state) : momentOf(state);
  if (kind === "level-end" || (kind === "rush" && state.order === "level")) return undefined;
  const least = Math.min(FRAMED_K, state.board.k - 2);
  return stack.findLast((call) => call.board.k >= least)?.board;
}

/** Where the camera is now. */
export function shownView(state: State, to = wantedView(state)): View {
  if (!state.flight) return to;
  const { peak, rise, fall } = route(state.flight.from, to);
  const flown = easeOut(state.flight.progress) * (rise + fall);
  return flown < rise
    ? between(state.flight.from, peak, flown)
    : between(to, peak, rise + fall - flown);
}

export function fly(state: State, seconds: number): State {
  if (!state.flight) return state;
  const { rise, fall } = route(state.flight.from, wantedView(state));
  const progress = state.flight.progress + seconds / Math.min(0.3 + (rise + fall) / 12, 1.5);
  return { ...state, flight: progress < 1 ? { ...state.flight, progress } : null };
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
  | { type: "fit" | "toggle-follow" };

export function camera(state: State, action: CameraAction): State {
  const view = wantedView(state);
  switch (action.type) {
    case "look":
      return look(state, action.view);
    case "close-up": {
      const { row, col } = action.square;
      return look(state, { row: row + 0.5, col: col + 0.5, span: CLOSE_UP });
    }
    case "zoom":
      return look(state, { ...view, span: view.span / action.factor });
    case "pan": {
      const { row, col, span } = view;
      return look(state, { row: row + action.down * span, col: col + action.right * span, span });
    }
    case "fit":
      return look(state, wholeView(shownK(state)));
    case "toggle-follow":
      return isFollowing(state) ? look(state, view) : { ...state, view: null, follow: true };
  }
}

/** The user takes the camera, so following stops. */
export function look(state: State, wanted: View): State {
  const k = shownK(state);
  const view = confine(wanted, k);
  const follow = state.mode.name === "check" ? state.follow : false;
  return { ...state, view: view.span < 2 ** k ? view : null, follow };
}
