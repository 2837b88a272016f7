// What Solve draws over the pieces.

import { areaOf, outline } from "../../board/calls";
import { inHand, tint } from "../../board/layers";
import type { Pen } from "../../board/pen";
import { core } from "../../core";
import { isHandShown } from "../../model/hand";
import type { Solve } from "./rules";

export function layer(pen: Pen, state: Solve): void {
  const { now, hand, feedback, tool, homes } = state.own;
  const { ink, fault, done, paper } = pen.palette;
  if (tool === "map" && homes?.of === now) {
    tint(pen, homes.squares, done);
    pen.spots(homes.squares, 0.2).stroke(done, Math.max(pen.squareSize / 14, 2));
  }
  if (feedback?.code === "hint") pen.piece(feedback.piece).rimmedStroke(ink, 3);
  if (feedback?.code === "stuck") {
    for (const piece of now.placed.filter((_, at) => feedback.culprits.includes(at))) {
      pen.piece(piece).fill(paper, 0.45);
      pen.rimmedStroke(fault, 4);
    }
  }
  if (feedback && "reason" in feedback && feedback.reason.code === "pocket")
    tint(pen, feedback.reason.squares, fault);

  if (!isHandShown(state)) return;
  const under = hand.trace.length === 0 && core.placedAt(now, hand.elbow);
  if (tool !== "pieces") outline(pen, areaOf(pen, { origin: hand.elbow, k: 0 }));
  else if (under) pen.piece(under).rimmedStroke(ink, 2);
  else inHand(pen, hand, core.obstacle(now, hand) !== undefined);
}
