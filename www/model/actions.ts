// The actions that mean the same in every mode.

import type { Board } from "../core";
import type { CameraAction } from "./camera";
import type { Doc, Prefs, Visit } from "./state";

export type SharedAction =
  | CameraAction
  | { type: "board"; board: Board }
  /** `doc` is what the mode is to open on, where that is not the shared board as it stands. */
  | { type: "mode"; name: string; doc?: Partial<Doc> }
  | { type: "prefer"; to: Partial<Prefs> }
  | { type: "visit"; to: Partial<Visit> };

/** Takes a mode's own actions, and the shared ones. */
export type Send<Action = never> = (action: Action | SharedAction) => void;
