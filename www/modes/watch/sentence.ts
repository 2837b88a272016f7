// One sentence on what is happening, and why.

import { core, type SubBoard } from "../../core";
import { size } from "../../locales/numbers";
import { sameSquare } from "../../model/maths";
import type { Words } from "../../model/words";
import { momentOf } from "./moment";
import type { Watch } from "./state";

export function holeWord({ doc }: Watch, { hole }: SubBoard, t: Words): string {
  return t.hole(sameSquare(hole, doc.board.defect));
}

export function sentence(state: Watch, t: Words): string {
  const { say, quadrant, at } = t;
  const { kind, call } = momentOf(state);
  const { k, level, hole } = call.board;
  const [whole, half] = [size(k), size(k - 1)];
  const side = quadrant[call.piece.gap];
  const taken = holeWord(state, call.board, t);
  switch (kind) {
    case "start":
      return say.start;
    case "enter":
      return say.enter(whole, call.quadrant && quadrant[call.quadrant], at(hole), taken);
    case "split":
      return say.split(whole, half, side, taken);
    case "place":
      return k === 1 ? say.base(side, taken) : say.place(whole, side, taken);
    case "return": {
      const next = core
        .children(state.doc, call.number)
        .find(({ placed }) => placed === 0n)?.quadrant;
      return next ? say.resumed(whole, quadrant[next]) : say.returned(whole, call.count);
    }
    case "level-end":
      return say.levelEnd(level, 4n ** BigInt(level), half);
    case "rush":
      return state.doc.order === "depth" ? say.rush : say.rushLevel(level, whole);
    case "finished":
      return say.finished(call.count);
  }
}
