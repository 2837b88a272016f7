// What is said beside the board. Every verdict and fault is worded by the core.

import type { Said, Shown, Step } from "../../core";
import { rectangle } from "../../locales/numbers";
import type { Sentence, Words } from "../../model/words";
import { isUntouched } from "./drafts";
import { blankOf, flawHere, isConcealed, isOver, lastStep, stepOf } from "./run";
import type { Write } from "./state";

export function sentence(state: Write, t: Words): Sentence {
  return { text: textOf(state, t), verbatim: true };
}

/** Whether the editor holds only the signature that it began with. */
export function isUnbegun({ own }: Write): boolean {
  return own.task === "own" && !own.showsOpened && isUntouched(own);
}

function textOf(state: Write, words: Words): string {
  const { own, prefs } = state;
  const { study, shown, at } = own;
  const [t, step] = [words.write, stepOf(own)];
  const quote = (said: Said): string => `${said[prefs.lang].headline}\n${said[prefs.lang].detail}`;
  if (isUnbegun(state)) return t.begin;
  if (!study) return words.working;
  if (!study.shown || !shown || !step) return quote(study.said);

  const [flaw, blank] = [flawHere(own), blankOf(own)];
  if (flaw) return quote(flaw.said);
  if (blank) {
    const { deed, line } = blank.step;
    const kind =
      deed.kind === "write" || deed.kind === "call" || deed.kind === "test" ? deed.kind : "other";
    if (!blank.solution || kind === "other")
      return `${t.askOnLine[kind](line)}\n${t.typeOver(words.click)}`;
    const question = t.ask[kind](words.quadrant[blank.solution.quadrant]);
    return `${question}\n${own.helped ? t.hints[kind] : `${t.why[kind]}${t.typeOver(words.click)}${shown.trace.calls.length > 1 ? t.green : ""}`}`;
  }
  const isAtEnd = at === lastStep(own);
  if (own.playing || (at > 0 && !isAtEnd)) return narrate(shown, step, words);

  const [passed, all] = [study.passes.filter(Boolean).length, study.passes.length];
  if (study.status === "wrong" && isConcealed(own)) return t.findIt(passed, all);
  if (shown.flaw && !isConcealed(own))
    return isAtEnd ? quote(shown.flaw.said) : narrate(shown, step, words);
  if (study.status === "wrong") return t.thisBoardPasses(passed, all, words.click);
  if (study.status !== "correct") return quote(study.said);
  const more = shown.trace.isCut && isAtEnd ? t.cut : isOver(own) ? t.checkOutput : t.pressPlay;
  return `${study.said[prefs.lang].headline}\n${more}`;
}

function narrate({ trace }: Shown, { line, call, note, deed }: Step, words: Words): string {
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
  const current = where(call, t.current);
  switch (deed.kind) {
    case "start":
      return `${t.start}\n${current}`;
    case "set":
      return `${t.set(line, note)}\n${current}`;
    case "test":
      return `${t.test(line, !!deed.holds)}\n${current}`;
    case "write": {
      const { row, col } = deed.spot;
      return `${t.write(line, deed.label ?? "", words.at({ row: row ?? 0, col: col ?? 0 }))}\n${current}`;
    }
    case "call": {
      const quadrant = trace.calls[deed.callee]?.quadrant;
      return `${t.call(line, quadrant ? words.quadrant[quadrant] : null)}\n${where(deed.callee, t.handed)}`;
    }
    case "return":
      return `${t.return(line)}\n${current}`;
    case "halt":
      return `${t.halt(line)}\n${current}`;
  }
}
