import "../../locales/write";
import "./write.css";
import { core } from "../../core";
import { playbackHelp, playbackKey } from "../../model/playback";
import { SizeChoice } from "../../widgets/choices";
import { isInTextField } from "../../widgets/focus";
import type { Mode } from "../mode";
import { Bar } from "./Bar";
import { openFiles } from "./disk";
import { standsAlone } from "./language";
import { readLink, writeLink } from "./link";
import { fromVersion2 } from "./migration";
import { Panel } from "./Panel";
import { figure, layer } from "./picture";
import { record } from "./Record";
import { enter, film, pause, tick, update } from "./rules";
import { sheet } from "./Sheet";
import { sentence } from "./sentence";
import { restore, save } from "./session";
import { type Action, initial, type Own } from "./state";
import { recall, unsaved } from "./stored";
import { answer, job, setBoard } from "./study";

function largestK(): number {
  return core.limits().writeK;
}

export const write: Mode<Own, Action> = {
  initial,
  update,
  enter,
  prepare: [
    () => import("./editor/view"),
    () => import("../../core/runner").then(({ compiled }) => compiled("judge")),
  ],
  board: {
    of: ({ own }) => own.board,
    set: (state, board) => (board.k > largestK() ? state : setBoard(state, board)),
    largestK,
  },
  link: { read: readLink, write: writeLink },
  kept: { save, restore, lasting: { unsaved, recall, fromVersion2 } },
  clock: { tick, isPlaying: ({ own }) => own.playing, pause, film },
  worker: { job, answer },
  input: {
    click: ({ own }, { square, second, touch }) =>
      second && !touch ? [] : [{ type: "board", board: { ...own.board, defect: square } }],
    key: (_, press) => playbackKey(press),
    help: (t) => [
      ...playbackHelp(t),
      [["Tab"], t.write.keys.tab],
      [["Shift + Tab"], t.write.keys.outdent],
      [["Ctrl + /"], t.write.keys.comment],
      [["Ctrl + Z", "Ctrl + Y"], t.help.undo],
      [["Ctrl + F"], t.write.keys.find],
      [["Ctrl + S"], t.write.saveToDisk],
      [["Esc"], t.write.keys.leave],
    ],
    dragsDefect: true,
    drop: openFiles,
    paste(event, send) {
      const source = event.clipboardData?.getData("text") ?? "";
      if (!isInTextField(event) && standsAlone(source)) send({ type: "paste", source });
    },
  },
  screen: {
    figure,
    layer,
    base: ({ own }) => (own.shown?.base === 1 ? 1 : 0),
    sentence,
    sheet,
    record,
    Setup: ({ state, ...rest }) => (
      <SizeChoice board={state.own.board} most={largestK()} {...rest} />
    ),
    Panel,
    Bar,
  },
};
