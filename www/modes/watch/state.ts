// Watch's part of the state.

import type { Format, Order, SubBoard } from "../../core";
import type { PlaybackAction, Speed } from "../../model/playback";
import type { State } from "../../model/state";
import type { Props } from "../mode";

export const TABS = ["code", "tree", "proof", "output"] as const;
export const NOTATIONS = ["pseudo", "cpp", "python", "java"] as const;

/** What the panel shows. */
export type Panel = {
  tab: (typeof TABS)[number] | "none";
  code: (typeof NOTATIONS)[number];
  format: Format;
};

/** A point in the run: `step` pieces are down, and `name` says how much further it has got. */
export type Stop = { step: bigint; name: string | null };

export type Own = {
  panel: Panel;
  /** It counts only while the step is the document's, so that Back returns to it after Next. */
  stop: Stop | null;
  /** The stops that an animation still has to pass through. The first is on screen. */
  passing: Stop[];
  /** The stop that the one on screen is moving from. */
  passed: Stop | null;
  /** Where the run stood in the other order, on a board of this k. */
  elsewhere: { k: number; order: Order; stop: Stop } | null;
  playing: boolean;
  speed: Speed;
  lineByLine: boolean;
  /** A call that the pointer is on in the tree. */
  pointed: SubBoard | null;
};

export type Action =
  | PlaybackAction
  | { type: "next-level" | "previous-level" | "finish-call" | "return-to-caller" }
  /** Finishes the calls inside the one on this level. */
  | { type: "return-to"; level: number }
  | { type: "stop-at"; stop: Stop }
  | { type: "order"; order: Order }
  | { type: "line-by-line"; on: boolean }
  | { type: "point"; pointed: SubBoard | null }
  | { type: "panel"; to: Partial<Panel> };

export type Watch = State<Own>;
export type WatchProps = Props<Own, Action>;

export const initial: Own = {
  panel: { tab: "code", code: "pseudo", format: "numbers" },
  stop: null,
  passing: [],
  passed: null,
  elsewhere: null,
  playing: false,
  speed: 1,
  lineByLine: false,
  pointed: null,
};

export function isPanelOpen({ doc, own }: Watch): boolean {
  return own.panel.tab !== "none" && !doc.embed;
}
