// Asking the worker about the text, and taking its answer.

import type { Board, Format, Question } from "../../core";
import type { Answer, Job } from "../../core/jobs";
import { sameBoard } from "../../model/maths";
import { change } from "../../model/state";
import type { SourceFile } from "./files";
import { languageOf } from "./language";
import { isConcealed, lastStep } from "./run";
import { fileOf, type Own, type Write, withFile } from "./state";
import { BLANK } from "./tasks";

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

/** The run on what was typed is shown finished, after a pause in the typing. */
export function typeInput(state: Write, input: string): Write {
  const own = withFile(state.own, state.own.open, { ...fileOf(state.own), input });
  return change(
    { ...state, own },
    { own: { request: "typing", playing: false }, motion: { phase: 0 } },
  );
}

export function chooseFormat(state: Write, format: Format | null): Write {
  const file = { ...fileOf(state.own), format: format ?? undefined, input: undefined };
  return studyEdited({ ...state, own: withFile(state.own, state.own.open, file) });
}

/** The input then follows the board again. */
export function setBoard(state: Write, board: Board): Write {
  const file = fileOf(state.own);
  const own =
    file.input === undefined
      ? state.own
      : withFile(state.own, state.own.open, { ...file, input: undefined });
  const at = own.at === lastStep(own) ? END : board.k === own.board.k ? own.at : 0;
  const isSizeChosen = own.isSizeChosen || board.k !== own.board.k;
  return change(
    { ...state, own },
    {
      own: { board, chosen: board, isSizeChosen, request: { leastK: null, at }, playing: false },
    },
  );
}

export function job({ own }: Write): Job | null {
  if (!own.request || own.request === "typing") return null;
  const [file, { leastK }] = [fileOf(own), own.request];
  const board = leastK === null || file.input !== undefined ? own.board : own.chosen;
  return { name: "study", args: [questionOf(file), board, leastK, file.input] };
}

/** A job is known by its very arguments, so a file keeps its question. */
const questions = new WeakMap<SourceFile, Question>();

function questionOf(file: SourceFile): Question {
  const known = questions.get(file);
  if (known) return known;
  const { source, start, first, format = null } = file;
  const given = new Set(first.source.split("\n").map((line) => line.trim()));
  const lines = first.source.includes(BLANK) ? source.split("\n") : [];
  const filled = lines.flatMap((line, index) => (given.has(line.trim()) ? [] : index + 1));
  const language = languageOf(source, file.code);
  const project = (language === file.code && file.project) || null;
  const question = { source, start, format, filled, language, project };
  questions.set(file, question);
  return question;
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
  // A program that is new on screen is shown with its output, unless a lecturer is about to step.
  const isNew = !!study.console && !state.own.study && !state.visit.presenting;
  const telling =
    isConcealed(next) || (isNew && !shown.flaw)
      ? END
      : (shown.flaw?.step ?? (shown.shallow ? END : request.at));
  const at = Math.min(request.exactly ? request.at : telling, lastStep(next));
  return { ...state, own: { ...next, at, revealed: own.revealed && study.status !== "correct" } };
}
