// Turns what storage version 2 held into files. It had a text for each task, and one "opened" code.

import type { Board, Language } from "../../core";
import type { Entries } from "../mode";
import {
  add,
  addOnce,
  isEdited,
  linkId,
  newFile,
  type SourceFile,
  type Text,
  taskFile,
  taskFiles,
  withLineFeeds,
} from "./files";
import { LANGUAGES } from "./language";
import { unpack } from "./packing";
import { type Own, withFile } from "./state";
import { isText } from "./stored";
import { TASKS, type Task } from "./tasks";

/** The text under the key `opened`, as it came. What was typed into it stood under its `key`. */
type Opened = Text & { key: string; task: Task; code: Language };

/** Write's part of `tromino.work`. `replaced` is a text that "Start again" had put aside. */
export type Session1 = { task: Task; code: Language; board: Board; replaced?: unknown };

const OPENED_PREFIX = "opened-";

/** `entries` were under `write` in `tromino.code`. Only those with the keys in `fresh` are new. */
export function fromVersion2(own: Own, entries: Entries, fresh: string[]): Own {
  const opened = isText(entries.opened) ? (entries.opened as Opened) : null;
  return fresh.reduce((next, key) => {
    const entry = entries[key];
    if (!isText(entry)) return next;
    const text = { source: withLineFeeds(entry.source), start: entry.start };
    const task = taskFiles()[key];
    if (task) {
      const { slip } = entry as { slip?: number };
      return adopt(next, key, { ...taskFile(task.task, task.code, slip), ...text });
    }
    const isLatest = key === "opened" || key === opened?.key;
    const first = (isLatest ? opened : unpack(key.slice(OPENED_PREFIX.length))) ?? text;
    const file = newFile(first, { origin: "link", ...placeOf(isLatest ? opened : null) });
    return adopt(next, linkId(first), { ...file, ...text });
  }, own);
}

export function fromSession1(own: Own, session: Session1): Own {
  if (!isText(session.replaced)) return own;
  const file = newFile(session.replaced, { origin: "paste", ...placeOf(session) });
  return { ...own, files: addOnce(own.files, file)[0] };
}

function placeOf(
  place: Pick<SourceFile, "task" | "code"> | null,
): Pick<SourceFile, "task" | "code"> {
  const isKnown = place && TASKS.includes(place.task) && LANGUAGES.includes(place.code);
  return isKnown ? { task: place.task, code: place.code } : { task: "own", code: "cpp" };
}

/** A file that already has work in it keeps that, and the older text becomes another file. */
function adopt(own: Own, id: string, file: SourceFile): Own {
  const there = own.files[id];
  if (there && isEdited(there))
    return isEdited(file) ? { ...own, files: addOnce(own.files, file)[0] } : own;
  if (there || id in taskFiles()) return withFile(own, id, { ...file, number: there?.number ?? 1 });
  return { ...own, files: add(own.files, file, id)[0] };
}
