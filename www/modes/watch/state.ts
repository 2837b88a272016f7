// Watch's part of the state.

import type { Order, SubBoard } from "../../core";
import type { PlaybackAction, Speed } from "../../model/playback";
import type { Doc, State } from "../../model/state";
import type { Props } from "../mode";

/** A point in the run: `step` pieces are down, and `name` says how much further it has got. */
export type Stop = { step: bigint; name: string | null };

export type Own = {
  /** It counts only while the step is the document's, so that Back returns to it after Next. */
  stop: Stop | null;
  /** The stops that an animation still has to pass through. The first is on screen. */
  passing: Stop[];
  playing: boolean;
  speed: Speed;
  lineByLine: boolean;
  /** A call that the pointer is on in the tree. */
  pointed: SubBoard | null;
};

export type Action =
  | PlaybackAction
  | { type: "next-level" | "previous-level" | "finish-call" | "return-to-caller" }
  | { type: "order"; order: Order }
  | { type: "line-by-line"; on: boolean }
  | { type: "point"; pointed: SubBoard | null }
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
