// Opening, adding and changing files. A text changes only by an edit, which the editor can undo.

import { change } from "../../model/state";
import {
  add,
  addOnce,
  isEdited,
  isExercise,
  isTask,
  newFile,
  type SourceFile,
  taskFile,
  taskId,
  without,
} from "./files";
import { isForeign, languageOf, standsAlone } from "./language";
import {
  FIRST_TASK,
  type FileAction,
  fileOf,
  findFile,
  isGuest,
  type Own,
  type Write,
  withFile,
} from "./state";
import { studyAnew } from "./study";

export function updateFiles(state: Write, action: FileAction): Write {
  if (action.type === "edit") return edit(state, action);
  return { ...state, own: apply(state.own, action) };
}

function apply(own: Own, action: Exclude<FileAction, { type: "edit" }>): Own {
  const file = fileOf(own);
  switch (action.type) {
    case "choose":
      return choose(own, action.id, action.slip);
    case "another": {
      const { first } = taskFile("bug", file.code, action.slip);
      return rewrite(own, { first, source: first.source });
    }
    case "start-again":
      return rewrite(own, { source: file.first.source });
    case "start-afresh":
      return startAfresh(own);
    case "paste":
      return paste(own, action.source);
    case "add":
      return addAll(own, action.files);
    case "decode":
      return decode(own, action.encoding);
    case "keep-encoding":
      return withFile(own, own.open, { ...file, bytes: undefined });
    case "remove":
      return isTask(own.open) ? own : remove(own, own.open);
    case "put-back":
      return putBack(own);
    case "dismiss":
      return { ...own, banner: null };
  }
}

export function open(own: Own, id: string): Own {
  const files =
    id !== own.open && isGuest(own, own.open) ? without(own.files, own.open) : own.files;
  return studyAnew({ ...own, files, open: id, banner: null });
}

/** An exercise that was worked on before this visit may hold the answers of another class. */
export function offerFreshStart(own: Own): Own {
  const file = fileOf(own);
  const isEarlier = isExercise(file) && isEdited(file) && !own.histories[own.open];
  return isEarlier ? { ...own, banner: { kind: "earlier-work" } } : own;
}

/** The editor also reports a change that it was told to make, for the sake of its history. */
function edit(state: Write, { id, to, history }: FileAction & { type: "edit" }): Write {
  const file = findFile(state.own, id);
  if (!file) return state;
  const noted = history
    ? change(state, { own: { histories: { ...state.own.histories, [id]: history } } })
    : state;
  const { source = file.source, start = file.start } = to;
  if (source === file.source && start === file.start) return noted;
  const { files } = withFile(state.own, id, { ...file, source, start });
  const banner = state.own.banner?.kind === "earlier-work" ? null : state.own.banner;
  const gone = isAnotherText(file.source, source) ? { study: null, shown: null, at: 0 } : {};
  const own = { ...gone, files, banner, request: "typing", playing: false } as const;
  return change(noted, { own, motion: { phase: 0 } });
}

/** Whether most of the lines are gone, as when one program is pasted over another. */
function isAnotherText(before: string, after: string): boolean {
  const [lines, kept] = [before.split("\n"), new Set(after.split("\n"))];
  return 2 * lines.filter((line) => kept.has(line)).length < lines.length - 1;
}

/** Changes the open file so much that its last run says nothing about it. */
function rewrite(own: Own, to: Partial<SourceFile>): Own {
  return open(withFile(own, own.open, { ...fileOf(own), ...to }), own.open);
}

function choose(own: Own, id: string, slip: number): Own {
  const file = findFile(own, id);
  if (!file) return own;
  const needsBug = file.task === "bug" && !own.files[id];
  return open(needsBug ? withFile(own, id, taskFile("bug", file.code, slip)) : own, id);
}

/** The work so far becomes a file of its own. */
function startAfresh(own: Own): Own {
  const file = fileOf(own);
  if (!isEdited(file)) return { ...own, banner: null };
  const [files, id] = add(own.files, file);
  const banner = { kind: "set-aside", id, file: files[id] ?? file } as const;
  return { ...rewrite({ ...own, files }, file.first), banner };
}

/**
 * Whether pasted text would make no sense at the caret: it is in another language, or it is a whole
 * solution that would land inside an exercise which has not been begun.
 */
export function isPastedWhole(file: SourceFile, source: string): boolean {
  const isUnbegun = isExercise(file) && !isEdited(file);
  return (
    isForeign(source, languageOf(file.source, file.code)) || (isUnbegun && standsAlone(source))
  );
}

/** A whole text takes the place of the bare signature, and anywhere else it becomes a new file. */
function paste(own: Own, source: string): Own {
  const file = fileOf(own);
  const pasted = newFile({ source, start: "" }, { origin: "paste", code: file.code });
  return own.open === taskId("own", pasted.code) && !isEdited(file)
    ? rewrite(own, { source: pasted.source })
    : addAll(own, [pasted]);
}

/** The first of them opens. */
export function addAll(own: Own, added: SourceFile[]): Own {
  let { files } = own;
  const [first] = added.map((file) => {
    const [more, id] = addOnce(files, file);
    files = more;
    return id;
  });
  if (!first) return own;
  const banner = added.length > 1 ? ({ kind: "added", count: added.length } as const) : null;
  return { ...open({ ...own, files }, first), banner };
}

/** Reads the file's bytes again. If it has been typed in since, the new reading is a new file. */
function decode(own: Own, encoding: string): Own {
  const file = fileOf(own);
  if (file.bytes === undefined) return own;
  const bytes = Uint8Array.from(file.bytes, (character) => character.charCodeAt(0));
  const source = new TextDecoder(encoding).decode(bytes);
  const { origin, code, name } = file;
  const read = newFile({ source, start: "" }, { origin, code, name, bytes: file.bytes });
  return isEdited(file) ? addAll(own, [read]) : rewrite(own, { ...read, number: file.number });
}

/** If it was the open file, it can be put back. */
export function remove(own: Own, id: string): Own {
  const [file, rest] = [own.files[id], { ...own, files: without(own.files, id) }];
  if (!file || id !== own.open) return rest;
  const next = open(rest, isTask(id) ? id : taskId(FIRST_TASK, file.code));
  return { ...next, banner: { kind: "removed", id, file } };
}

function putBack(own: Own): Own {
  if (own.banner?.kind !== "removed") return own;
  const [files, id] = add(own.files, own.banner.file, own.banner.id);
  return open({ ...own, files }, id);
}
