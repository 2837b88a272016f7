// Keeps a tab's files in step with the browser's storage, which other tabs also write.

import { core } from "../../core";
import type { Entries, Unsaved } from "../mode";
import { remove } from "./editing";
import {
  add,
  FILE_ID,
  holdsWork,
  ORIGINS,
  type SourceFile,
  sameText,
  type Text,
  without,
} from "./files";
import { LANGUAGES } from "./language";
import { findFile, isGuest, type Own, withFile } from "./state";
import { lookForFault } from "./study";
import { TASKS } from "./tasks";

export function isText(value: unknown): value is Text {
  const { source, start } = (value ?? {}) as Text;
  return typeof source === "string" && typeof start === "string";
}

export function isFile(value: unknown): value is SourceFile {
  if (!isText(value)) return false;
  const {
    first,
    task,
    code,
    origin,
    name,
    number,
    bytes = "",
    input = "",
    format,
  } = value as SourceFile;
  const isKnown = TASKS.includes(task) && LANGUAGES.includes(code) && ORIGINS.includes(origin);
  const isNamed = (name === null || typeof name === "string") && Number.isInteger(number);
  const isRun =
    typeof input === "string" && (!format || core.formats().some((it) => it.format === format));
  return isText(first) && isKnown && isNamed && isRun && typeof bytes === "string";
}

/** Whether this tab has changed, added or removed a file since storage last agreed with it. */
export function isUnsaved(own: Own, id: string): boolean {
  const { files, stored } = own;
  if (isGuest(own, id)) return false;
  return files[id] ? files[id] !== stored[id] : isFile(stored[id]);
}

export function unsaved(own: Own): Unsaved[] {
  return Object.keys({ ...own.stored, ...own.files })
    .filter((id) => isUnsaved(own, id))
    .map((id) => {
      const file = own.files[id];
      const isWork = !!file && holdsWork(file);
      return { key: id, before: own.stored[id] ?? null, after: file ?? null, isWork };
    });
}

export function recall(own: Own, entries: Entries): Own {
  return Object.entries(entries)
    .filter(([id]) => FILE_ID.test(id))
    .reduce((merged, [id, entry]) => merge(merged, id, entry), own);
}

/**
 * Takes in what storage now holds for a file. If this tab has work in it that was never stored,
 * both texts are kept, and each tab goes on with its own.
 */
function merge(own: Own, id: string, theirs: unknown): Own {
  const mine = own.files[id];
  const noted = { ...own, stored: { ...own.stored, [id]: theirs } };
  if (theirs === mine) return noted;
  if (JSON.stringify(theirs) === JSON.stringify(own.stored[id] ?? null)) return own;
  const isAtRisk = !!mine && isUnsaved(own, id) && holdsWork(mine);
  if (!isFile(theirs)) return isAtRisk ? noted : remove(noted, id);
  if (isAtRisk && !sameText(mine, theirs)) return withFile(moveToCopy(noted, id, mine), id, theirs);
  const taken = withFile(noted, id, theirs);
  const isRunStale = id === own.open && !sameText(findFile(own, id) ?? theirs, theirs);
  return isRunStale ? lookForFault(taken, 0) : taken;
}

function moveToCopy(own: Own, id: string, file: SourceFile): Own {
  const [files, copy] = add(own.files, file);
  const histories = { ...without(own.histories, id), [copy]: own.histories[id] };
  const moved = { ...own, files, histories };
  return id === own.open ? { ...moved, open: copy, banner: { kind: "conflict" } } : moved;
}
