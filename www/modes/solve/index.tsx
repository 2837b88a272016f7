import "../../locales/solve";
import { core } from "../../core";
import { handClick, handHelp, handHover, handKey, handTrace } from "../../model/hand";
import type { Press } from "../../model/keys";
import { boardOf, sameSquare } from "../../model/maths";
import type { Words } from "../../model/words";
import type { Mode } from "../mode";
import { readLink, writeLink } from "./link";
import { Bar, Panel, Setup } from "./Panel";
import { layer } from "./picture";
import { freeSquares } from "./position";
import {
  type Action,
  answer,
  enter,
  figure,
  initial,
  job,
  largestK,
  type Own,
  type Solve,
  setBoard,
  update,
} from "./rules";

/** Moves that are kept across a reload, in each direction. */
const KEPT_MOVES = 200;

export const solve: Mode<Own, Action> = {
  initial,
  update,
  enter,
  board: { of: ({ own }) => boardOf(own.now), set: setBoard, largestK },
  link: { read: readLink, write: writeLink },
  kept: {
    save: ({ now, past, future }) => ({
      now,
      past: past.slice(-KEPT_MOVES),
      future: future.slice(0, KEPT_MOVES),
    }),
    restore(saved) {
      const { now, past, future } = saved as Own;
      if (![now, ...past, ...future].every(core.isLegal)) throw new Error("not a position");
      return { ...initial, now, past, future };
    },
  },
  worker: { job, answer },
  input: {
    click({ own }, click) {
      if (own.tool === "pieces") return handClick(own.hand, click);
      return click.second ? [] : [{ type: "edit", square: click.square }];
    },
    key,
    help: (t) => [
      ...handHelp(t),
      [["Delete"], t.help.remove],
      [["Ctrl + Z", "Ctrl + Y"], t.help.undo],
    ],
  },
  hand: {
    hover: ({ own }, square) => handHover(own.hand, square),
    rotate: { type: "rotate" },
    canTrace: ({ own: { now, tool } }, square) =>
      tool === "pieces" &&
      !core.placedAt(now, square) &&
      !now.defects.some((defect) => sameSquare(defect, square)),
    trace: ({ own }, to) => handTrace(own.hand, to),
  },
  screen: {
    figure,
    layer,
    options: ["letters"],
    sentence: (state, t) => ({ text: sentence(state, t) }),
    Setup,
    Panel,
    Bar,
  },
};

function key({ own }: Solve, press: Press): Action | undefined {
  const { key, ctrl, shift } = press;
  if (ctrl && key === "z") return { type: shift ? "redo" : "undo" };
  if (ctrl && key === "y") return { type: "redo" };
  if (key === "Escape" && own.tool !== "pieces") return { type: "tool", tool: "pieces" };
  return key === "Delete" || key === "Backspace" ? { type: "remove" } : handKey(own.hand, press);
}

function sentence({ own: { now, feedback, tool, homes } }: Solve, words: Words): string {
  const { solve: t, click } = words;
  if (tool === "edit") return t.editing(click);
  if (tool === "map")
    return homes?.of === now
      ? t.homes(homes.squares.length, now.defects.length === 1, click)
      : t.searching;
  if (freeSquares(now) === 0) {
    if (now.placed.length === 0) return t.nothingToCover;
    if (now.revealed) return t.finishedForYou;
    return (now.linked ? t.linked : t.solved)(boardOf(now) && core.isStandard(now));
  }
  switch (feedback?.code) {
    case undefined:
      if (now.placed.length > 0)
        return t.remaining(freeSquares(now), words.pieces.takeOff(words.touch));
      return t.start(now.defects.length, words.pieces.how(words.touch));
    case "blocked":
      return t.blocked[feedback.by];
    case "stray":
      return words.pieces.stray;
    case "open":
    case "cleared":
    case "emptied":
      return t[feedback.code];
    case "stuck":
      return t.stuck(feedback.culprits.length, t.reason(feedback.reason));
    case "impossible":
      return t.impossible(t.reason(feedback.reason));
    case "hint":
      return t.hinted(words.at(feedback.piece.elbow), words.quadrant[feedback.piece.gap]);
  }
}
