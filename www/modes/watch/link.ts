// Watch's keys in a link. `beat` and `call` together name a stop, and a `beat` means "Line by
// line" unless `lines` says otherwise.

import { core, type Format } from "../../core";
import { between, type LinkKeys, oneOf, type ReadKey } from "../../model/link";
import { change } from "../../model/state";
import { type Moment, momentAt, momentOf, momentsAt, stopIn } from "./moment";
import { initial, NOTATIONS, type Own, TABS, type Watch } from "./state";

/** The page opens on the problem, with the panel folded. */
export function readPanel(own: Own, read: ReadKey, opening: boolean): Own {
  const first = initial.panel;
  const formats = (): Format[] => core.formats().map(({ format }) => format);
  const panel = {
    tab: read("tab", oneOf([...TABS, "none"] as const)) ?? (opening ? "none" : first.tab),
    code: read("code", oneOf(NOTATIONS)) ?? first.code,
    format: read("format", (text) => oneOf(formats())(text)) ?? first.format,
  };
  return { ...own, panel };
}

export function writePanel({ panel }: Own): LinkKeys {
  const keys = ["tab", "code", "format"] as const;
  return Object.fromEntries(
    keys.map((key) => [key, panel[key] === initial.panel[key] ? null : panel[key]]),
  );
}

/** Whether a link names this moment by its call's level: it is a stop between two quadrants. */
function isByLevel({ name, call }: Moment): boolean {
  return name === stopIn(call.board.level);
}

export function writeLink(state: Watch): LinkKeys {
  const moment = momentOf(state);
  const { lineByLine } = state.own;
  if (isByLevel(moment))
    return { beat: lineByLine ? moment.kind : null, call: moment.call.board.level };
  const beat = moment.name;
  return { beat, lines: lineByLine === (beat !== null) ? null : Number(lineByLine) };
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
  const lineByLine = !!(read("lines", between(0, 1)) ?? beat);
  const { panel, speed, elsewhere } = state.own;
  return change(state, { own: { ...initial, panel, speed, elsewhere, lineByLine, stop } });
}
