// Turning the pages.

import type { Area, Board } from "../../core";
import { clamp } from "../../model/maths";
import { change } from "../../model/state";
import { type Learn, startDemo, within } from "./demo";
import { secondsOf } from "./film";
import type { GuestActions, GuestName } from "./guests";
import { type Demo, PAGES, type Page } from "./pages";

export type Action =
  | { type: "turn"; by: number }
  | { type: "reply"; answer: number }
  | { type: "choose"; demo: Demo }
  | { type: "replay" | "rotate" | "show-me" }
  | { type: "slide"; area: Area }
  | { type: "hold"; holding: boolean }
  /** For the demo's mode. `holds` is set by a key that picks up the piece. */
  | { type: "demo"; action: GuestActions[GuestName]; holds?: boolean };

export function update(state: Learn, action: Action): Learn {
  const { page, demo, holding } = state.own;
  switch (action.type) {
    case "turn": {
      const next = PAGES[clamp(PAGES.indexOf(page) + action.by, 0, PAGES.length - 1)] ?? page;
      return next === page ? state : turnTo(state, next);
    }
    case "reply":
      return change(page.after && demo !== page.after ? startDemo(state, page.after) : state, {
        own: { answer: action.answer },
      });
    case "choose":
      return change(startDemo(state, action.demo), { own: { holding: false } });
    case "show-me": {
      const fresh = update(state, { type: "choose", demo: page.demo });
      return update(fresh, { type: "demo", action: { type: "reveal" } });
    }
    case "replay":
      return replay(state);
    case "rotate":
      return demo.mode === "watch" || page.lookOnly
        ? state
        : update(state, { type: "demo", action: { type: "rotate" } });
    case "slide":
      return change(state, { own: { area: action.area } });
    case "hold":
      return change(state, { own: { holding: action.holding } });
    case "demo": {
      const next = within(state, demo.mode, (mode, inner) => mode.update(inner, action.action));
      const guessed = demo.mode === "predict" && next.own.inner.doc.step > 0n;
      if (guessed && page.after)
        return change(startDemo(next, page.after), { motion: { phase: 1 } });
      return change(next, { own: { holding: holding || !!action.holds } });
    }
  }
}

export function turnTo(state: Learn, page: Page): Learn {
  const turned = change(state, {
    doc: { view: null },
    own: { page, answer: null, holding: false },
  });
  const next = startDemo(turned, page.demo);
  // The pages of one film go on with the defect where the reader dragged it.
  const { board } = state.own.inner.doc;
  const carried = page.film && state.own.demo === page.demo;
  return replay(carried ? setBoard(next, board) : next);
}

/** The reader moves the defect, but the size belongs to the page. */
export function setBoard(state: Learn, board: Board): Learn {
  if (board.k !== state.own.inner.doc.board.k) return state;
  return within(state, state.own.demo.mode, (mode, inner) => mode.board?.set(inner, board));
}

/** With reduced motion, a film shows only its last still. */
function replay(state: Learn): Learn {
  const { film } = state.own.page;
  const moves = film && secondsOf(film) > 0 && !state.visit.reducedMotion;
  return change(state, { motion: { phase: moves ? 0 : 1 } });
}

export function tick(state: Learn, seconds: number): Learn {
  const {
    page: { film },
    demo,
  } = state.own;
  if (!film) return within(state, demo.mode, (mode, inner) => mode.clock?.tick(inner, seconds));
  const phase = secondsOf(film) > 0 ? state.motion.phase + seconds / secondsOf(film) : 1;
  return change(state, { motion: { phase: Math.min(phase, 1) } });
}
