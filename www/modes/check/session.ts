// What a reload keeps: the output that was given, and a class's code, which is then marked again.

import type { Class } from "../../core";
import { begin, opened } from "./class/marking";
import { initial, type Own, type Source } from "./state";

/** Browsers keep about five million characters for a tab, or half that. */
const LONGEST_KEPT = 2_000_000;

type Saved = Pick<Own, "strict" | "index"> & {
  texts: (Omit<Source, "defects"> & Partial<Source>)[];
  marking?: { name: string; class: Class };
};

export function save({ sources, strict, index, marking }: Own): Saved | null {
  const length = sources.reduce((total, { text }) => total + (text?.length ?? 0), 0);
  if (length > LONGEST_KEPT) return null;
  const own = marking && opened(marking);
  const fits = own && length + JSON.stringify(own).length <= LONGEST_KEPT;
  const texts = sources;
  return { strict, index, texts, marking: fits ? { name: marking.name, class: own } : undefined };
}

export function restore(saved: unknown): Own {
  const { texts, strict, index, marking } = saved as Saved;
  if (texts.some(({ text }) => text !== null && typeof text !== "string"))
    throw new Error("not a text");
  if (marking && !Array.isArray(marking.class.submissions)) throw new Error("not a class");
  return {
    ...initial,
    strict,
    index,
    sources: texts.map(({ name, text, defects = [] }) => ({ name, text, defects })),
    marking: marking ? { ...begin(marking.name, null), class: marking.class } : null,
  };
}
