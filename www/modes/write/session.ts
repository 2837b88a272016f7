// What a reload keeps: the tab's place, its undo histories, and any file that could not be stored.

import { type Board, core } from "../../core";
import { fromSession1, type Session1 } from "./migration";
import { fileOf, initial, isGuest, type Own } from "./state";
import { isFile, unsaved } from "./stored";

/** In characters. The rest of a tab's storage is left to the other modes. */
const LONGEST_HISTORIES = 1_000_000;

type Saved = Pick<Own, "files" | "stored" | "histories" | "open" | "board" | "chosen">;

export function save(own: Own): Saved {
  const { open, board, chosen } = own;
  const saved: Saved = { files: {}, stored: {}, histories: {}, open, board, chosen };
  for (const { key, before } of unsaved(own)) {
    const file = own.files[key];
    if (file) saved.files[key] = file;
    saved.stored[key] = before;
  }
  if (isGuest(own, open)) saved.files[open] = fileOf(own);
  let room = LONGEST_HISTORIES;
  for (const id of new Set([open, ...Object.keys(own.histories)])) {
    const length = JSON.stringify(own.histories[id])?.length;
    if (!length || length > room) continue;
    room -= length;
    saved.histories[id] = own.histories[id];
  }
  return saved;
}

/** The open file may be among those that were stored, which are recalled next. */
export function restore(saved: unknown): Own {
  const session = saved as Saved | Session1;
  const board = checked(session.board);
  if ("task" in session) return fromSession1({ ...initial, board, chosen: board }, session);
  const { files, stored, histories, open, chosen } = session;
  if (!Object.values(files).every(isFile)) throw new Error("not a file");
  return {
    ...initial,
    files,
    stored: { ...stored },
    histories: { ...histories },
    open,
    board,
    chosen: checked(chosen),
  };
}

function checked(board: Board): Board {
  core.count(board);
  if (board.k > core.limits().writeK) throw new Error("not a board of Write's");
  return board;
}
