// Every text is a file in one list: the tasks, and whatever was pasted, dropped or opened from a link.

import type { Format, Language, Project } from "../../core";
import { fingerprint } from "../../model/fingerprint";
import type { Words } from "../../model/words";
import { EXTENSIONS, LANGUAGES, languageOf } from "./language";
import { firstText, TASKS, type Task } from "./tasks";

export const ORIGINS = ["task", "link", "paste", "disk", "class"] as const;

/** What a student types. An empty `start` is found by the core. */
export type Text = { source: string; start: string };

export type SourceFile = Text & {
  /** The text before anything was typed. */
  first: Text;
  task: Task;
  code: Language;
  origin: (typeof ORIGINS)[number];
  /** Without one, a file is called after its origin. */
  name: string | null;
  /** From 1. It tells apart files that would have the same name. */
  number: number;
  /** The bytes of a file that was not UTF-8, a character each, until its encoding is settled. */
  bytes?: string;
  /** What was typed in place of the input for the board on screen. */
  input?: string;
  /** The judge whose input the program gets. */
  format?: Format;
  /** The program that it is one file of, as a student handed that in. */
  project?: Project;
};

/** By id. A task's file is here only once it has been changed. */
export type Files = Record<string, SourceFile>;

/** Stands in links and in the keys of storage. */
export const FILE_ID = /^[a-z]+-[a-z\d]{1,20}$/;

export function taskId(task: Task, code: Language): string {
  return `${task}-${code}`;
}

/** The same code from any link is the same file, so opening it again brings back the work on it. */
export function linkId({ source, start }: Text): string {
  return `link-${fingerprint(JSON.stringify([source, start]))}`;
}

/** The editor ends every line with a line feed. */
export function withLineFeeds(source: string): string {
  return source.replace(/\r\n?/g, "\n");
}

export function newFile(
  text: Text,
  facts: Pick<SourceFile, "origin" | "code"> & Partial<SourceFile>,
): SourceFile {
  const first = { source: withLineFeeds(text.source), start: text.start };
  const code = languageOf(first.source, facts.code);
  return { ...first, first, task: "own", name: null, number: 1, ...facts, code };
}

/** `slip` is from 0 to 1, and chooses the bug. */
export function taskFile(task: Task, code: Language, slip?: number): SourceFile {
  return newFile(
    { source: firstText(task, code, slip), start: "" },
    { origin: "task", task, code },
  );
}

let tasks: Files | undefined;

/** The tasks as they begin. They are made when Write first needs them. */
export function taskFiles(): Files {
  tasks ??= Object.fromEntries(
    LANGUAGES.flatMap((code) => TASKS.map((task) => [taskId(task, code), taskFile(task, code)])),
  );
  return tasks;
}

export function isTask(id: string): boolean {
  return id in taskFiles();
}

export function sameText(a: Text, b: Text): boolean {
  return a.source === b.source && a.start === b.start;
}

export function isEdited(file: SourceFile): boolean {
  return !sameText(file, file.first);
}

/** Whether a file was given to its owner to work on, as a task is, and is not their own from the start. */
export function isExercise({ origin }: SourceFile): boolean {
  return origin === "task" || origin === "link";
}

/** Whether it holds anything of its owner's. */
export function holdsWork(file: SourceFile): boolean {
  return isEdited(file) || !isExercise(file);
}

function isNamesake(a: SourceFile, b: SourceFile): boolean {
  if (a.name !== null || b.name !== null) return a.name === b.name;
  return a.origin === b.origin && a.code === b.code && (a.origin !== "task" || a.task === b.task);
}

/** Adds a file under an id and a number that no other has. Says what the id is. */
export function add(files: Files, file: SourceFile, wanted?: string): [Files, string] {
  let id = wanted ?? `file-${fingerprint(JSON.stringify(file))}`;
  while (id in files) id = `file-${fingerprint(id)}`;
  const namesakes = Object.values({ ...taskFiles(), ...files }).filter((it) =>
    isNamesake(it, file),
  );
  const number = Math.max(0, ...namesakes.map((it) => it.number)) + 1;
  return [{ ...files, [id]: { ...file, number } }, id];
}

/** Like `add`, unless a file of that name already has this very text. */
export function addOnce(files: Files, file: SourceFile): [Files, string] {
  const twin = Object.entries(files).find(([, it]) => isNamesake(it, file) && sameText(it, file));
  return twin ? [files, twin[0]] : add(files, file);
}

export function without<T>(entries: Record<string, T>, id: string): Record<string, T> {
  const { [id]: _, ...rest } = entries;
  return rest;
}

/** What the list calls a file. */
export function labelOf({ name, origin, task, code, number }: SourceFile, t: Words): string {
  const kind = origin === "task" ? t.write.tasks[task] : t.write.origins[origin];
  const label = name ?? `${kind} · ${t.code.notations[code]}`;
  return number > 1 ? `${label} (${number})` : label;
}

/** What a file is called on disk. Java wants the name of its class. */
export function diskName({ name, source, code }: SourceFile): string {
  const language = languageOf(source, code);
  const javaClass = /\bpublic class (\w+)/.exec(source) ?? /\bclass (\w+)/.exec(source);
  return name ?? `${(language === "java" && javaClass?.[1]) || "tromino"}.${EXTENSIONS[language]}`;
}
