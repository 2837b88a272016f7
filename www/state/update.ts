// The one transition function: every input and clock tick is an action.

import { core } from "../core";
import type { Board, Order, Quadrant, Square } from "../core/types";
import { onBoard, sameSquare } from "../maths";
import { type CameraAction, camera, fly, look, shownView, wantedView } from "./camera";
import { shownK } from "./check";
import { freshQuestion, predict } from "./predict";
import { leaveBoard, MAX_SOLVE_K, type SolveAction, solve } from "./solve";
import { type Check, type Mode, newMode, type State } from "./state";
import { advance, isFinished, seek, type WatchAction, watch } from "./watch";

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
  const [from, wanted] = [shownView(before), wantedView(before)];
  const after = apply(before, action);
  if (action.type === "open") return after;
  if (shownK(after) !== k) return resized(after);
  if (after.reducedMotion || (action.type === "look" && action.instantly)) {
    return { ...after, flight: null };
  }
  const now = wantedView(after);
  const redirected = !sameSquare(now, wanted) || now.span !== wanted.span;
  return redirected ? { ...after, flight: { from, progress: 0 } } : after;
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

/** A board of another size starts with the whole of it in view. */
function resized(state: State): State {
  const cursor = { ...state.cursor, elbow: onBoard(state.cursor.elbow, state.board.k) };
  const within = state.step > core.count(state.board) ? seek(state, state.step) : state;
  return { ...within, view: null, follow: null, flight: null, cursor };
}

function asked(state: State): State {
  return state.mode.name === "predict" ? { ...state, mode: freshQuestion(state.mode) } : state;
}

/** Moving the defect keeps the step. Another size starts over, unless the board was finished. */
function setBoard(state: State, { k, defect }: Board): State {
  const { mode } = state;
  const board = { k, defect: onBoard(defect, k) };
  if (sameBoard(board, state.board) || (mode.name === "solve" && k > MAX_SOLVE_K)) return state;
  const next = {
    ...state,
    board,
    mode: mode.name === "solve" ? leaveBoard(mode, state.board) : mode,
  };
  if (k === state.board.k) return asked(next);
  if (mode.name === "predict") return { ...seek(next, 0n), mode: newMode("predict") };
  return seek(next, isFinished(state) ? core.count(board) : 0n);
}

function sameBoard(a: Board, b: Board): boolean {
  return a.k === b.k && sameSquare(a.defect, b.defect);
}

function park({ parked, mode, board }: State): State["parked"] {
  return { ...parked, [mode.name]: { mode, board } };
}

function enter(left: State, name: Mode["name"]): State {
  let state: State = { ...seek(left, left.step), parked: park(left), mode: { name: "watch" } };
  if (name === "solve" && state.board.k > MAX_SOLVE_K) {
    state = setBoard(state, { ...state.board, k: MAX_SOLVE_K });
    state.notices = [{ code: "solve-size" }];
  }
  const { mode, board } = state.parked[name] ?? { mode: newMode(name), board: state.board };
  const replaced = !sameBoard(board, state.board);
  state.cursor = { ...state.cursor, shown: false };
  if (mode.name === "predict" && (isFinished(state) || replaced || state.step === 0n)) {
    return { ...seek(state, isFinished(state) ? 0n : state.step), mode: newMode(name) };
  }
  return asked({
    ...state,
    mode: mode.name === "solve" && replaced ? leaveBoard(mode, board) : mode,
  });
}

/** A link says nothing of speed, pasted text or undo history, so those carry over. */
function open(state: State, linked: State): State {
  const { speed, presenting, reducedMotion } = state;
  const parked = park(state);
  const earlier = parked[linked.mode.name];
  let { mode } = linked;
  if (mode.name === "check" && earlier?.mode.name === "check") mode = earlier.mode;
  if (mode.name === "solve" && earlier?.mode.name === "solve") {
    mode = { ...mode, past: leaveBoard(earlier.mode, earlier.board).past };
  }
  const opened = { ...linked, mode, parked, speed, presenting, reducedMotion };
  return shownK(opened) === linked.board.k ? opened : resized(opened);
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
