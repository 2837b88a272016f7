// Write's keys in a link.

import { between, type LinkKeys, oneOf, type ReadKey } from "../../model/link";
import { change } from "../../model/state";
import { draftOf } from "./drafts";
import { pack, unpack } from "./packing";
import { open, turnTo } from "./rules";
import { initial, type Write } from "./state";
import { LANGUAGES, TASKS } from "./tasks";

/** The text stays out of the address bar, and is only in a link that is `shared`. */
export function writeLink({ own }: Write, shared: boolean): LinkKeys {
  const { task, code, board, request } = own;
  // Until the worker has answered, the step is known only if a link named it.
  const at =
    request && request !== "typing" && !own.shown ? (request.exactly ? request.at : null) : own.at;
  return {
    k: board.k,
    row: board.defect.row + 1,
    col: board.defect.col + 1,
    order: null,
    step: null,
    tab: null,
    task: task === initial.task ? null : task,
    code: code === initial.code ? null : code,
    at,
    source: shared ? pack(draftOf(own)) : null,
  };
}

export function readLink(state: Write, read: ReadKey): Write {
  const { own, doc } = state;
  const task = read("task", oneOf(TASKS)) ?? initial.task;
  const code = read("code", oneOf(LANGUAGES)) ?? initial.code;
  const [draft, at] = [read("source", unpack), read("at", between(0, 999_999))];
  const namesBoard = ["k", "row", "col"].some((key) => read(key, String) !== undefined);
  const placed = change(state, { own: { board: namesBoard ? doc.board : initial.board } });
  // The address does not say whether code was opened, so it stays open while the rest is the same.
  const staysOpened = own.showsOpened && own.task === task && own.code === code;
  const turned = draft
    ? open(placed, draft, task, code)
    : turnTo(placed, { task, code, showsOpened: staysOpened });
  const replaced = !draft && own.task === task && own.code === code ? own.replaced : null;
  const request = at === undefined ? turned.own.request : { leastK: null, at, exactly: true };
  return change(turned, { own: { request, replaced } });
}
