// The npm package's exports. published.d.ts describes them to its users.

import { type Board, core, type Order } from "../core";
import { loadCore } from "../core/load";
import type * as published from "./published";

let loading: Promise<void> | undefined;
let loaded = false;

export function init(): Promise<void> {
  loading ??= loadCore().then(() => {
    loaded = true;
  });
  return loading;
}

export class Tiling implements published.Tiling {
  readonly count: bigint;
  readonly #board: Board;

  constructor(k: number, row: number, col: number) {
    if (!loaded) throw new Error("Call `await init()` before making a Tiling.");
    this.#board = { k, defect: { row, col } };
    this.count = core.count(this.#board);
  }

  piece(number: bigint | number, order: Order = "depth"): published.Piece {
    const { elbow, gap, level } = core.piece(this.#board, number, order);
    return { ...elbow, gap, level };
  }

  numberAt(row: number, col: number): bigint {
    return core.numberAt(this.#board, { row, col }, "depth");
  }
}
