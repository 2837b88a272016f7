// Write's keys in a link.

import { between, type LinkKeys, oneOf, type ReadKey } from "../../model/link";
import { sameBoard } from "../../model/maths";
import { change } from "../../model/state";
import { offerFreshStart, open } from "./editing";
import { add, FILE_ID, isTask, linkId, newFile, taskId } from "./files";
import { LANGUAGES } from "./language";
import { pack, unpack } from "./packing";
import {
  FIRST_LANGUAGE,
  FIRST_TASK,
  fileOf,
  findFile,
  initial,
  type Own,
  type Write,
  withFile,
} from "./state";
import { TASKS } from "./tasks";

const LONGEST_NAME = 255;

/** The address bar names the file, and only a link that is `shared` holds its text. */
export function writeLink({ own }: Write, shared: boolean): LinkKeys {
  const { board } = own;
  const file = fileOf(own);
  const hasId = !shared && !isTask(own.open);
  return {
    k: board.k,
    row: board.defect.row + 1,
    col: board.defect.col + 1,
    order: null,
    step: null,
    tab: null,
    task: hasId || file.task === FIRST_TASK ? null : file.task,
    code: file.code === FIRST_LANGUAGE ? null : file.code,
    file: hasId ? own.open : null,
    at: stepToName(own),
    // A board of another size is still on screen until the worker has answered.
    ...(own.shown && own.shown.k !== board.k && { view: null }),
    name:
      shared && file.name !== null ? String(new URLSearchParams({ "": file.name })).slice(1) : null,
    source: shared ? pack(file) : null,
  };
}

/** The run on screen may be that of an earlier text, which the link does not lead to. */
function stepToName({ study, at, request }: Own): number | null {
  if (study?.shown) return at;
  // Until the worker has answered, the step is known only if a link named it.
  return request && request !== "typing" && request.exactly ? request.at : null;
}

export function readLink(state: Write, read: ReadKey): Write {
  const { own, doc } = state;
  const namesBoard = ["k", "row", "col"].some((key) => read(key, String) !== undefined);
  const board = namesBoard ? doc.board : initial.board;
  const chosen = sameBoard(board, own.board) ? own.chosen : board;
  const [withNamed, id] = namedFile(own, read);
  const opened = { ...offerFreshStart(open({ ...withNamed, chosen }, id)), board };
  const at = read("at", between(0, 999_999));
  const request = at === undefined ? opened.request : { leastK: null, at, exactly: true };
  const next = { ...state, own: { ...opened, request } };
  const isMissing = ![undefined, id].includes(read("file", fileId));
  return isMissing ? change(next, { visit: { notice: (t) => t.notice.missingFile } }) : next;
}

function fileId(text: string): string | undefined {
  return FILE_ID.test(text) ? text : undefined;
}

/** The id of the file that a link names. Code that the link holds is added to the files. */
function namedFile(own: Own, read: ReadKey): [Own, string] {
  const task = read("task", oneOf(TASKS)) ?? FIRST_TASK;
  const code = read("code", oneOf(LANGUAGES)) ?? FIRST_LANGUAGE;
  const [id, text] = [read("file", fileId), read("source", unpack)];
  if (id && findFile(own, id)) return [own, id];
  if (!text) {
    // An exercise that cannot be opened must not show the textbook's code, which is its answer.
    const isLost = ["file", "source"].some((key) => read(key, String) !== undefined);
    return [own, taskId(isLost ? FIRST_TASK : task, code)];
  }
  const name = read("name", (name) => name.slice(0, LONGEST_NAME) || undefined) ?? null;
  const known = own.files[linkId(text)];
  if (known)
    return [
      known.task === task ? own : withFile(own, linkId(text), { ...known, task }),
      linkId(text),
    ];
  const file = newFile(text, { origin: "link", task, code, name });
  const [files, added] = add(own.files, file, linkId(text));
  return [{ ...own, files }, added];
}
