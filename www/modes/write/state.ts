// Write's part of the state.

import type { Board, Format, Shown, Study } from "../../core";
import type { PlaybackAction, Speed } from "../../model/playback";
import type { State } from "../../model/state";
import type { Props } from "../mode";
import { type Files, isEdited, type SourceFile, type Text, taskFiles, taskId } from "./files";

/** What the worker is to do with the text. */
export type Request = {
  /** From this size up, it looks for a board that shows a fault or a blank. Null keeps the board. */
  leastK: number | null;
  /** The step to show, unless the run has such a thing to show. */
  at: number;
  /** Whether that step is wanted whatever the run has. */
  exactly?: boolean;
};

/** What is said under the editor about the files, until it is dismissed or another file is opened. */
export type Banner =
  | { kind: "earlier-work" | "conflict" }
  | { kind: "set-aside" | "removed"; id: string; file: SourceFile }
  | { kind: "added"; count: number };

export type Own = {
  files: Files;
  /** What storage held for each file when this tab last looked. A saved file is the very same object. */
  stored: Record<string, unknown>;
  /** The editor's caret and undo history for each file that this tab has edited. It converts to JSON. */
  histories: Record<string, unknown>;
  /** The id of the file in the editor. */
  open: string;
  banner: Banner | null;

  /** Write has a board of its own, so that going to a failure disturbs no other mode. */
  board: Board;
  /** The board that the user chose. It gives way to one that fails, and returns when none does. */
  chosen: Board;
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

/** Each `slip` is a random number from 0 to 1, which chooses the bug to plant. */
export type FileAction =
  | { type: "edit"; id: string; to: Partial<Text>; history?: unknown }
  | { type: "choose"; id: string; slip: number }
  | { type: "another"; slip: number }
  | { type: "paste"; source: string }
  | { type: "add"; files: SourceFile[] }
  | { type: "decode"; encoding: string }
  | { type: "start-again" | "start-afresh" | "remove" | "put-back" | "keep-encoding" | "dismiss" };

export type Action =
  | PlaybackAction
  | FileAction
  | { type: "input"; text: string }
  | { type: "format"; format: Format | null }
  | { type: "run-to"; line: number }
  | { type: "help" };

export type Write = State<Own>;
export type WriteProps = Props<Own, Action>;

export const FIRST_TASK = "blanks";
export const FIRST_LANGUAGE = "cpp";
const FIRST_BOARD = { k: 2, defect: { row: 3, col: 3 } };

export const initial: Own = {
  files: {},
  stored: {},
  histories: {},
  open: taskId(FIRST_TASK, FIRST_LANGUAGE),
  banner: null,
  board: FIRST_BOARD,
  chosen: FIRST_BOARD,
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

export function withFile(own: Own, id: string, file: SourceFile): Own {
  return { ...own, files: { ...own.files, [id]: file } };
}

export function findFile({ files }: Own, id: string): SourceFile | undefined {
  return files[id] ?? taskFiles()[id];
}

/** Whether a file is a student's that is only being looked at. It is stored once it is typed in. */
export function isGuest({ files, stored }: Own, id: string): boolean {
  const file = files[id];
  return file?.origin === "class" && !isEdited(file) && !stored[id];
}

/** The file in the editor. */
export function fileOf(own: Own): SourceFile {
  const file = findFile(own, own.open);
  if (!file) throw new Error("BUG: the open file is in the list");
  return file;
}
