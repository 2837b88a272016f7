// Asking the worker about the text, and taking its answer.

import type { Board } from "../../core";
import type { Answer, Job } from "../../core/jobs";
import { sameBoard } from "../../model/maths";
import { change } from "../../model/state";
import { isConcealed, lastStep } from "./run";
import { fileOf, type Own, type Write } from "./state";

/** A step past the end of any run. */
export const END = Number.POSITIVE_INFINITY;

/** A planted bug is shown from 4 × 4 up, where a wrong board has something to read. */
export function lookForFault(own: Own, at: number): Own {
  const leastK = own.isSizeChosen ? own.chosen.k : fileOf(own).task === "bug" ? 2 : 1;
  return { ...own, request: { leastK, at }, playing: false };
}

/** Runs the text that is now in the editor, of which nothing is known yet. */
export function studyAnew(own: Own): Own {
  const unknown = { study: null, shown: null, at: 0, hinted: null, revealed: false };
  return lookForFault({ ...own, ...unknown, board: own.chosen, isSizeChosen: false }, 0);
}

/** After an edit, a run that passes is shown finished. A lecturer is about to step through it. */
export function studyEdited(state: Write): Write {
  return { ...state, own: lookForFault(state.own, state.visit.presenting ? 0 : END) };
}

export function setBoard(state: Write, board: Board): Write {
  const { own } = state;
  const at = own.at === lastStep(own) ? END : board.k === own.board.k ? own.at : 0;
  const isSizeChosen = own.isSizeChosen || board.k !== own.board.k;
  return change(state, {
    own: { board, chosen: board, isSizeChosen, request: { leastK: null, at }, playing: false },
  });
}

export function job({ own }: Write): Job | null {
  if (!own.request || own.request === "typing") return null;
  const [{ source, start }, { leastK }] = [fileOf(own), own.request];
  return { name: "study", args: [source, start, leastK === null ? own.board : own.chosen, leastK] };
}

export function answer(state: Write, answered: Answer): Write {
  const { request } = state.own;
  if (answered.name !== "study" || !request || request === "typing") return state;
  const study = answered.result;
  const own = { ...state.own, study, request: null };
  const { shown } = study;
  // While the text cannot be read, the last picture stays, unless it is of another board.
  if (!shown)
    return {
      ...state,
      own: own.shown && !sameBoard(own.shown, own.board) ? { ...own, shown: null, at: 0 } : own,
    };

  const next = { ...own, shown, board: { k: shown.k, defect: shown.defect } };
  const telling = isConcealed(next)
    ? END
    : (shown.flaw?.step ?? (shown.shallow ? END : request.at));
  const at = Math.min(request.exactly ? request.at : telling, lastStep(next));
  return { ...state, own: { ...next, at, revealed: own.revealed && study.status !== "correct" } };
}
