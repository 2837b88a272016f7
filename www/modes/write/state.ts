// Write's part of the state.

import type { Board, Language, Shown, Study } from "../../core";
import type { PlaybackAction, Speed } from "../../model/playback";
import type { State } from "../../model/state";
import type { Props } from "../mode";
import type { Task } from "./tasks";

/** An empty `start` is found by the core. `slip` chose the bug that the text began with. */
export type Draft = { source: string; start: string; slip?: number };

/** Code that came from a link or another mode. It has a draft of its own, under `key`. */
export type Opened = Draft & { key: string; task: Task; code: Language };

/** What the worker is to do with the text. */
export type Request = {
  /** From this size up, it looks for a board that shows a fault or a blank. Null keeps the board. */
  leastK: number | null;
  /** The step to show, unless the run has such a thing to show. */
  at: number;
  /** Whether that step is wanted whatever the run has. */
  exactly?: boolean;
};

export type Own = {
  task: Task;
  code: Language;
  /** What has been typed, for each task in each language, and for each code that was opened. */
  drafts: Record<string, Draft>;
  opened: Opened | null;
  showsOpened: boolean;
  /** What the draft on screen was before it was replaced as a whole. */
  replaced: Draft | null;

  /** Write has a board of its own, so that going to a failure disturbs no other mode. */
  board: Board;
  /** Whether the user chose its size, so that a failure is not looked for on a smaller one. */
  isSizeChosen: boolean;
  /** "typing" waits for a pause. */
  request: Request | "typing" | null;
  study: Study | null;
  /** The last run that there was to show. It stays while the text cannot be read. */
  shown: Shown | null;
  /** The step of that run which is on screen. */
  at: number;
  playing: boolean;
  speed: Speed;
  /** The line whose hint has been asked for. */
  hinted: number | null;
  /** Whether the line of the planted bug has been asked for. */
  revealed: boolean;
};

export type Action =
  | PlaybackAction
  | { type: "edit"; to: Partial<Draft> }
  /** `slip` is a random number from 0 to 1. */
  | { type: "choose"; task: Task | "opened"; code: Language; slip: number }
  | { type: "replace"; source: string; slip?: number }
  | { type: "start-again" | "bring-back" | "help" | "too-long" };

export type Write = State<Own>;
export type WriteProps = Props<Own, Action>;

export const initial: Own = {
  task: "blanks",
  code: "cpp",
  drafts: {},
  opened: null,
  showsOpened: false,
  replaced: null,
  board: { k: 2, defect: { row: 3, col: 3 } },
  isSizeChosen: false,
  request: null,
  study: null,
  shown: null,
  at: 0,
  playing: false,
  speed: 1,
  hinted: null,
  revealed: false,
};
