// What is said beside the board. Every verdict and fault is worded by the core.

import type { Message, Shown, Step } from "../../core";
import { rectangle } from "../../locales/numbers";
import { callOf } from "../../model/trace";
import type { Sentence, Words } from "../../model/words";
import { isEdited, isTask } from "./files";
import { blankOf, exerciseOf, flawHere, isConcealed, isOver, lastStep, stepOf } from "./run";
import { fileOf, type Write } from "./state";

export function sentence(state: Write, t: Words): Sentence {
  return { text: textOf(state, t), verbatim: true };
}

/** Whether the student's own function is only begun, so that it is too early for a verdict. */
export function isUnbegun({ own }: Write): boolean {
  const file = fileOf(own);
  if (file.task !== "own" || file.origin !== "task") return false;
  return !isEdited(file) || (own.study?.status === "boardless" && /\bBoard\b/.test(file.source));
}

function textOf(state: Write, words: Words): string {
  const { own, prefs } = state;
  const { study, shown, at } = own;
  const [t, step, file] = [words.write, stepOf(own), fileOf(own)];
  const quote = (message: Message): string =>
    `${message[prefs.lang].headline}\n${message[prefs.lang].detail}`;
  if (isUnbegun(state)) return isEdited(file) ? t.goOn : t.begin;
  if (!study) return words.working;
  if (!study.shown || !shown || !step) return quote(study.message);

  const [flaw, blank, exercise] = [flawHere(own), blankOf(own), exerciseOf(own)];
  const hint = exercise && own.hinted === exercise.line ? t.hints[exercise.kind] : null;
  if (flaw)
    return hint
      ? `${flaw.message[prefs.lang].headline}\n${hint}`
      : quote(flaw.message) + corner(shown, step, words);
  if (blank && exercise) {
    const why = t.why[exercise.kind](words.at(shown.defect));
    return `${t.ask[exercise.kind](words.quadrant[exercise.quadrant])}\n${hint ?? why + t.typeOver(words.click)}`;
  }
  if (blank) {
    const { kind } = blank.action;
    const ask =
      t.askOnLine[kind === "write" || kind === "call" || kind === "test" ? kind : "other"];
    return `${ask(blank.line)}\n${t.typeOver(words.click)}`;
  }
  const isAtEnd = at === lastStep(own);
  if (own.playing || (at > 0 && !isAtEnd)) return narrate(shown, step, words);

  const [passed, all] = [study.passes.filter(Boolean).length, study.passes.length];
  if (study.status === "wrong" && isConcealed(own)) return t.findIt(passed, all);
  if (shown.flaw && !isConcealed(own))
    return isAtEnd ? quote(shown.flaw.message) : narrate(shown, step, words);
  if (study.status === "wrong" && study.passes[placeOf(shown)])
    return t.thisBoardPasses(passed, all, words.click);
  if (study.status !== "correct") return quote(study.message);
  const next = isEdited(file) && isTask(own.open) ? t.wellDone[file.task] : "";
  const { headline, detail } = study.message[prefs.lang];
  const advice = isOver(own) ? next + t.addMain : t.pressPlay;
  return `${headline}\n${shown.trace.isCut && isAtEnd ? t.cut : detail || advice}`;
}

/** Its place among the boards that are tested, which go by size and then in reading order. */
function placeOf({ k, defect }: Shown): number {
  return (4 ** k - 4) / 3 + (defect.row << k) + defect.col;
}

/** A fault that shows only away from the board's corner has often left that corner out. */
function corner({ trace, names, base }: Shown, step: Step, { write: t }: Words): string {
  const area = callOf(trace, step)?.area;
  if (!area || !names || area.row + area.col === 0) return "";
  return t.corner(`${names.top} = ${area.row + base}`, `${names.left} = ${area.col + base}`);
}

function narrate({ trace }: Shown, { line, call, note, action }: Step, words: Words): string {
  const t = words.write.step;
  const where = (
    index: number,
    say: (size: string, corner: string, hole: string | null) => string,
  ): string => {
    const { area, hole } = trace.calls[index] ?? {};
    if (!area || !hole) return "";
    const { row, col } = hole;
    const at = row === null || col === null ? null : words.at({ row, col });
    return say(rectangle({ rows: area.side, cols: area.side }), words.at(area), at);
  };
  const current = call === null ? "" : where(call, t.current);
  switch (action.kind) {
    case "start":
      return `${t.start}\n${current}`;
    case "set":
      return `${t.set(line, note)}\n${current}`;
    case "test":
      return `${t.test(line, !!action.holds)}\n${current}`;
    case "write": {
      const { row, col } = action.spot;
      return `${t.write(line, action.label ?? "", words.at({ row: row ?? 0, col: col ?? 0 }))}\n${current}`;
    }
    case "call": {
      const quadrant = trace.calls[action.callee]?.quadrant;
      const headline =
        call === null
          ? t.firstCall(line)
          : t.call(line, quadrant ? words.quadrant[quadrant] : null);
      return `${headline}\n${where(action.callee, t.handed)}`;
    }
    case "return":
      return `${t.return(line)}\n${current}`;
    case "read":
      return `${t.read(line)}\n${current}`;
    case "print":
      return `${t.print(line)}\n${current}`;
    case "halt":
      return `${t.halt(line)}\n${current}`;
  }
}
