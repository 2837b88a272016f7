// Which text is in the editor, and how the texts are kept.

import { core, type Language } from "../../core";
import { type Draft, initial, type Opened, type Own } from "./state";
import { firstText, LANGUAGES, TASKS, type Task } from "./tasks";

export function keyOf(task: Task, code: Language): string {
  return `${task}-${code}`;
}

function currentKey({ task, code, opened, showsOpened }: Own): string {
  return showsOpened && opened ? opened.key : keyOf(task, code);
}

/** The text as it was before anything was typed. */
export function firstDraft(own: Own): Draft {
  const { task, code, opened, showsOpened } = own;
  if (showsOpened && opened) return { source: opened.source, start: opened.start };
  const slip = own.drafts[currentKey(own)]?.slip;
  return { source: firstText(task, code, slip), start: "", slip };
}

export function draftOf(own: Own): Draft {
  return own.drafts[currentKey(own)] ?? firstDraft(own);
}

export function isUntouched(own: Own): boolean {
  const [now, first] = [draftOf(own), firstDraft(own)];
  return now.source === first.source && now.start === first.start;
}

export function withDraft(own: Own, draft: Draft): Own {
  return { ...own, drafts: { ...own.drafts, [currentKey(own)]: draft } };
}

function isDraft(value: unknown): value is Draft {
  const { source, start } = (value ?? {}) as Draft;
  return typeof source === "string" && typeof start === "string";
}

function isOpened(value: unknown): value is Opened {
  const { key, task, code } = (value ?? {}) as Opened;
  return isDraft(value) && !!key && TASKS.includes(task) && LANGUAGES.includes(code);
}

/** What outlives the tab: each draft under its key, and the code that was last opened. */
export function lasting({ drafts, opened }: Own): Record<string, unknown> {
  return opened ? { ...drafts, opened } : drafts;
}

export function recall(own: Own, { opened, ...stored }: Record<string, unknown>): Own {
  const drafts = { ...own.drafts };
  for (const [key, draft] of Object.entries(stored)) if (isDraft(draft)) drafts[key] = draft;
  const next = { ...own, drafts, opened: own.opened ?? (isOpened(opened) ? opened : null) };
  // Another tab has changed the text that this one has run.
  const isStale = own.study !== null && draftOf(next).source !== draftOf(own).source;
  return isStale ? { ...next, request: { leastK: 1, at: 0 } } : next;
}

type Place = Pick<Own, "task" | "code" | "opened" | "showsOpened" | "replaced" | "board">;

/** What a reload keeps: where the tab was among those texts. */
export function save({ task, code, opened, showsOpened, replaced, board }: Own): Place {
  return { task, code, opened, showsOpened, replaced, board };
}

export function restore(saved: unknown): Own {
  const place = save({ ...initial, ...(saved as Place) });
  const { task, code, opened, replaced, board } = place;
  core.count(board);
  const isSound =
    TASKS.includes(task) && LANGUAGES.includes(code) && board.k <= core.limits().writeK;
  if (!isSound || (opened && !isOpened(opened)) || (replaced && !isDraft(replaced)))
    throw new Error("not a place in Write");
  return { ...initial, ...place };
}
