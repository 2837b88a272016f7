// A presenter's remote has one button for going on, so it first does what the page is waiting for.

import type { SharedAction } from "../../model/actions";
import { isFinished } from "../../model/recursion";
import { inside, type Learn } from "./demo";
import type { Action } from "./rules";
import { isDone } from "./task";

export function goOn(state: Learn): Action | SharedAction {
  const { page, demo, answer } = state.own;
  const { right, choices, tools = [] } = page;
  const watching = inside(state, "watch");
  const nextChoice = choices?.[choices.indexOf(demo) + 1];
  if (right !== undefined && answer !== right) return { type: "reply", answer: right };
  if (nextChoice) return { type: "choose", demo: nextChoice };
  if (tools.includes("task") && !isDone(state)) return { type: "show-me" };
  if (tools.includes("run") && !watching.own.playing && !isFinished(watching.doc))
    return { type: "demo", action: { type: "toggle-play" } };
  if (tools.includes("dive") && !state.doc.view)
    return { type: "close-up", square: watching.doc.board.defect };
  return { type: "turn", by: 1 };
}
