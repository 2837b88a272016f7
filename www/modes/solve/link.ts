// Solve's keys in a link.

import { core, QUADRANTS, type Size, type Square, type Tromino } from "../../core";
import { between, type LinkKeys, NO_SCENE, type ReadKey } from "../../model/link";
import { boardOf, type Ground, groundOf, sameBoard } from "../../model/maths";
import { open, type Solve } from "./rules";

export function writeLink({ own: { now }, doc }: Solve): LinkKeys {
  const placed =
    now.placed.map(({ elbow, gap }) => writeSquare(elbow) + core.letter(gap)).join("-") || null;
  const board = boardOf(now);
  if (board && sameBoard(board, doc.board)) return { placed };
  if (board)
    return { k: board.k, row: board.defect.row + 1, col: board.defect.col + 1, step: 0, placed };
  const holes = now.defects.map(writeSquare).join("-") || null;
  return { ...NO_SCENE, size: `${now.size.rows}x${now.size.cols}`, holes, placed };
}

export function readLink(state: Solve, read: ReadKey): Solve {
  const size = read("size", readSize);
  const ground = size
    ? { size, defects: read("holes", (text) => readHoles(text, size)) ?? [] }
    : groundOf(state.doc.board);
  return open(state, {
    ...ground,
    placed: read("placed", (text) => readPieces(text, ground)) ?? [],
    linked: true,
  });
}

function readSize(text: string): Size | undefined {
  const [rows, cols, ...more] = text.split("x").map(between(1, core.limits().solveSide));
  return rows && cols && more.length === 0 ? { rows, cols } : undefined;
}

/** `2.3` is row 2, column 3, counted from 1. */
function writeSquare({ row, col }: Square): string {
  return `${row + 1}.${col + 1}`;
}

function readSquare(text: string): Square | undefined {
  const [, row, col] = /^(\d\d?)\.(\d\d?)$/.exec(text) ?? [];
  return row ? { row: Number(row) - 1, col: Number(col) - 1 } : undefined;
}

/** Words joined by `-`, if every one of them can be read. */
function readList<T>(text: string, parse: (word: string) => T | undefined): T[] | undefined {
  const items = text === "" ? [] : text.split("-").map(parse);
  return items.every((item) => item !== undefined) ? items : undefined;
}

function readHoles(text: string, size: Size): Square[] | undefined {
  const defects = readList(text, readSquare);
  return defects && core.isLegal({ size, defects, placed: [] }) ? defects : undefined;
}

/** `2.3a` has its elbow on `2.3`, and is turned as letter a. */
function readPieces(text: string, ground: Ground): Tromino[] | undefined {
  const placed = readList(text, (word) => {
    const elbow = readSquare(word.slice(0, -1));
    const gap = QUADRANTS.find((quadrant) => word.endsWith(core.letter(quadrant)));
    return elbow && gap && { elbow, gap };
  });
  return placed && core.isLegal({ ...ground, placed }) ? placed : undefined;
}
