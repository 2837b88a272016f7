// What is happening, and why.

import { powerOfFour, size } from "../../locales/numbers";
import type { Sentence, Words } from "../../model/words";
import { liveMoment, type Moment, momentOf, running } from "./moment";
import { isFirst } from "./pace";
import { isStackShown } from "./stack";
import { isPanelOpen, type Watch } from "./state";

/** The words go with the lit line. Where none is to be seen, a step is told by its outcome. */
function toldMoment(state: Watch): Moment {
  const hasLine = state.own.playing || (state.doc.order === "depth" && isPanelOpen(state));
  return hasLine ? liveMoment(state) : momentOf(state);
}

export function sentence(state: Watch, t: Words): Sentence {
  const { doc, own } = state;
  const { kind, call } = toldMoment(state);
  const depth = Math.min(running(liveMoment(state)).length, doc.board.k);
  const begun = kind !== "start" && kind !== "finished";
  const room = isPanelOpen(state) ? "compact" : isStackShown(state) ? "brief" : "roomy";
  return {
    text: own.playing && begun ? caption(state, t) : inFull(state, t),
    kicker:
      begun && doc.order === "level" ? t.playback.level(call.board.level, doc.board.k) : undefined,
    progress: depth > 0 ? t.board.atLevel(depth, doc.board.k) : undefined,
    fleeting: own.passing.length > 1,
    pieces: room === "roomy",
    room,
  };
}

/** Short enough to read while playing. The boards that repeat the first of a size share a headline. */
function caption(state: Watch, { caption: t, quadrant: names }: Words): string {
  const moment = liveMoment(state);
  const { kind, stack, call } = moment;
  const { k, level } = call.board;
  if (kind === "rush") return t.rush;
  if (state.doc.order === "level") {
    if (kind === "all-split") return t.question(size(k), level);
    return k === 1 ? t.filledAll : t.level(powerOfFour(level), size(k - 1));
  }
  // Within a repeat, the first call that is not a top-left one is the one to speak of.
  const turns = [...stack.slice(1).map(({ quadrant }) => quadrant), k > 1 && moment.quadrant];
  const turn = turns.findIndex((quadrant) => quadrant && quadrant !== "tl");
  const repeated = turns[turn];
  if (repeated) return t.repeats(size(state.doc.board.k - turn - 1), names[repeated]);
  if (kind === "enter" || kind === "split") return t.question(size(k), level);
  if (k === 1) return t.filled;
  return isFirst(moment) && kind === "return" ? t.covered(size(k)) : t.placed(size(k - 1));
}

function inFull(state: Watch, t: Words): string {
  const { say, quadrant: names } = t;
  const { kind, call, quadrant } = toldMoment(state);
  const { k, level, hole } = call.board;
  const [whole, half] = [size(k), size(k - 1)];
  switch (kind) {
    case "start":
      return isPanelOpen(state) ? say.startBriefly(t.click) : say.start(t.click);
    case "enter":
      return call.quadrant
        ? say.enter(whole, names[call.quadrant], t.at(hole))
        : say.enterBoard(whole, t.at(hole));
    case "split":
      return say.split(names[call.piece.gap]);
    case "call":
      return say.call(whole, names[quadrant ?? "tl"]);
    case "base":
      return say.base;
    case "return":
      return say.returned(whole, level > 1 ? size(k + 1) : null);
    case "level-end":
      return say.levelEnd(powerOfFour(level), half);
    case "finished":
      return say.finished(call.count, t.click);
    default:
      return k === 1 ? say.fill : say.place(half);
  }
}
