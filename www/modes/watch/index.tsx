import "../../locales/watch";
import "./watch.css";
import { core, pieceCount } from "../../core";
import { clamp } from "../../model/maths";
import { playbackHelp, playbackKey } from "../../model/playback";
import { SizeChoice } from "../../widgets/choices";
import type { Mode } from "../mode";
import { Bar } from "./Bar";
import { readLink, readPanel, writeLink, writePanel } from "./link";
import { figure, layer } from "./picture";
import { enter, film, pause, seek, setBoard, tick, update } from "./rules";
import { sentence } from "./sentence";
import { stack } from "./stack";
import { type Action, initial, type Own } from "./state";
import { Tabs } from "./Tabs";

const LEVEL_KEYS: Record<string, Action> = {
  ArrowDown: { type: "next-level" },
  ArrowUp: { type: "previous-level" },
};

export const watch: Mode<Own, Action> = {
  initial,
  update,
  enter,
  board: { of: ({ doc }) => doc.board, set: setBoard },
  link: { read: readLink, write: writeLink, settings: { read: readPanel, write: writePanel } },
  kept: {
    save: ({ elsewhere: it }) => it && { ...it, stop: { ...it.stop, step: String(it.stop.step) } },
    restore: (saved) => {
      const { k, order, stop } = saved as NonNullable<Own["elsewhere"]>;
      const step = clamp(BigInt(stop.step), 0n, pieceCount(k));
      return { ...initial, elsewhere: { k, order, stop: { step, name: stop.name } } };
    },
  },
  clock: { tick, isPlaying: ({ own }) => own.playing, pause, film, seek },
  input: {
    click({ doc }, { square, shift, second, touch }) {
      // The first click may have closed a dialog that lay over the board.
      if (second && !touch) return [];
      if (!shift) return [{ type: "board", board: { ...doc.board, defect: square } }];
      const step = core.numberAt(doc.board, square, doc.order);
      return step > 0n ? [{ type: "seek", step }] : [];
    },
    key: (_, press) => playbackKey(press) ?? (press.ctrl ? undefined : LEVEL_KEYS[press.key]),
    help: (t) => [
      ...playbackHelp(t, [["↓", "↑"], t.help.level]),
      [[t.help.shiftClick], t.help.goToPiece],
    ],
    dragsDefect: true,
  },
  screen: {
    figure,
    layer,
    inset: stack,
    options: ["numbers", "letters", "level", "apart"],
    describe({ doc: { board, order, step } }, square, t) {
      const number = core.numberAt(board, square, order);
      if (number === 0n) return t.board.defectAt(t.at(square));
      if (number > step) return t.at(square);
      const { level, gap } = core.piece(board, number, order);
      return t.board.piece(number, level, core.letter(gap), t.quadrant[gap]);
    },
    // While a program is chosen, squares are counted as the program counts them.
    base: ({ own }) => (own.panel.code === "pseudo" ? undefined : 0),
    sentence,
    Setup: ({ state, ...rest }) => (
      <SizeChoice board={state.doc.board} most={core.limits().k} {...rest} />
    ),
    Panel: (props) => !props.state.doc.embed && <Tabs {...props} />,
    Bar,
  },
};
