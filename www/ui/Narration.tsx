// One sentence on what is happening, and why.

import type { JSX } from "preact";
import { core } from "../core";
import type { Locale } from "../locales";
import { checkSentence } from "../modes/Check";
import { predictSentence } from "../modes/Predict";
import { solveSentence } from "../modes/Solve";
import type { Moment } from "../state/moment";
import type { State } from "../state/state";
import { moment, state, words } from "../state/store";
import { Rich } from "./controls";
import { holeWord, place, size } from "./format";

export function Narration(): JSX.Element {
  // A screen reader could not keep up with playback.
  const live = state.value.playing ? "off" : "polite";
  return (
    <p id="narration" aria-live={live} aria-atomic="true">
      <Rich text={sentence(state.value)} />
    </p>
  );
}

function sentence(now: State): string {
  switch (now.mode.name) {
    case "watch":
      return watchSentence(now, moment.value, words.value);
    case "predict":
      return predictSentence(now.mode);
    case "solve":
      return solveSentence(now.mode);
    case "check":
      return checkSentence(now.mode);
  }
}

function watchSentence(now: State, { kind, call }: Moment, { say, quadrant }: Locale): string {
  const { k, level, hole } = call.board;
  const [whole, half] = [size(k), size(k - 1)];
  const side = quadrant[call.piece.gap];
  const taken = holeWord(call.board);
  switch (kind) {
    case "start":
      return say.start;
    case "enter":
      return say.enter(whole, call.quadrant && quadrant[call.quadrant], place(hole), taken);
    case "split":
      return say.split(whole, half, side, taken);
    case "place":
      return k === 1 ? say.base(side, taken) : say.place(whole, side, taken);
    case "return": {
      const next = core.children(now, call.number).find(({ placed }) => placed === 0n)?.quadrant;
      return next ? say.resumed(whole, quadrant[next]) : say.returned(whole, call.count);
    }
    case "level-end":
      return say.levelEnd(level, 4n ** BigInt(level), half);
    case "rush":
      return now.order === "depth" ? say.rush : say.rushLevel(level, whole);
    case "finished":
      return say.finished(call.count);
  }
}
