// How the task on a page is going.

import type { Words } from "../../model/words";
import { freeSquares } from "../solve/position";
import { ask, inside, type Learn } from "./demo";

export function isDone(state: Learn): boolean {
  const { demo, page } = state.own;
  return demo === page.after || freeSquares(inside(state, "solve").own.now) === 0;
}

/** How to begin, what is wrong with a try, or that it is done. */
export function progress(state: Learn, t: Words): string {
  const [solving, predicting] = [inside(state, "solve").own, inside(state, "predict").own];
  if (isDone(state)) return state.own.page.after ? t.learn.placed : t.learn.covered;
  const feedback = predicting.feedback ?? solving.feedback?.code;
  if (predicting.feedback && feedback !== "stray") return t.learn.notYet;
  // Whoever is stuck goes on trying pieces that do not fit, and has to hear the cause.
  const isStuck = solving.ways?.of === solving.now && solving.ways.count === 0;
  if (isStuck && feedback !== "stuck") return t.learn.stuck(t.pieces.takeOff(t.touch));
  if (!feedback) return t.pieces.how(t.touch);
  return ask(state, (mode, inner) => mode.screen.sentence(inner, t).text.replace("\n", " "));
}
