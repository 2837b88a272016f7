// The headline over a class.

import type { Sentence, Words } from "../../../model/words";
import { isDone, type Marking, submissionsOf, tallyOf } from "./marking";

export function classSentence(marking: Marking, { marks: t }: Words): Sentence {
  const { name, rows, isStopped } = marking;
  const all = submissionsOf(marking).length;
  const say = (headline: string, detail: string): Sentence => ({
    text: `${t.about(name.replace(/\s/g, " "), headline)}\n${detail}`,
    verbatim: true,
    fleeting: !isDone(marking) && !isStopped,
  });
  if (marking.class instanceof Error) return say(t.unopened, t.needsWorker);
  if (!marking.class) return say(isStopped ? t.stopped : t.opening, t.private);
  if (all === 0) return say(t.empty, t.private);
  if (!isDone(marking)) return say(t.progress(rows.length, all), t.private);
  const programs = tallyOf(rows.map((row) => row.program));
  const alone = tallyOf(rows.filter((row) => row.program === "error").map((row) => row.function));
  return say(t.tally(programs), alone.correct + alone.wrong > 0 ? t.alone(alone) : t.private);
}
