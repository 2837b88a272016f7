import { inHand } from "../../board/layers";
import type { Pen } from "../../board/pen";
import { core } from "../../core";
import { handHelp, handHover, handKey, isAimedAt } from "../../model/hand";
import type { Press } from "../../model/keys";
import type { Words } from "../../model/words";
import { SizeChoice } from "../../widgets/choices";
import { PieceBar } from "../../widgets/PieceBar";
import type { Mode } from "../mode";
import { readLink, writeLink } from "./link";
import { Panel } from "./Panel";
import {
  type Action,
  answer,
  enter,
  figure,
  initial,
  job,
  type Own,
  remaining,
  type Solve,
  setBoard,
  update,
} from "./rules";

export const solve: Mode<Own, Action> = {
  initial,
  update,
  enter,
  setBoard,
  largestK: () => core.limits().solveK,
  readLink,
  writeLink,
  job,
  answer,

  key,
  click({ own }, { square, touch }) {
    const aim = { type: "aim", to: { elbow: square } } as const;
    if (touch && !isAimedAt(own.hand, square)) return [aim];
    return [aim, { type: core.placedAt(own.now, square) ? "remove" : "place" }];
  },
  rightClick: { type: "rotate" },
  hover: ({ own }, square) => handHover(own.hand, square),
  movesDefect: () => true,

  figure,
  layer,
  sentence: (state, t) => ({ text: sentence(state, t) }),
  help: (t) => [...handHelp(t), [["Ctrl + Z", "Ctrl + Y"], t.help.undo]],
  Setup: ({ state, ...rest }) => (
    <SizeChoice board={state.doc.board} most={core.limits().solveK} {...rest} />
  ),
  Panel,
  Bar(props) {
    const { now, hand } = props.state.own;
    const covered = hand.shown && core.placedAt(now, hand.elbow);
    const remove = covered ? () => props.send({ type: "remove" }) : undefined;
    return <PieceBar {...props} done={BigInt(now.placed.length)} remove={remove} />;
  },
};

function key({ own }: Solve, press: Press): Action | undefined {
  const { key, ctrl, shift } = press;
  if (ctrl && key === "z") return { type: shift ? "redo" : "undo" };
  if (ctrl && key === "y") return { type: "redo" };
  return key === "Delete" || key === "Backspace" ? { type: "remove" } : handKey(own.hand, press);
}

function layer(pen: Pen, { own: { now, hand, feedback } }: Solve): void {
  if (feedback?.code === "hint") pen.piece(feedback.piece).rimmedStroke(pen.palette.ink, 3);
  if (!hand.shown) return;
  const under = core.placedAt(now, hand.elbow);
  if (under) pen.piece(under).rimmedStroke(pen.palette.ink, 2);
  else inHand(pen, hand, core.obstacle(now, hand) !== undefined);
}

function sentence({ own: { now, feedback } }: Solve, { solve: t, quadrant, at }: Words): string {
  if (remaining(now) === 0) return t.solved(core.isStandard(now));
  switch (feedback?.code) {
    case undefined:
      return now.placed.length === 0 ? t.start : t.remaining(remaining(now));
    case "blocked":
      return t.blocked[feedback.by];
    case "open":
    case "cleared":
      return t[feedback.code];
    case "stuck":
      return t.stuck(feedback.undo);
    case "hint":
      return t.hinted(at(feedback.piece.elbow), quadrant[feedback.piece.gap]);
  }
}
