// What the student has done on each board. A piece has one result, so no score can be impossible.

import { type Board, core, type Order, pieceCount, type Scene } from "../../core";
import { between, wholeNumber } from "../../model/link";

/** `tried` is a piece that is still to be found, after a miss or a hint. */
const RESULTS = ["right", "tried", "late"] as const;
export type Result = (typeof RESULTS)[number];

export type Run = {
  /** By the piece's number in depth order, so that both orders share them. */
  results: Record<string, Result>;
  /** How far they have got in each order. */
  steps: Partial<Record<Order, string>>;
};

export type Runs = Record<string, Run>;

export const NEW_RUN: Run = { results: {}, steps: {} };

export function keyOf({ k, defect }: Board): string {
  return `${k} ${defect.row} ${defect.col}`;
}

/** The board of a key, if it is one. */
export function boardOfKey(key: string): Board | undefined {
  const [first = "", ...square] = key.split(" ");
  const k = between(1, core.limits().k)(first);
  const [row, col] = square.map(between(0, 2 ** (k ?? 0) - 1));
  return k && row !== undefined && col !== undefined ? { k, defect: { row, col } } : undefined;
}

export function runOn(runs: Runs, board: Board): Run {
  return runs[keyOf(board)] ?? NEW_RUN;
}

export function hasResults({ results }: Run): boolean {
  return Object.keys(results).length > 0;
}

export function stepOf({ steps }: Run, order: Order): bigint {
  return BigInt(steps[order] ?? 0);
}

/** Notes what happened to a scene's next piece. Once a piece has been placed, its result stands. */
export function record(
  run: Run,
  { board, order, step }: Scene,
  event: "found" | "shown" | "tried",
): Run {
  const piece = String(core.numberAt(board, core.piece(board, step + 1n, order).elbow, "depth"));
  const before = run.results[piece];
  if (before === "right" || before === "late") return run;
  const result = event === "tried" ? "tried" : event === "found" && !before ? "right" : "late";
  return { ...run, results: { ...run.results, [piece]: result } };
}

/** Pieces found at the first try and without help, out of those placed. */
export function scoreOf({ results }: Run): { right: number; total: number } {
  const placed = Object.values(results).filter((result) => result !== "tried");
  return { right: placed.filter((result) => result === "right").length, total: placed.length };
}

/** Runs from storage, without any board, piece or step that cannot be. */
export function checkedRuns(saved: Runs): Runs {
  const runs = Object.entries(saved).flatMap(([key, run]) => {
    const board = boardOfKey(key);
    if (!board) return [];
    const exists = (number: unknown, least: bigint): boolean =>
      wholeNumber(String(number), least, pieceCount(board.k)) !== undefined;
    const results = Object.entries(run.results).filter(
      ([piece, result]) => exists(piece, 1n) && RESULTS.includes(result),
    );
    const steps = Object.entries(run.steps).filter(([, step]) => exists(step, 0n));
    return [[key, { results: Object.fromEntries(results), steps: Object.fromEntries(steps) }]];
  });
  return Object.fromEntries(runs);
}
