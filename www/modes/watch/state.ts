// Watch's part of the state.

import type { Order, SubBoard } from "../../core";
import type { State } from "../../model/state";
import type { Props } from "../mode";

export const TABS = ["code", "tree", "proof", "output"] as const;
export const BEATS = ["enter", "split"] as const;
/** Multiples of the talking pace, or whatever finishes the board in ten seconds. */
export const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, 64, "all"] as const;

export type Tab = (typeof TABS)[number] | "none";
export type Beat = (typeof BEATS)[number];

export type Own = {
  /** How far the next piece has got. */
  beat: Beat | null;
  /** A debugger move stopped at this step, in the call on this level. */
  stop: { step: bigint; level: number } | null;
  /** The beat that the animation of piece `step` has reached. */
  arriving: Beat | "place" | null;
  tab: Tab;
  playing: boolean;
  speed: (typeof SPEEDS)[number];
  lineByLine: boolean;
  /** A call that the pointer is on in the tree. */
  pointed: SubBoard | null;
};

export type Action =
  | { type: "toggle-play" | "next" | "back" | "start" | "end" | "next-level" | "previous-level" }
  | { type: "finish-call" | "return-to-caller" }
  | { type: "seek"; step: bigint }
  | { type: "order"; order: Order }
  | { type: "line-by-line"; on: boolean }
  | { type: "set"; to: Partial<Pick<Own, "tab" | "speed" | "pointed">> };

export type Watch = State<Own>;
export type WatchProps = Props<Own, Action>;

export const initial: Own = {
  beat: null,
  stop: null,
  arriving: null,
  tab: "code",
  playing: false,
  speed: 1,
  lineByLine: false,
  pointed: null,
};
