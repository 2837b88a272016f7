// What is happening, and why.

import { powerOfFour, size } from "../../locales/numbers";
import type { Sentence, Words } from "../../model/words";
import { liveMoment, type Moment, momentOf, running } from "./moment";
import type { Watch } from "./state";

function isPanelOpen({ doc, own }: Watch): boolean {
  return own.panel.tab !== "none" && !doc.embed;
}

/** The words go with the lit line. A step by a whole level is told by its outcome. */
function toldMoment(state: Watch): Moment {
  return state.doc.order === "level" && !state.own.playing ? momentOf(state) : liveMoment(state);
}

export function sentence(state: Watch, t: Words): Sentence {
  const compact = isPanelOpen(state);
  const { doc, own } = state;
  const { kind, call } = toldMoment(state);
  const depth = Math.min(running(liveMoment(state)).length, doc.board.k);
  const begun = kind !== "start" && kind !== "finished";
  return {
    text: own.playing ? caption(state, t) : inFull(state, t),
    kicker:
      begun && doc.order === "level" ? t.playback.level(call.board.level, doc.board.k) : undefined,
    progress: depth > 0 ? t.board.atLevel(depth, doc.board.k) : undefined,
    fleeting: own.passing.length > 1,
    pieces: true,
    compact,
  };
}

/** Short enough to read while playing. It changes when a call is made, or a larger board is done. */
function caption(state: Watch, { caption: t, quadrant: names }: Words): string {
  const { kind, call, quadrant } = liveMoment(state);
  const { k, level } = call.board;
  if (kind === "rush") return t.rush;
  if (state.doc.order === "level") return t.level(powerOfFour(level - 1), size(k), level === 1);
  if (k > 1 && (kind === "return" || kind === "finished")) return t.covered(size(k));
  if (k > 1 && quadrant) return t.enter(size(k - 1), names[quadrant]);
  return call.quadrant ? t.enter(size(k), names[call.quadrant]) : t.whole(size(k));
}

function inFull(state: Watch, t: Words): string {
  const { say, quadrant: names } = t;
  const { kind, call, quadrant } = toldMoment(state);
  const { k, level, hole } = call.board;
  const [whole, half] = [size(k), size(k - 1)];
  const compact = isPanelOpen(state);
  switch (kind) {
    case "start":
      return compact ? say.startBriefly(t.click) : say.start(t.click);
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
      return (compact ? say.levelEndBriefly : say.levelEnd)(powerOfFour(level), half);
    case "finished":
      return say.finished(call.count, t.click);
    default:
      return k === 1 ? say.fill : say.place(half);
  }
}
