// Running another mode inside a page. It gets a document of its own, so no one's work is touched.

import { type Area, type Board, pieceCount } from "../../core";
import { onBoard, sizeOfK } from "../../model/maths";
import { type Doc, FIRST_DOC, type State } from "../../model/state";
import type { Mode } from "../mode";
import { FIRST_AREA } from "./coordinates";
import {
  type GuestActions,
  type GuestName,
  type GuestOwns,
  guestNamed,
  NEW_GUESTS,
} from "./guests";
import { type Demo, PAGES, type Page } from "./pages";

export type Own = {
  page: Page;
  demo: Demo;
  /** The parts of the state that the demo's mode works on. */
  inner: { doc: Doc; owns: GuestOwns };
  /** The answer that was given to the page's question. */
  answer: number | null;
  /** Whether the keyboard has picked up the piece, so that the arrows move it and not the page. */
  holding: boolean;
  /** The sub-board on the page of coordinates. */
  area: Area;
};

export type Learn = State<Own>;

export const initial: Own = {
  page: PAGES[0],
  demo: PAGES[0].demo,
  inner: { doc: FIRST_DOC, owns: NEW_GUESTS },
  answer: null,
  holding: false,
  area: FIRST_AREA,
};

/** The state as one of the modes sees it. */
export function inside<Name extends GuestName>(state: Learn, name: Name): State<GuestOwns[Name]> {
  const { own, prefs, motion, visit } = state;
  return {
    doc: own.inner.doc,
    own: own.inner.owns[name],
    motion,
    visit,
    prefs: { ...prefs, labels: "none", colour: "orientation", apart: 1, ...own.page.prefs },
  };
}

type Visit<Name extends GuestName, Result> = (
  mode: Mode<GuestOwns[Name], GuestActions[Name]>,
  inner: State<GuestOwns[Name]>,
) => Result;

/** Puts a question to the demo's mode. */
export function ask<Result>(state: Learn, question: Visit<GuestName, Result>): Result {
  const name = state.own.demo.mode;
  return question(guestNamed(name), inside(state, name));
}

/** Lets a mode change its state. The phase belongs to the page's film, if it has one. */
export function within<Name extends GuestName>(
  state: Learn,
  name: Name,
  act: Visit<Name, State<GuestOwns[Name]> | undefined>,
): Learn {
  const before = inside(state, name);
  const { doc, own, motion } = act(guestNamed(name), before) ?? before;
  const same = doc === before.doc && own === before.own;
  const inner = { doc, owns: { ...state.own.inner.owns, [name]: own } };
  return {
    ...state,
    motion: state.own.page.film ? state.motion : motion,
    own: same ? state.own : { ...state.own, inner },
  };
}

/** A page is about a board of one size, but its defect may be the reader's to move. */
export function movableBoard({ own }: Learn): Board | null {
  return own.demo.mode === "watch" && !own.page.lookOnly ? own.inner.doc.board : null;
}

export function firstDoc(demo: Demo): Doc {
  const { k, defect: [row, col] = [1, 2], order = "depth", step = 0n } = demo;
  const board = { k, defect: onBoard({ row, col }, sizeOfK(k)) };
  return { ...FIRST_DOC, board, order, step: step === "end" ? pieceCount(k) : step };
}

export function startDemo(state: Learn, demo: Demo): Learn {
  const doc = firstDoc(demo);
  return setUp({ ...state, own: { ...state.own, demo, inner: { doc, owns: NEW_GUESTS } } }, demo);
}

function setUp<Name extends GuestName>(state: Learn, demo: Demo<Name>): Learn {
  const { keys = {}, moves = [] } = demo;
  return within(state, demo.mode, (mode, inner) => {
    const opened = mode.link?.read?.(inner, (key, parse) =>
      keys[key] ? parse(keys[key]) : undefined,
    );
    return moves.reduce((moved, move) => mode.update(moved, move), opened ?? inner);
  });
}
