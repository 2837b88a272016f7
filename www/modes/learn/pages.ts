// The lesson, as data. Each page shows another mode's board, set up by the keys of a link.

import type { Order } from "../../core";
import type { Locale } from "../../locales";
import type { Prefs } from "../../model/state";
import type { GuestActions, GuestName } from "./guests";

/** A mode with a board in it. `moves` are actions of that mode, made in advance. */
export type Demo<Names extends GuestName = GuestName> = {
  [Name in Names]: {
    mode: Name;
    k: number;
    defect?: [row: number, col: number];
    order?: Order;
    step?: bigint | "end";
    keys?: Record<string, string>;
    moves?: GuestActions[Name][];
  };
}[Names];

/**
 * A still in a film, which is reached `seconds` after the one before. So many `levels` have their
 * pieces, and so many stand `apart`.
 */
export type Still = { seconds: number; levels: number; apart: number };

export type Page = {
  /** It stands in links, so it never changes. It is also the key of the page's words. */
  name: keyof Locale["lesson"];
  demo: Demo;
  /** Takes the demo's place once the page's question is answered, or its piece is placed. */
  after?: Demo;
  /** Boards to choose among, in place of the demo. */
  choices?: Demo[];
  film?: Still[];
  /** Which of the answers to the page's question is right. */
  right?: number;
  prefs?: Partial<Prefs>;
  /** A board that is not to be touched. */
  lookOnly?: boolean;
  tools?: ("task" | "replay" | "run" | "coordinates" | "levels" | "dive" | "onwards")[];
};

const [TOGETHER, FOUR, SIXTEEN] = [0, 1, 2];

const EIGHT: Demo<"watch"> = { mode: "watch", k: 3, order: "level" };
const SEARCHED: Demo = { mode: "solve", k: 3, defect: [0, 0], moves: [{ type: "reveal" }] };
const map = (size: string): Demo => ({
  mode: "solve",
  k: 1,
  keys: { size },
  moves: [{ type: "tool", tool: "map" }],
});
const FIVE = map("5x5");

export const PAGES: [Page, ...Page[]] = [
  { name: "puzzle", demo: { mode: "solve", k: 2, defect: [0, 1] }, tools: ["task"] },
  {
    name: "count",
    demo: { mode: "watch", k: 2, defect: [0, 1], step: "end" },
    after: { mode: "solve", k: 1, keys: { size: "3x3", placed: "1.1a-3.3d" } },
    prefs: { labels: "numbers" },
    right: 1,
  },
  { name: "smallest", demo: { mode: "watch", k: 1, defect: [0, 1], step: "end" } },
  {
    name: "split",
    demo: { mode: "predict", k: 3, moves: [{ type: "hint" }, { type: "hint" }] },
    after: { ...EIGHT, step: 1n },
    prefs: { apart: 0 },
    tools: ["task"],
  },
  {
    name: "divide",
    demo: EIGHT,
    film: [
      { seconds: 0, levels: 1, apart: TOGETHER },
      { seconds: 0.4, levels: 1, apart: TOGETHER },
      { seconds: 1.3, levels: 1, apart: FOUR },
    ],
    tools: ["replay"],
  },
  {
    name: "again",
    demo: EIGHT,
    film: [
      { seconds: 0, levels: 1, apart: FOUR },
      { seconds: 0.3, levels: 1, apart: FOUR },
      { seconds: 0.8, levels: 2, apart: FOUR },
      { seconds: 0.7, levels: 2, apart: FOUR },
      { seconds: 1.2, levels: 2, apart: SIXTEEN },
    ],
    tools: ["replay"],
  },
  {
    name: "conquer",
    demo: EIGHT,
    film: [
      { seconds: 0, levels: 2, apart: SIXTEEN },
      { seconds: 0.4, levels: 2, apart: SIXTEEN },
      { seconds: 1.1, levels: 3, apart: SIXTEEN },
    ],
    tools: ["replay"],
  },
  {
    name: "combine",
    demo: EIGHT,
    film: [
      { seconds: 0, levels: 3, apart: SIXTEEN },
      { seconds: 0.3, levels: 3, apart: SIXTEEN },
      { seconds: 1.1, levels: 3, apart: FOUR },
      { seconds: 0.5, levels: 3, apart: FOUR },
      { seconds: 1.2, levels: 3, apart: TOGETHER },
    ],
    tools: ["replay"],
  },
  {
    name: "proof",
    demo: { ...EIGHT, k: 4, defect: [3, 5] },
    film: [{ seconds: 0, levels: 1, apart: FOUR }],
    right: 0,
  },
  {
    name: "code",
    demo: { mode: "watch", k: 3, step: 7n },
    prefs: { labels: "numbers" },
    tools: ["run"],
  },
  { name: "coordinates", demo: EIGHT, lookOnly: true, right: 0, tools: ["coordinates"] },
  {
    name: "cost",
    demo: { ...EIGHT, k: 4, defect: [3, 5], step: "end" },
    prefs: { colour: "level" },
    tools: ["levels"],
  },
  {
    name: "billion",
    demo: { mode: "watch", k: 30, defect: [400_000_000, 700_000_000], step: "end" },
    tools: ["dive"],
  },
  {
    name: "others",
    demo: SEARCHED,
    lookOnly: true,
    choices: [SEARCHED, { mode: "watch", k: 3, defect: [0, 0], step: "end" }],
  },
  { name: "beyond", demo: FIVE, lookOnly: true, choices: [FIVE, map("7x7")], tools: ["onwards"] },
];
