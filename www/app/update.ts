// The one transition function: every input, clock tick and answer is an action. It is pure.

import { type Answer, sameJob } from "../core/jobs";
import type { ModeName, SharedAction } from "../model/actions";
import { camera, fly, shownView, wantedView } from "../model/camera";
import type { Figure } from "../model/figure";
import { onBoard, sameBoard, sameSize, sameSquare, sizeOfK } from "../model/maths";
import { change, type State } from "../model/state";
import { remembered, resume, type Work, withWork } from "./kept";
import { type LastingAction, updateLasting } from "./lasting";
import { readLink } from "./link";
import { type Actions, modeNamed } from "./modes";
import { type App, figureOf, switchTo } from "./state";

export type Action =
  | SharedAction
  /** These are for the mode on screen. */
  | Actions[ModeName]
  | { type: "tick"; seconds: number }
  | { type: "answer"; answer: Answer }
  /** `work` is what the tab had before the page was loaded, and `saved` the link of an offline copy. */
  | { type: "open"; link: string; work?: Work; saved?: string }
  | { type: "restore"; work: Work }
  | LastingAction
  | { type: "pause" }
  | { type: "go-to"; step: bigint };

export function update(before: App, action: Action): App {
  const after = { ...before, ...apply(before, action) };
  return action.type === "open" ? after : moveCamera(before, after, "instantly" in action);
}

function apply(app: App, action: Action): State<App["own"]> {
  const mode = modeNamed(app.mode);
  switch (action.type) {
    case "tick": {
      const flown = fly(app, figureOf(app), action.seconds);
      return mode.clock?.tick(flown, action.seconds) ?? flown;
    }
    case "answer":
      return (
        (sameJob(action.answer, mode.worker?.job(app) ?? null) &&
          mode.worker?.answer(app, action.answer)) ||
        app
      );
    case "open": {
      const { link, work, saved } = action;
      return work ? resume(app, work, link, saved) : readLink(app, link, saved);
    }
    case "mode": {
      const { name } = action;
      if (name === app.mode && action.file === undefined) return app;
      const entered = change(switchTo({ ...app, ...mode.clock?.pause?.(app) }, name), {
        doc: action.doc ?? {},
        visit: { notice: null },
      });
      const next = swapCamera(app, { ...entered, ...modeNamed(name).enter?.(entered, action) });
      return change(next, { doc: action.doc ?? {} });
    }
    case "board": {
      const { k, defect } = action.board;
      const [now, board] = [mode.board?.of(app), { k, defect: onBoard(defect, sizeOfK(k)) }];
      return (now && !sameBoard(board, now) && mode.board?.set(app, board)) || app;
    }
    case "restore":
      return withWork(app, action.work);
    case "recall":
    case "migrate":
      return updateLasting(app, action);
    case "go-to":
      return mode.clock?.seek?.(app, action.step) ?? app;
    case "pause":
      return mode.clock?.pause?.(app) ?? app;
    case "prefer":
      return change(app, {
        prefs: action.to,
        visit: { chosen: { ...app.visit.chosen, ...remembered(action.to) } },
      });
    case "visit":
      return change(app, { visit: action.to });
    case "look":
    case "close-up":
    case "zoom":
    case "pan":
    case "fit":
    case "toggle-follow":
    case "find-call":
      return { ...app, doc: camera(app.doc, figureOf(app), action) };
    default:
      return mode.update(app, action);
  }
}

const WHOLE_BOARD = { view: null, follow: null };

/** Each mode has a camera of its own, except that those which follow the recursion share one. */
function swapCamera(before: App, after: App): App {
  const [was, is] = [figureOf(before), figureOf(after)];
  const owner = ({ mode }: App, { followed }: Figure): string =>
    followed === undefined ? mode : "recursion";
  const left = { view: before.doc.view, follow: before.doc.follow, size: was.size };
  const cameras = { ...before.cameras, [owner(before, was)]: left };
  const own = cameras[owner(after, is)];
  const { view, follow } = own && sameSize(own.size, is.size) ? own : WHOLE_BOARD;
  return change({ ...after, cameras }, { doc: { view, follow } });
}

/** Starts a flight if the camera is wanted elsewhere. A board of another size is shown whole. */
function moveCamera(before: App, after: App, instantly: boolean): App {
  const [was, is] = [figureOf(before), figureOf(after)];
  if (!sameSize(was.size, is.size)) {
    const doc = before.mode === after.mode ? WHOLE_BOARD : {};
    return change(after, { doc, motion: { flight: null } });
  }
  if (instantly || after.visit.reducedMotion) return change(after, { motion: { flight: null } });
  const [from, to] = [wantedView(before.doc, was), wantedView(after.doc, is)];
  if (sameSquare(from, to) && from.span === to.span) return after;
  return change(after, { motion: { flight: { from: shownView(before, was), progress: 0 } } });
}
