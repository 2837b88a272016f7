// Running another mode inside a page. It gets a document of its own, so no one's work is touched.

import { pieceCount } from "../../core";
import { onBoard, sizeOfK } from "../../model/maths";
import { type Doc, FIRST_DOC, type State } from "../../model/state";
import type { Mode } from "../mode";
import { predict } from "../predict";
import { solve } from "../solve";
import { watch } from "../watch";
import { type Demo, PAGES, type Page } from "./pages";

const MODES: Record<Demo["mode"], Mode> = { watch, predict, solve };

export type Own = {
  page: Page;
  demo: Demo;
  /** The parts of the state that the demo's mode works on. */
  inner: { doc: Doc; own: unknown };
  /** The answer that was given to the page's question. */
  answer: number | null;
  /** Whether the keyboard has picked up the piece, so that the arrows move it and not the page. */
  holding: boolean;
};

export type Learn = State<Own>;

export const initial: Own = {
  page: PAGES[0],
  demo: PAGES[0].demo,
  inner: { doc: FIRST_DOC, own: solve.initial },
  answer: null,
  holding: false,
};

export function modeOf({ own }: Learn): Mode {
  return MODES[own.demo.mode];
}

/** The state as the demo's mode sees it. */
export function inside({ own: { inner, page }, prefs, motion, visit }: Learn): State {
  return {
    ...inner,
    motion,
    visit,
    prefs: { ...prefs, labels: "none", colour: "orientation", ...page.prefs },
  };
}

/** Lets the demo's mode change its state. The phase belongs to the page's film, if it has one. */
export function within(state: Learn, act: (mode: Mode, inner: State) => State | undefined): Learn {
  const before = inside(state);
  const { doc, own, motion } = act(modeOf(state), before) ?? before;
  const same = doc === before.doc && own === before.own;
  return {
    ...state,
    motion: state.own.page.film ? state.motion : motion,
    own: same ? state.own : { ...state.own, inner: { doc, own } },
  };
}

export function startDemo(state: Learn, demo: Demo): Learn {
  const {
    k,
    defect: [row, col] = [1, 2],
    order = "depth",
    step = 0n,
    keys = {},
    moves = [],
  } = demo;
  const board = { k, defect: onBoard({ row, col }, sizeOfK(k)) };
  const doc = { ...FIRST_DOC, board, order, step: step === "end" ? pieceCount(k) : step };
  const fresh = {
    ...state,
    own: { ...state.own, demo, inner: { doc, own: MODES[demo.mode].initial } },
  };
  return within(fresh, (mode, inner) => {
    const opened = mode.readLink(inner, (key, parse) => (keys[key] ? parse(keys[key]) : undefined));
    return moves.reduce((moved, move) => mode.update(moved, move), opened);
  });
}
