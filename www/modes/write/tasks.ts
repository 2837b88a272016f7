// The text that each task starts with. All four are made from the textbook's function.

import { type Language, QUADRANTS, type Quadrant } from "../../core";
import java from "./programs/Cover.java?raw";
import cpp from "./programs/cover.cpp?raw";
import python from "./programs/cover.py?raw";

export const TASKS = ["example", "blanks", "bug", "own"] as const;
export type Task = (typeof TASKS)[number];
export const BLANK = "___";

const EXAMPLES: Record<Language, string> = { cpp, java, python };

/** In a quadrant's block, how far each line is from the test that opens it. */
const [TEST, CALL_WITH_OLD_HOLE, WRITE, CALL] = [0, 1, 3, 4];

/** The example's lines, and where the block of each quadrant starts. */
function example(code: Language): { lines: string[]; blocks: number[] } {
  const lines = EXAMPLES[code].split("\n");
  return { lines, blocks: lines.flatMap((line, at) => (/if \(?dr/.test(line) ? at : [])) };
}

type Edit = [line: number, from: string | RegExp, to: string];

function edited(lines: string[], edits: Edit[]): string {
  const result = [...lines];
  for (const [at, from, to] of edits) result[at] = result[at]?.replace(from, to) ?? "";
  return result.join("\n");
}

/** The first block is given. The second lacks its square and its call, and the others their tests too. */
function withBlanks(code: Language): string {
  const { lines, blocks } = example(code);
  const edits = blocks.flatMap((block, index): Edit[] => {
    const inElse: Edit[] = [
      [block + WRITE, /\[.*]/, `[${BLANK}][${BLANK}]`],
      [block + CALL, /\(.*,/, `(${`${BLANK}, `.repeat(3)}${BLANK},`],
    ];
    const test: Edit = [block + TEST, /d[rc] [<>]=? t[rc] \+ s/g, BLANK];
    return index === 0 ? [] : index === 1 ? inElse : [test, ...inElse];
  });
  return edited(lines, edits);
}

/** Slips that students make. Each is tried on every line that it fits. */
const SLIPS: [from: string | RegExp, to: string][] = [
  [">=", ">"],
  [/ < /, " <= "],
  [/(\[t. \+ s) - 1/, "$1"],
  [/(\[t. \+ s)]/, "$1 - 1]"],
  [/, tr \+ s( - 1)?, tc \+ s( - 1)?, s/, ", dr, dc, s"],
  [/\(tr \+ s,/, "(s,"],
  [/(\(tr[^,]*), tc \+ s,/, "$1, s,"],
];

export function slipsIn(code: Language): string[] {
  const { lines, blocks } = example(code);
  const edits = SLIPS.flatMap(([from, to]) =>
    lines.flatMap((line, at): Edit[] =>
      at >= (blocks[0] ?? 0) && line.replace(from, to) !== line ? [[at, from, to]] : [],
    ),
  );
  return edits.map((edit) => edited(lines, [edit]));
}

/** The declarations, the signature, and an empty line to start on. */
function signatureOnly(code: Language): string {
  const { lines } = example(code);
  const signature = lines.findIndex((line) => line.includes("ChessBoard"));
  const indent = /^ */.exec(lines[signature + 1] ?? "")?.[0] ?? "";
  const closers = { cpp: ["}"], java: ["  }", "}"], python: [] }[code];
  return [...lines.slice(0, signature + 1), indent, ...closers, ""].join("\n");
}

/** `slip` is from 0 to 1, and chooses the bug. */
export function firstText(task: Task, code: Language, slip = 0.5): string {
  if (task === "blanks") return withBlanks(code);
  if (task === "own") return signatureOnly(code);
  const slips = task === "bug" ? slipsIn(code) : [];
  return slips[Math.floor(slip * slips.length)] ?? EXAMPLES[code];
}

/** A line of one of the textbook's blocks. `source` is the text with that line put right. */
export type Solution = {
  line: number;
  kind: keyof typeof ASKED;
  quadrant: Quadrant;
  source: string;
};

const ASKED = { test: TEST, write: WRITE, call: CALL };

/** A block is known by its first call, so it may have been moved. */
export function solutionOf(source: string, code: Language, line: number): Solution | null {
  const { lines, blocks } = example(code);
  const own = source.split("\n");
  const firstWord = (text = ""): string | undefined => /\w+/.exec(text)?.[0];
  for (const [index, block] of blocks.entries()) {
    for (const kind of ["test", "write", "call"] as const) {
      const [due = "", quadrant = "tl"] = [lines[block + ASKED[kind]], QUADRANTS[index]];
      const firstCall = own[line - 1 - ASKED[kind] + CALL_WITH_OLD_HOLE]?.trim();
      const isInBlock = firstCall === lines[block + CALL_WITH_OLD_HOLE]?.trim();
      const solved =
        isInBlock &&
        firstWord(own[line - 1]) === firstWord(due) &&
        edited(own, [[line - 1, /\S.*/, due.trim()]]);
      if (solved && solved !== source) return { line, kind, quadrant, source: solved };
    }
  }
  return null;
}
