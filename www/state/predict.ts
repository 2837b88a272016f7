// Predict: the student places the algorithm's next piece.

import { core } from "../core";
import { PHASES } from "./moment";
import { newMode, type Predict, type State } from "./state";
import { isFinished, seek } from "./watch";

export type PredictAction = { type: "place" | "hint" | "reveal" | "restart" };

export function predict(state: State, mode: Predict, action: PredictAction): State {
  if (action.type === "restart") return { ...seek(state, 0n), mode: newMode("predict") };
  if (isFinished(state)) return state;
  switch (action.type) {
    case "place": {
      const miss = core.miss(state, state.cursor);
      if (miss === null) return accept(state, mode, "right");
      return { ...state, mode: { ...mode, missed: state.cursor, feedback: miss } };
    }
    case "hint":
      return { ...state, mode: { ...mode, hints: mode.hints === 0 ? 1 : 2, feedback: null } };
    case "reveal":
      return accept(state, mode, "shown");
  }
}

/** The question has changed, so what was said about the last one no longer holds. */
export function freshQuestion(mode: Predict): Predict {
  return { ...mode, missed: null, hints: 0, feedback: null };
}

function accept(state: State, mode: Predict, feedback: "right" | "shown"): State {
  const unaided = feedback === "right" && !mode.missed && mode.hints === 0;
  const score = { right: mode.score.right + Number(unaided), total: mode.score.total + 1 };
  return {
    ...seek(state, state.step + 1n),
    phase: PHASES.place,
    cursor: { ...state.cursor, shown: false },
    mode: { ...freshQuestion(mode), score, feedback },
  };
}
