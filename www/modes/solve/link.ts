// Solve's keys in a link.

import { type Board, core, QUADRANTS, type Tromino } from "../../core";
import type { LinkKeys, ReadKey } from "../../model/link";
import { replace, type Solve } from "./rules";

export function writeLink({ own }: Solve): LinkKeys {
  return { placed: own.now.placed.map(writePiece).join("-") || null };
}

export function readLink(state: Solve, read: ReadKey): Solve {
  const { board } = state.doc;
  return replace(state, { board, placed: read("placed", (text) => readPieces(text, board)) ?? [] });
}

/** `2.3a` has its elbow in row 2, column 3, and is turned as letter a. */
function writePiece({ elbow, gap }: Tromino): string {
  return `${elbow.row + 1}.${elbow.col + 1}${core.letter(gap)}`;
}

function readPieces(text: string, board: Board): Tromino[] | undefined {
  const placed: Tromino[] = [];
  for (const word of text === "" ? [] : text.split("-")) {
    const [, row, col, letter] = /^(\d\d?)\.(\d\d?)([a-d])$/.exec(word) ?? [];
    const gap = QUADRANTS.find((quadrant) => core.letter(quadrant) === letter);
    if (!gap) return undefined;
    placed.push({ elbow: { row: Number(row) - 1, col: Number(col) - 1 }, gap });
  }
  return core.isLegal({ board, placed }) ? placed : undefined;
}
