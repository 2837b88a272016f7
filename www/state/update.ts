// The one transition function: every input and clock tick is an action.

import type { Board, Order, Quadrant, Square } from "../core/types";
import { onBoard, sameSquare } from "../maths";
import { type CameraAction, camera, fly, look, shownView, wantedView } from "./camera";
import { shownK } from "./check";
import { predict } from "./predict";
import { type SolveAction, solve } from "./solve";
import type { Check, Mode, State } from "./state";
import { asked, enter, open, resized, setBoard } from "./switching";
import { advance, type WatchAction, watch } from "./watch";

type Setting = "tab" | "labels" | "colour" | "base" | "lang" | "theme" | "speed" | "notices";

export type Action =
  | WatchAction
  | CameraAction
  | SolveAction
  | { type: "tick"; seconds: number }
  | { type: "set"; to: Partial<Pick<State, Setting | "presenting" | "reducedMotion">> }
  | { type: "open"; linked: State }
  | { type: "board"; board: Board }
  | { type: "order"; order: Order }
  | { type: "line-by-line"; on: boolean }
  | { type: "mode"; name: Mode["name"] }
  | { type: "cursor"; elbow?: Square; gap?: Quadrant; shown?: boolean }
  | { type: "check"; to: Partial<Omit<Check, "name">> };

export function update(before: State, action: Action): State {
  const k = shownK(before);
  const wanted = wantedView(before);
  const after = apply(before, action);
  if (action.type === "open") return after;
  if (shownK(after) !== k) return resized(after);
  if (after.reducedMotion || (action.type === "look" && action.instantly)) {
    return { ...after, flight: null };
  }
  const now = wantedView(after);
  const redirected = !sameSquare(now, wanted) || now.span !== wanted.span;
  return redirected
    ? { ...after, flight: { from: shownView(before, wanted), progress: 0 } }
    : after;
}

function apply(state: State, action: Action): State {
  const { mode } = state;
  switch (action.type) {
    case "tick":
      return fly(advance(state, action.seconds), action.seconds);
    case "set":
      return { ...state, ...action.to };
    case "open":
      return open(state, action.linked);
    case "board":
      return setBoard(state, action.board);
    case "order":
      return asked({ ...state, order: action.order, beat: null, stop: null, phase: 1 });
    case "line-by-line":
      return { ...state, lineByLine: action.on, beat: action.on ? state.beat : null };
    case "mode":
      return action.name === mode.name ? state : enter(state, action.name);
    case "cursor":
      return point(state, action);
    case "check":
      return mode.name === "check" ? { ...state, mode: { ...mode, ...action.to } } : state;
    case "look":
    case "close-up":
    case "zoom":
    case "pan":
    case "fit":
    case "toggle-follow":
      return camera(state, action);
    case "place":
    case "hint":
    case "reveal":
    case "restart":
      if (mode.name === "predict") return predict(state, mode, { type: action.type });
      return mode.name === "solve" ? solve(state, mode, action) : state;
    case "remove":
    case "undo":
    case "redo":
    case "assess":
      return mode.name === "solve" ? solve(state, mode, action) : state;
    default:
      return mode.name === "watch" ? watch(state, action) : state;
  }
}

/** Moves or turns the piece in hand. The view moves with it if it would leave the picture. */
function point(state: State, { elbow, gap, shown = true }: Partial<State["cursor"]>): State {
  const at = onBoard(elbow ?? state.cursor.elbow, state.board.k);
  const next = { ...state, cursor: { elbow: at, gap: gap ?? state.cursor.gap, shown } };
  const view = wantedView(state);
  const centre = { row: at.row + 0.5, col: at.col + 0.5 };
  const away = Math.max(Math.abs(centre.row - view.row), Math.abs(centre.col - view.col));
  return elbow && away > view.span / 2 + 0.5 ? look(next, { ...view, ...centre }) : next;
}
