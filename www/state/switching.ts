// Changing the board, the mode or the whole link, without losing anyone's work.

import { core } from "../core";
import type { Board } from "../core/types";
import { onBoard, sameSquare } from "../maths";
import { shownK } from "./check";
import { freshQuestion } from "./predict";
import { leaveBoard, MAX_SOLVE_K } from "./solve";
import { type Mode, newMode, type State } from "./state";
import { isFinished, seek } from "./watch";

/** A board of another size starts with the whole of it in view. */
export function resized(state: State): State {
  const cursor = { ...state.cursor, elbow: onBoard(state.cursor.elbow, state.board.k) };
  const within = state.step > core.count(state.board) ? seek(state, state.step) : state;
  return { ...within, view: null, follow: null, flight: null, cursor };
}

/** In Predict, a change of board or order asks a new question. */
export function asked(state: State): State {
  return state.mode.name === "predict" ? { ...state, mode: freshQuestion(state.mode) } : state;
}

/** Moving the defect keeps the step. Another size starts over, unless the board was finished. */
export function setBoard(state: State, { k, defect }: Board): State {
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

export function enter(left: State, name: Mode["name"]): State {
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
export function open(state: State, linked: State): State {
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
