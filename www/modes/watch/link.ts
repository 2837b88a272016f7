// Watch's keys in a link: `beat` and `call` together name a stop.

import { between, type LinkKeys, oneOf, type ReadKey } from "../../model/link";
import { change } from "../../model/state";
import { type Moment, momentAt, momentOf, momentsAt, stopIn } from "./moment";
import { initial, type Watch } from "./state";

/** A stop between quadrants is named by its level, as its kind follows from that. */
function isByLevel({ name, call }: Moment): boolean {
  return name === stopIn(call.board.level);
}

export function writeLink(state: Watch): LinkKeys {
  const moment = momentOf(state);
  if (!isByLevel(moment)) return { beat: moment.name };
  return { beat: state.own.lineByLine ? moment.kind : null, call: moment.call.board.level };
}

export function readLink(state: Watch, read: ReadKey): Watch {
  const { doc } = state;
  const moments = momentsAt(doc, doc.step);
  const beatOf = (moment: Moment): string | null => (isByLevel(moment) ? moment.kind : moment.name);
  const beat = read("beat", oneOf(moments.flatMap((moment) => beatOf(moment) ?? [])));
  const placed = momentAt(doc, { step: doc.step, name: "place" });
  const depth =
    placed.kind === "start" ? 0 : placed.kind === "finished" ? doc.board.k : placed.stack.length;
  const level = read("call", between(1, depth));
  const candidates = moments.filter((moment) =>
    beat ? beatOf(moment) === beat : level && isByLevel(moment),
  );
  // A call further out than any stop is still waiting on the innermost one that has a quadrant left.
  const moment =
    candidates.find(({ call }) => call.board.level <= (level ?? depth)) ?? candidates.at(-1);
  const stop = moment ? { step: doc.step, name: moment.name } : null;
  return change(state, {
    own: { ...initial, speed: state.own.speed, lineByLine: beat !== undefined, stop },
  });
}
