// Watch's part of the state.

import type { Order, SubBoard } from "../../core";
import type { Doc, State } from "../../model/state";
import type { Props } from "../mode";

/** Multiples of the talking pace, or whatever finishes the board in ten seconds. */
export const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, 64, "all"] as const;

/** A point in the run: `step` pieces are down, and `name` says how much further it has got. */
export type Stop = { step: bigint; name: string | null };

export type Own = {
  /** It counts only while the step is the document's, so that Back returns to it after Next. */
  stop: Stop | null;
  /** The stops that an animation still has to pass through. The first is on screen. */
  passing: Stop[];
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
  | { type: "set"; to: Partial<Pick<Own, "speed" | "pointed">> }
  | { type: "panel"; to: Partial<Pick<Doc, "tab" | "code" | "format">> };

export type Watch = State<Own>;
export type WatchProps = Props<Own, Action>;

export const initial: Own = {
  stop: null,
  passing: [],
  playing: false,
  speed: 1,
  lineByLine: false,
  pointed: null,
};
