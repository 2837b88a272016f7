// The actions that mean the same in every mode.

import type { Board, Project } from "../core";
import type { CameraAction } from "./camera";
import type { Doc, Prefs, Visit } from "./state";

/** In the header's order. A mode's name stands in links, and is the key of its strings. */
export const MODE_NAMES = ["learn", "watch", "predict", "solve", "write", "check"] as const;
export type ModeName = (typeof MODE_NAMES)[number];

/** What one mode hands to the next: where the shared document is to stand, or a program's text. */
export type Handover = {
  doc?: Partial<Doc>;
  /** One that is part of a `project` is a student's from a class, and not the user's own. */
  file?: { source: string; name: string | null; project?: Project };
};

export type SharedAction =
  | CameraAction
  | { type: "board"; board: Board }
  | ({ type: "mode"; name: ModeName } & Handover)
  | { type: "prefer"; to: Partial<Prefs> }
  | { type: "visit"; to: Partial<Visit> };

const SHARED: Record<SharedAction["type"], true> = {
  look: true,
  "close-up": true,
  zoom: true,
  pan: true,
  fit: true,
  "toggle-follow": true,
  "find-call": true,
  board: true,
  mode: true,
  prefer: true,
  visit: true,
};

export function isShared(action: { type: string }): action is SharedAction {
  return action.type in SHARED;
}

/** Takes a mode's own actions, and the shared ones. */
export type Send<Action = never> = (action: Action | SharedAction) => void;
