// What the student has done on each board. A piece has one result, so no score can be impossible.

import { type Board, core, ORDERS, type Order, type Scene } from "../../core";

/** `tried` is a piece that is still to be found, after a miss or a hint. */
export type Result = "right" | "tried" | "late";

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

export function runOn(runs: Runs, board: Board): Run {
  return runs[keyOf(board)] ?? NEW_RUN;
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

/** Runs from storage. It throws if they have not the shape they were stored with. */
export function checkedRuns(saved: unknown): Runs {
  for (const run of Object.values(saved as Runs)) {
    scoreOf(run);
    for (const order of ORDERS) stepOf(run, order);
  }
  return saved as Runs;
}
