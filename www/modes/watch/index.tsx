import { core, pieceCount } from "../../core";
import { between, oneOf, type ReadKey } from "../../model/link";
import { change } from "../../model/state";
import { SizeChoice } from "../../widgets/choices";
import { Legend } from "../../widgets/Legend";
import type { Mode } from "../mode";
import { momentOf, shownLevel, stopLevel } from "./moment";
import { Levels, Playback } from "./Playback";
import { figure, layer } from "./picture";
import { seek, setBoard, tick, update } from "./rules";
import { sentence } from "./sentence";
import { type Action, BEATS, initial, type Own, TABS, type Watch } from "./state";
import { Tabs } from "./Tabs";

const KEYS: Record<string, Action> = {
  " ": { type: "toggle-play" },
  ArrowRight: { type: "next" },
  PageDown: { type: "next" },
  ArrowLeft: { type: "back" },
  PageUp: { type: "back" },
  ArrowDown: { type: "next-level" },
  ArrowUp: { type: "previous-level" },
  Home: { type: "start" },
  End: { type: "end" },
};

export const watch: Mode<Own, Action> = {
  initial,
  update,
  enter: (state) => seek(state, state.doc.step),
  setBoard,
  seek,
  readLink,
  writeLink: (state) => ({
    beat: state.own.beat,
    call: stopLevel(state),
    tab: state.own.tab === initial.tab ? null : state.own.tab,
  }),
  isPlaying: ({ own }) => own.playing,
  tick,

  key: (_, { key, ctrl }) => (ctrl ? undefined : KEYS[key]),
  click({ doc }, { square, shift }) {
    if (!shift) return [{ type: "board", board: { ...doc.board, defect: square } }];
    const step = core.numberAt(doc.board, square, doc.order);
    return step > 0n ? [{ type: "seek", step }] : [];
  },
  movesDefect: () => true,

  figure,
  layer,
  describe({ doc: { board, order, step } }, square, t) {
    const number = core.numberAt(board, square, order);
    if (number === 0n) return t.board.defectAt(t.at(square));
    if (number > step) return null;
    const { level, gap } = core.piece(board, number, order);
    return t.board.piece(number, level, core.letter(gap), t.quadrant[gap]);
  },
  progress(state, t) {
    const moment = momentOf(state);
    const running = moment.kind !== "start" && moment.kind !== "finished";
    return running ? t.board.atLevel(shownLevel(moment), state.doc.board.k) : "";
  },
  sentence,
  help: ({ help: t }) => [
    [[t.space], t.play],
    [["→", "←", "PgDn", "PgUp"], t.step],
    [["↓", "↑"], t.level],
    [["Home", "End"], t.ends],
    [[t.shiftClick], t.goToPiece],
  ],
  Setup: ({ state, ...rest }) => (
    <SizeChoice board={state.doc.board} most={core.limits().k} {...rest} />
  ),
  Panel(props) {
    const { doc, prefs, visit } = props.state;
    return (
      <>
        <div class="row spread">
          <Levels {...props} />
          <Legend k={doc.board.k} style={prefs} t={props.t} />
        </div>
        {!doc.embed && !visit.presenting && <Tabs {...props} />}
      </>
    );
  },
  Bar: Playback,
};

function readLink(state: Watch, read: ReadKey): Watch {
  const { board, step } = state.doc;
  const beat = read("beat", oneOf(step < pieceCount(board.k) ? BEATS : [])) ?? null;
  const level = read("call", between(1, step === 0n ? 0 : core.stack(state.doc, step).length));
  const tab = read("tab", oneOf([...TABS, "none"] as const)) ?? initial.tab;
  const stop = level ? { step, level } : null;
  return change(state, {
    own: { ...initial, speed: state.own.speed, beat, lineByLine: beat !== null, stop, tab },
  });
}
