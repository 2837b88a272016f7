// The algorithm as text, and which of its lines belong to a moment.

import type { Order } from "../../core";
import type { Locale } from "../../locales";
import type { Moment } from "./moment";
import cpp from "./programs/tromino.cpp?raw";
import python from "./programs/tromino.py?raw";

export const NOTATIONS = ["pseudo", "cpp", "python"] as const;
export type Notation = (typeof NOTATIONS)[number];

type Part = "enter" | "base" | "split" | "place" | "recurse" | "return" | "level";
export type Line = { text: string; part?: string };

export function listing(notation: Notation, order: Order, t: Locale["code"]): Line[] {
  if (order === "depth" && notation !== "pseudo") return marked(notation === "cpp" ? cpp : python);
  const lines = order === "depth" ? t.recursion : t.loop;
  return Object.entries(lines).map(([part, text]) => ({ text, part }));
}

/** A program names a line's part in a closing comment, such as `//: split`. */
function marked(program: string): Line[] {
  return program
    .trimEnd()
    .split("\n")
    .map((line) => {
      const [text = "", part] = line.split(/ +(?:\/\/|#): /);
      return { text, part };
    });
}

export function litPart({ kind, call }: Moment, order: Order): Part | null {
  switch (kind) {
    case "start":
    case "finished":
      return null;
    case "return":
      return call.placed === call.count ? "return" : "recurse";
    case "level-end":
      return "level";
    case "rush":
      return order === "depth" ? "recurse" : "enter";
    default:
      return kind;
  }
}
