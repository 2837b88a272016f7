// The text that each task starts with. All four are made from the textbook's function.

import type { Language } from "../../core";
import { type Role, rolesOf, TEXTBOOK, withLine } from "./textbook";

export const TASKS = ["example", "blanks", "bug", "own"] as const;
export type Task = (typeof TASKS)[number];
export const BLANK = "___";

/** `slip` is from 0 to 1, and chooses the bug. */
export function firstText(task: Task, code: Language, slip = 0.5): string {
  if (task === "blanks") return withBlanks(code);
  if (task === "own") return signatureOnly(code);
  const slips = task === "bug" ? slipsIn(code) : [];
  return slips[Math.floor(slip * slips.length)] ?? TEXTBOOK[code];
}

const BLANKED: Record<Role["kind"], (line: string) => string> = {
  test: (line) => line.replace(/d[rc] [<>]=? t[rc] \+ s/g, BLANK),
  write: (line) => line.replace(/\[.*]/, `[${BLANK}][${BLANK}]`),
  call: (line) => line.replace(/\(.*,/, `(${BLANK}, ${BLANK}, ${BLANK}, ${BLANK},`),
};

/** The first block is given, and so is the test of the second. */
function withBlanks(code: Language): string {
  const roles = rolesOf(TEXTBOOK[code], code);
  const isGiven = ({ quadrant, kind }: Role): boolean =>
    quadrant === "tl" || (quadrant === "tr" && kind === "test");
  const blanked = (line: string, at: number): string => {
    const role = roles[at];
    return role && !isGiven(role) ? BLANKED[role.kind](line) : line;
  };
  return TEXTBOOK[code].split("\n").map(blanked).join("\n");
}

/** Slips that students make. Each is tried on every line of the blocks that it fits. */
const SLIPS: [from: string | RegExp, to: string][] = [
  // A test leaves out the first row or column of a half, or takes in one too many.
  [">=", ">"],
  [" < ", " <= "],
  // A write is one square off.
  [/(\[t. \+ s) - 1/, "$1"],
  [/(\[t. \+ s)]/, "$1 - 1]"],
  // A call hands on its caller's hole.
  [/, tr \+ s( - 1)?, tc \+ s( - 1)?, s/, ", dr, dc, s"],
  // A call forgets where its caller's board begins.
  [/\(tr \+ s,/, "(s,"],
  [/(\(tr[^,]*), tc \+ s,/, "$1, s,"],
];

export function slipsIn(code: Language): string[] {
  const source = TEXTBOOK[code];
  const firstBlock = rolesOf(source, code).findIndex(Boolean);
  return SLIPS.flatMap(([from, to]) =>
    source.split("\n").flatMap((line, at) => {
      const slipped = line.replace(from, to);
      return at >= firstBlock && slipped !== line ? withLine(source, at, slipped) : [];
    }),
  );
}

/** The declarations, the signature, and an empty line to start on. */
function signatureOnly(code: Language): string {
  const lines = TEXTBOOK[code].split("\n");
  const signature = lines.findIndex((line) => line.includes("ChessBoard"));
  const indent = /^ */.exec(lines[signature + 1] ?? "")?.[0] ?? "";
  const closers = { cpp: ["}"], java: ["  }", "}"], python: [] }[code];
  return [...lines.slice(0, signature + 1), indent, ...closers, ""].join("\n");
}
