// The keyboard.

import type { Quadrant, Square } from "../core/types";
import { moved } from "../maths";
import { isPlacing } from "../state/state";
import { dispatch, state } from "../state/store";
import type { Action } from "../state/update";
import { openDialog } from "./Dialog";
import { dialogIsOpen } from "./focus";
import { present } from "./present";

const PAN = 0.25;

const EVERYWHERE: Record<string, Action> = {
  "+": { type: "zoom", factor: 2 },
  "=": { type: "zoom", factor: 2 },
  "-": { type: "zoom", factor: 0.5 },
  "−": { type: "zoom", factor: 0.5 },
  "0": { type: "fit" },
  w: { type: "pan", down: -PAN, right: 0 },
  a: { type: "pan", down: 0, right: -PAN },
  s: { type: "pan", down: PAN, right: 0 },
  d: { type: "pan", down: 0, right: PAN },
};

const WATCHING: Record<string, Action> = {
  " ": { type: "toggle-play" },
  ArrowRight: { type: "next" },
  PageDown: { type: "next" },
  ArrowLeft: { type: "back" },
  PageUp: { type: "back" },
  ArrowDown: { type: "next-level" },
  ArrowUp: { type: "previous-level" },
  Home: { type: "start" },
  End: { type: "end" },
};

const PLACING: Record<string, Action> = {
  Enter: { type: "place" },
  Delete: { type: "remove" },
  Backspace: { type: "remove" },
};

const ARROWS: Record<string, Square> = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};

const CLOCKWISE: Record<Quadrant, Quadrant> = { br: "bl", bl: "tl", tl: "tr", tr: "br" };

export function rotate(): void {
  dispatch({ type: "cursor", gap: CLOCKWISE[state.value.cursor.gap] });
}

export function onKey(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.altKey || !reachesBoard(event)) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const command = event.ctrlKey || event.metaKey ? shortcut(key, event) : plainKey(key, event);
  if (!command) return;
  event.preventDefault();
  if (typeof command === "function") command();
  else dispatch(command);
}

/** A control keeps its own keys. A button has no use for a remote's, and passes them on. */
function reachesBoard({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || dialogIsOpen()) return false;
  if (target.matches("#board, body")) return true;
  return target.matches("button, [type=checkbox]") && /^(Page|Escape)/.test(key);
}

type Command = Action | (() => void) | undefined;

function shortcut(key: string, { shiftKey }: KeyboardEvent): Command {
  if (state.value.mode.name !== "solve") return undefined;
  if (key === "z") return { type: shiftKey ? "redo" : "undo" };
  return key === "y" ? { type: "redo" } : undefined;
}

function plainKey(key: string, { shiftKey }: KeyboardEvent): Command {
  const { board, cursor, mode, presenting } = state.value;
  const arrow = ARROWS[key];
  if (arrow && shiftKey) {
    return { type: "board", board: { ...board, defect: moved(board.defect, arrow) } };
  }
  if (key === "f") return () => present(!presenting);
  if (key === "Escape" && presenting) return () => present(false);
  if (key === "?" || key === "？") return () => openDialog("help");
  if (!isPlacing(state.value))
    return EVERYWHERE[key] ?? (mode.name === "watch" ? WATCHING[key] : undefined);
  if (arrow) return { type: "cursor", elbow: moved(cursor.elbow, arrow) };
  return key === "r" ? rotate : (EVERYWHERE[key] ?? PLACING[key]);
}
