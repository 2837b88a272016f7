// Everything the page shows is a function of one State.

import type { Board, Colouring, Labels, Miss, Obstacle, Order, Tromino } from "../core/types";

export const MODES = ["watch", "predict", "solve", "check"] as const;
export const TABS = ["code", "tree", "proof", "output"] as const;
export const BEATS = ["enter", "split"] as const;
export const LANGUAGES = ["en", "zh"] as const;
export const THEMES = ["light", "dark"] as const;
/** Multiples of the talking pace, or whatever finishes the board in ten seconds. */
export const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, 64, "all"] as const;

export type Tab = (typeof TABS)[number] | "none";
export type Beat = (typeof BEATS)[number];
export type Language = (typeof LANGUAGES)[number];
export type Speed = (typeof SPEEDS)[number];

/** A centre and a width, in squares. The middle of the first square is at 0.5, 0.5. */
export type View = { row: number; col: number; span: number };

export type Predict = {
  name: "predict";
  /** Pieces found at the first try and without help, out of those placed. */
  score: { right: number; total: number };
  /** The last wrong try at this piece. */
  missed: Tromino | null;
  hints: 0 | 1 | 2;
  feedback: Miss | "right" | "shown" | null;
};

export type Position = { board: Board; placed: Tromino[] };

export type Solve = {
  name: "solve";
  placed: Tromino[];
  past: Position[];
  future: Position[];
  feedback:
    | { code: "blocked"; by: Obstacle }
    | { code: "open" | "cleared" }
    | { code: "stuck"; undo: number }
    | { code: "hint"; piece: Tromino }
    | null;
};

/** `text` is what the box shows. A file, or a paste too long for the box, has only a name. */
export type Source = { bytes: Uint8Array; text: string; name: string | null };

export type Check = {
  name: "check";
  source: Source;
  /** Whether the output must be of the page's own board. */
  strict: boolean;
  /** Which of the text's boards is shown. */
  index: number;
};

export type Mode = { name: "watch" } | Predict | Solve | Check;

export type Notice =
  | { code: "bad-link"; key: string; value: string }
  | { code: "solve-size" | "checking" }
  | { code: "unreadable-file"; name: string };

export type State = {
  board: Board;
  order: Order;
  step: bigint;
  /** How far the next piece has got. */
  beat: Beat | null;
  /** A debugger move stopped at this step, in the call on this level. */
  stop: { step: bigint; level: number } | null;
  mode: Mode;
  tab: Tab;
  /** Null shows the whole board. */
  view: View | null;
  /** Null leaves it to the board's size. */
  follow: boolean | null;
  labels: Labels;
  colour: Colouring;
  base: 0 | 1;
  lang: Language;
  theme: (typeof THEMES)[number];
  embed: boolean;

  // The rest is not in the link.
  playing: boolean;
  speed: Speed;
  lineByLine: boolean;
  presenting: boolean;
  reducedMotion: boolean;
  /** The piece in the student's hand. It shows once they have moved it. */
  cursor: Tromino & { shown: boolean };
  /** The modes that were left, with the board they were on, so that no work is lost. */
  parked: Partial<Record<Mode["name"], { mode: Mode; board: Board }>>;
  notices: Notice[];

  /** How far the animation of piece `step` has got, from 0 to 1. */
  phase: number;
  /** The camera is on its way from here; `progress` runs from 0 to 1. */
  flight: { from: View; progress: number } | null;
};

export function initialState(lang: Language): State {
  return {
    board: { k: 3, defect: { row: 1, col: 2 } },
    order: "depth",
    step: 0n,
    beat: null,
    stop: null,
    mode: { name: "watch" },
    tab: "code",
    view: null,
    follow: null,
    labels: "none",
    colour: "orientation",
    base: 1,
    lang,
    theme: "light",
    embed: false,
    playing: false,
    speed: 1,
    lineByLine: false,
    presenting: false,
    reducedMotion: false,
    cursor: { elbow: { row: 0, col: 0 }, gap: "br", shown: false },
    parked: {},
    notices: [],
    phase: 1,
    flight: null,
  };
}

export function newMode(name: Mode["name"]): Mode {
  switch (name) {
    case "watch":
      return { name };
    case "predict":
      return { name, score: { right: 0, total: 0 }, missed: null, hints: 0, feedback: null };
    case "solve":
      return { name, placed: [], past: [], future: [], feedback: null };
    case "check":
      return {
        name,
        source: { bytes: new Uint8Array(), text: "", name: null },
        strict: false,
        index: 0,
      };
  }
}

/** Whether the student is placing pieces. */
export function isPlacing({ mode }: State): boolean {
  return mode.name === "predict" || mode.name === "solve";
}

/** Whether the board shows the recursion's own pieces. */
export function isRecursing({ mode }: State): boolean {
  return mode.name === "watch" || mode.name === "predict";
}
