// The actions that mean the same in every mode.

import type { Board } from "../core";
import type { CameraAction } from "./camera";
import type { Prefs, Visit } from "./state";

export type SharedAction =
  | CameraAction
  | { type: "board"; board: Board }
  | { type: "mode"; name: string }
  | { type: "prefer"; to: Partial<Prefs> }
  | { type: "visit"; to: Partial<Visit> };

/** Takes a mode's own actions, and the shared ones. */
export type Send<Action = never> = (action: Action | SharedAction) => void;
