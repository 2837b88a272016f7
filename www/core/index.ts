// The Rust core, with types. crate/wasm documents each function.

import load, * as wasm from "../../crate/wasm/pkg/tromino_wasm.js";
import packed from "../../crate/wasm/pkg/tromino_wasm_bg.wasm?packed";
import type * as T from "./types";

/** Lives in wasm memory until it is freed. */
export interface Picture {
  paint(context: CanvasRenderingContext2D, viewport: T.Viewport, style: T.Style): void;
  covered(viewport: T.Viewport): T.Square[];
  labels(viewport: T.Viewport, style: T.Style, labels: T.Labels): T.Label[];
  svg(viewport: T.Viewport, style: T.Style, labels: T.Labels): string;
  free(): void;
}

/** Lives in wasm memory until it is freed. */
export interface Report {
  readonly truncated: boolean;
  outcomes(): T.Result<T.Verdict, T.Unreadable>[];
  picture(index: number): Picture;
  free(): void;
}

interface Core {
  count(board: T.Board): bigint;
  piece(board: T.Board, number: bigint | number, order: T.Order): T.Piece;
  numberAt(board: T.Board, square: T.Square, order: T.Order): bigint;
  stack(scene: T.Scene, number: bigint): T.Call[];
  children(scene: T.Scene, number: bigint): T.Call[];

  palette(theme: T.Style["theme"]): T.Palette;
  scenePicture(scene: T.Scene): Picture;
  puzzlePicture(board: T.Board, placed: T.Tromino[]): Picture;

  output(board: T.Board, format: T.Format): Uint8Array;
  inputFor(board: T.Board, format: T.Format): string;
  readInput(input: string, format: T.Format): T.Result<T.Board[], T.InputError>;

  miss(scene: T.Scene, guess: T.Tromino): T.Miss | null;
  isLegal(board: T.Board, placed: T.Tromino[]): boolean;
  obstacle(board: T.Board, placed: T.Tromino[], piece: T.Tromino): T.Obstacle | null;
  placedAt(board: T.Board, placed: T.Tromino[], square: T.Square): T.Tromino | null;
  isStandard(board: T.Board, placed: T.Tromino[]): boolean;
  outlook(board: T.Board, placed: T.Tromino[]): T.Outlook;
  ways(board: T.Board, placed: T.Tromino[]): number | null;

  decode(bytes: Uint8Array): string;
  check(bytes: Uint8Array, expected: T.Board | null): Report;
}

export const core: Core = wasm;

/** The module travels inside this script, so loading it needs no network. */
export async function loadCore(): Promise<WebAssembly.Memory> {
  const gzipped = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const stream = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  const { memory } = await load({ module_or_path: await new Response(stream).arrayBuffer() });
  return memory;
}

/** Lends a picture to `use`, then frees it. */
export function withPicture<R>(picture: Picture, use: (picture: Picture) => R): R {
  try {
    return use(picture);
  } finally {
    picture.free();
  }
}

/** How many pieces cover a board of 2^k × 2^k, which is also how many lie on k levels. */
export function pieceCount(k: number): bigint {
  return k === 0 ? 0n : core.count({ k, defect: { row: 0, col: 0 } });
}
