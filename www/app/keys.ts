// The keyboard.

import { ARROWS, type Press } from "../model/keys";
import { moved } from "../model/maths";
import { closeDialog, dialog, openDialog } from "../widgets/Dialog";
import { dialogIsOpen, focusBoard, isInTextField, wasReachedByPointer } from "../widgets/focus";
import { present } from "./present";
import { dispatch, isDefectShown, mode, state } from "./store";
import type { Action } from "./update";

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

/** What the two buttons of a presenter's remote send. */
const REMOTE = /^(Page(Down|Up)|Arrow(Left|Right))$/;

export function onKey(event: KeyboardEvent): void {
  if (dialogIsOpen() && dialog.value === "qr" && REMOTE.test(event.key)) {
    event.preventDefault();
    closeDialog();
    return;
  }
  if (event.defaultPrevented || event.altKey || !reachesBoard(event)) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const command = commandFor({
    key,
    shift: event.shiftKey,
    ctrl: event.ctrlKey || event.metaKey,
    repeat: event.repeat,
  });
  // A list that kept the focus would change its value on a key that means nothing here.
  if (event.target instanceof HTMLSelectElement && key !== "Tab" && key !== "Shift") {
    event.preventDefault();
    focusBoard();
  }
  if (!command) return;
  event.preventDefault();
  event.stopPropagation();
  // Whoever moves or turns the piece means the next Enter for it, and not for a button.
  if (mode.value.hand && (key in ARROWS || key === "r")) focusBoard();
  if (typeof command === "function") command();
  else dispatch(command);
}

/** A text field keeps its keys, and so does a control that was reached by keyboard. */
function reachesBoard(event: KeyboardEvent): boolean {
  const { target, key } = event;
  if (!(target instanceof Element) || dialogIsOpen() || isInTextField(event)) return false;
  if (target.matches("#board, body") || wasReachedByPointer(target)) return true;
  // A button has a use for few keys, and passes the rest on.
  if (target.matches("[role=tab]")) return !/^( |Enter|Arrow(Left|Right)|Home|End)$/.test(key);
  return target.matches("button, [type=checkbox]") && key !== " " && key !== "Enter";
}

type Command = Action | (() => void) | undefined;

function commandFor(press: Press): Command {
  const { key, shift, ctrl } = press;
  const board = mode.value.board?.of(state.value);
  const { presenting } = state.value.visit;
  const own = mode.value.input.key?.(state.value, press);
  if (ctrl) return own;
  const arrow = ARROWS[key];
  if (arrow && shift) {
    if (!isDefectShown(board)) return undefined;
    return { type: "board", board: { ...board, defect: moved(board.defect, arrow) } };
  }
  if (key === "f") return () => present(!presenting);
  // Esc first puts down whatever the mode holds.
  if (key === "Escape" && presenting) return own ?? (() => present(false));
  if (key === "?" || key === "？") return () => openDialog("help");
  return own ?? EVERYWHERE[key];
}
