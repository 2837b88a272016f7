// The values that cross between the page and the Rust core. Rows and columns count from 0.

export const QUADRANTS = ["tl", "tr", "bl", "br"] as const;
export const ORDERS = ["depth", "level"] as const;
export const FORMATS = ["letters", "numbers", "shapes", "textbook", "pieces"] as const;
export const LABELS = ["none", "numbers", "letters"] as const;
export const COLOURINGS = ["orientation", "level"] as const;

export type Quadrant = (typeof QUADRANTS)[number];
export type Order = (typeof ORDERS)[number];
export type Format = (typeof FORMATS)[number];
export type Labels = (typeof LABELS)[number];
export type Colouring = (typeof COLOURINGS)[number];

/** The letter that names a piece with each gap. */
export const LETTERS: Record<Quadrant, string> = { br: "a", bl: "b", tr: "c", tl: "d" };

export const MAX_K = 30;

export type Square = { row: number; col: number };
export type Board = { k: number; defect: Square };
export type Scene = { board: Board; order: Order; step: bigint };
export type Tromino = { elbow: Square; gap: Quadrant };
export type Piece = Tromino & { level: number };
export type SubBoard = { origin: Square; k: number; hole: Square; level: number };

export type Call = {
  board: SubBoard;
  /** Which quadrant of its caller it is. */
  quadrant: Quadrant | null;
  piece: Piece;
  squares: Square[];
  /** The number of its own piece. */
  number: bigint;
  /** How many of its sub-board's `count` pieces are down. */
  placed: bigint;
  count: bigint;
};

/** In device pixels. A cell is a block of 2^shift × 2^shift squares. */
export type Viewport = { side: number; cell: number; shift: number; top: number; left: number };
export type Style = { theme: "light" | "dark" | "print"; colour: Colouring };
export type Label = { at: Square; text: string; colour: string };
export type Palette = Record<"paper" | "grid" | "ink" | "fault", string> &
  Record<"gaps" | "levels", string[]>;

export type Result<T, E> = { Ok: T } | { Err: E };

export type Field = "cases" | "k" | "side" | "row" | "col";
export type InputError = {
  line: number;
  fault:
    | { code: "missing"; field: Field; min: number; max: number }
    | { code: "invalid"; field: Field; min: number; max: number; value: string }
    | { code: "surplus"; value: string };
};

export type Miss = "sub-board" | "centre" | "gap";
export type Obstacle = "edge" | "defect" | "piece";
export type Outlook = { code: "open"; finish: Tromino[] } | { code: "stuck"; undo: number };

export type Fault =
  | { code: "unfilled" | "stray-square" | "not-an-l" | "wrong-orientation" }
  | { code: "label-reused" | "label-not-reused" }
  | { code: "overlap" | "off-board" | "bad-gap"; line: number }
  | { code: "wrong-size"; expected: number; found: number }
  | { code: `defect-${"swapped" | "from-zero" | "from-bottom" | "elsewhere"}`; expected: Square };

export type Unreadable =
  | { code: "empty" | "no-board" | "one-label" | "board-too-large" | "file-too-large" }
  | { code: "bad-shape"; line: number; rows: number; width: number }
  | { code: "ragged-row"; line: number; values: number; width: number };

export type Verdict = {
  k: number;
  reading: "numbers" | "orientations" | "colours" | "pieces";
  defect: Square | null;
  standard: boolean;
  problemCount: number;
  /** The first hundred. */
  problems: { square: Square | null; fault: Fault }[];
};
