import "./learn.css";
import { ARROWS, type Press } from "../../model/keys";
import { oneOf } from "../../model/link";
import type { Mode } from "../mode";
import { initial, inside, type Learn, modeOf, type Own, within } from "./demo";
import { filmFigure, filmLayer } from "./film";
import { Bar, Panel } from "./Panel";
import { PAGES } from "./pages";
import { type Action, tick, turnTo, update } from "./rules";

const TURNS: Record<string, number> = {
  PageDown: 1,
  PageUp: -1,
  " ": 1,
  Home: -PAGES.length,
  End: PAGES.length,
};
const ARROW_TURNS: Record<string, number> = { ArrowRight: 1, ArrowLeft: -1 };

/** Of the actions of the demo's mode, only a change of board goes to the shell. */
function forDemo(action: { type: string }): Action {
  return action.type === "board" ? (action as Action) : { type: "demo", action };
}

export const learn: Mode<Own, Action> = {
  initial,
  update,
  enter: (state) => turnTo(state, state.own.page),
  // A page is about a board of one size, but its defect is the reader's to move.
  board: ({ own }) =>
    own.demo.mode === "watch" && !own.page.lookOnly ? own.inner.doc.board : null,
  setBoard: (state, board) => within(state, (mode, inner) => mode.setBoard?.(inner, board)),
  readLink(state, read) {
    const name = read("page", oneOf(PAGES.map((page) => page.name)));
    return turnTo(state, PAGES.find((page) => page.name === name) ?? PAGES[0]);
  },
  writeLink: ({ own }) => ({
    k: null,
    row: null,
    col: null,
    order: null,
    step: null,
    tab: null,
    page: own.page.name,
  }),

  isPlaying: (state) => modeOf(state).isPlaying?.(inside(state)) ?? false,
  pause: (state) => within(state, (mode, inner) => mode.pause?.(inner)),
  tick,
  job: (state) => modeOf(state).job?.(inside(state)) ?? null,
  answer: (state, answer) => within(state, (mode, inner) => mode.answer?.(inner, answer)),

  key,
  click(state, click) {
    if (state.own.page.lookOnly) return [];
    return modeOf(state)
      .click(inside(state), { ...click, shift: false })
      .map(forDemo);
  },
  rightClick: { type: "rotate" },
  hover(state, square) {
    if (state.own.page.lookOnly) return undefined;
    const action = modeOf(state).hover?.(inside(state), square);
    return action && forDemo(action);
  },
  dragsDefect: true,
  canTrace: (state, square) => modeOf(state).canTrace?.(inside(state), square) ?? false,
  trace: (state, to) => modeOf(state).trace?.(inside(state), to).map(forDemo) ?? [],

  figure(state) {
    const { film, tools } = state.own.page;
    const figure = film ? filmFigure(film, inside(state)) : modeOf(state).figure(inside(state));
    return { ...figure, followed: undefined, current: undefined, fixed: !tools?.includes("dive") };
  },
  layer(pen, state) {
    const { film } = state.own.page;
    if (film) filmLayer(pen, film, inside(state));
    else modeOf(state).layer?.(pen, inside(state));
  },
  sentence({ own: { page } }, { lesson, click }) {
    const { kicker, text } = lesson[page.name];
    return { kicker, pieces: page === PAGES[0], text: text.replace("{Click}", click) };
  },
  help: ({ help, learn: t }) => [
    [["→", "←", "PgDn", "PgUp"], t.turn],
    [["Enter", "↓", "↑"], t.pickUp],
    [["R"], help.rotate],
  ],
  Setup: () => null,
  Panel,
  Bar,
};

/** A remote always turns the page. So do the side arrows, unless they are moving a piece. */
function key(state: Learn, press: Press): Action | undefined {
  const { demo, holding, page } = state.own;
  const placing = demo.mode !== "watch" && !page.lookOnly;
  const by = TURNS[press.key] ?? (placing && holding ? undefined : ARROW_TURNS[press.key]);
  if (by && !press.ctrl) return { type: "turn", by };
  if (press.key === "Escape") return { type: "hold", holding: false };
  const action = placing ? modeOf(state).key?.(inside(state), press) : undefined;
  return action && { type: "demo", action, holds: press.key === "Enter" || press.key in ARROWS };
}
