// Write's editor, for tests without a browser. The real one reports each change in the same way.

import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { isPastedWhole } from "../../www/modes/write/editing";
import { fileOf } from "../../www/modes/write/state";

export const sample = (name) => readFileSync(`crate/marking/tests/functions/${name}`, "utf8");

export const textOf = (page) => fileOf(page.state.own).source;

export const type = (page, source) =>
  page.send({ type: "edit", id: page.state.own.open, to: { source }, history: {} }).wait(1);

export function change(page, from, to) {
  expect(textOf(page)).toContain(from);
  return type(page, textOf(page).replace(from, to));
}

/** The caret is at the end of the text. */
export const paste = (page, source) =>
  isPastedWhole(fileOf(page.state.own), source)
    ? page.send({ type: "paste", source })
    : type(page, textOf(page) + source);
