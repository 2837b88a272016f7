import "./write.css";
import { core } from "../../core";
import type { Send } from "../../model/actions";
import { playbackHelp, playbackKey } from "../../model/playback";
import { SizeChoice } from "../../widgets/choices";
import { readText } from "../../widgets/readText";
import type { Mode } from "../mode";
import { Bar } from "./Bar";
import { lasting, recall, restore, save } from "./drafts";
import { readLink, writeLink } from "./link";
import { Panel } from "./Panel";
import { figure, layer } from "./picture";
import { answer, enter, film, job, pause, setBoard, tick, update } from "./rules";
import { sheet } from "./Sheet";
import { sentence } from "./sentence";
import { type Action, initial, type Own } from "./state";

/** More than the core reads, so that it can say that a file is too long. */
const LONGEST_FILE = 1 << 20;

function largestK(): number {
  return core.limits().writeK;
}

export const write: Mode<Own, Action> = {
  initial,
  update,
  enter,
  board: {
    of: ({ own }) => own.board,
    set: (state, board) => (board.k > largestK() ? state : setBoard(state, board)),
    largestK,
  },
  link: { read: readLink, write: writeLink },
  kept: { save, restore, lasting: { save: lasting, recall } },
  clock: { tick, isPlaying: ({ own }) => own.playing, pause, film },
  worker: { job, answer },
  input: {
    click: ({ own }, { square, second, touch }) =>
      second && !touch ? [] : [{ type: "board", board: { ...own.board, defect: square } }],
    key: (_, press) => playbackKey(press),
    help: (t) => [...playbackHelp(t), [["Tab"], t.write.tab], [["Esc"], t.write.leave]],
    dragsDefect: true,
    drop,
  },
  screen: {
    figure,
    layer,
    base: ({ own }) => (own.shown?.base === 1 ? 1 : 0),
    sentence,
    sheet,
    Setup: ({ state, ...rest }) => (
      <SizeChoice board={state.own.board} most={largestK()} {...rest} />
    ),
    Panel,
    Bar,
  },
};

async function drop([file]: File[], send: Send<Action>): Promise<void> {
  const source = file && (await readText(file.slice(0, LONGEST_FILE)));
  if (typeof source === "string") send({ type: "mode", name: "write", source });
  else send({ type: "visit", to: { notice: (t) => t.notice.unreadableFile(file?.name ?? "") } });
}
