import "../../locales/learn";
import "./learn.css";
import type { Square } from "../../core";
import { isShared, type SharedAction } from "../../model/actions";
import { ARROWS, type Press } from "../../model/keys";
import type { Mode } from "../mode";
import { areaAround, coordinatesFigure, coordinatesLayer, neighbour } from "./coordinates";
import { ask, initial, type Learn, movableBoard, type Own, within } from "./demo";
import { filmFigure, filmLayer } from "./film";
import type { GuestActions, GuestName } from "./guests";
import { hasMoreThanLink, readLink, writeLink } from "./link";
import { Bar, Panel } from "./Panel";
import { PAGES } from "./pages";
import { goOn } from "./remote";
import { type Action, setBoard, tick, update } from "./rules";

const TURNS: Record<string, number> = {
  PageUp: -1,
  " ": 1,
  Home: -PAGES.length,
  End: PAGES.length,
};

/** Some remotes send the side arrows. */
const ARROWS_AS_PAGES: Record<string, string> = { ArrowRight: "PageDown", ArrowLeft: "PageUp" };

function forDemo(action: GuestActions[GuestName]): Action {
  return { type: "demo", action };
}

function isOnCoordinates({ own }: Learn): boolean {
  return own.page.name === "coordinates";
}

function slideTo({ own }: Learn, square: Square): Action {
  return { type: "slide", area: areaAround(square, own.area.side) };
}

export const learn: Mode<Own, Action> = {
  initial,
  update,
  board: { of: movableBoard, set: setBoard },
  link: {
    read: readLink,
    write: writeLink,
    leftOut: (state, t) => (hasMoreThanLink(state) ? t.learn.notShared : null),
  },
  clock: {
    tick,
    isPlaying: (state) => ask(state, (mode, inner) => mode.clock?.isPlaying?.(inner) ?? false),
    pause: (state) =>
      within(state, state.own.demo.mode, (mode, inner) => mode.clock?.pause?.(inner)),
  },
  worker: {
    job: (state) => ask(state, (mode, inner) => mode.worker?.job(inner) ?? null),
    answer: (state, answer) =>
      within(state, state.own.demo.mode, (mode, inner) => mode.worker?.answer(inner, answer)),
  },
  input: {
    click(state, click) {
      if (isOnCoordinates(state)) return [slideTo(state, click.square)];
      if (state.own.page.lookOnly) return [];
      const actions = ask(state, (mode, inner) =>
        mode.input.click(inner, { ...click, shift: false }),
      );
      return actions.map((action) => (isShared(action) ? action : forDemo(action)));
    },
    key,
    help: ({ help, learn: t }) => [
      [["→", "PgDn"], t.goOn],
      [[help.space], t.next],
      [["←", "PgUp"], t.back],
      [["Enter", "↓", "↑"], t.pickUp],
      [["↓", "↑"], t.slide],
      [["R"], help.rotate],
    ],
    dragsDefect: true,
  },
  hand: {
    hover(state, square) {
      if (state.own.page.lookOnly) return undefined;
      const action = ask(state, (mode, inner) => mode.hand?.hover(inner, square));
      return action && forDemo(action);
    },
    rotate: { type: "rotate" },
    canTrace: (state, from) =>
      isOnCoordinates(state) ||
      ask(state, (mode, inner) => mode.hand?.canTrace(inner, from) ?? false),
    trace(state, to) {
      if (isOnCoordinates(state)) return typeof to === "string" ? [] : [slideTo(state, to)];
      return ask(state, (mode, inner) => mode.hand?.trace(inner, to).map(forDemo) ?? []);
    },
  },
  screen: {
    figure(state) {
      const { area, answer } = state.own;
      if (isOnCoordinates(state))
        return { ...coordinatesFigure(area, answer !== null, state.prefs), fixed: true };
      const { film, tools } = state.own.page;
      const figure = ask(state, (mode, inner) =>
        film ? filmFigure(film, inner) : mode.screen.figure(inner),
      );
      return {
        ...figure,
        followed: undefined,
        current: undefined,
        newest: undefined,
        fixed: !tools?.includes("dive"),
      };
    },
    layer(pen, state) {
      const { film } = state.own.page;
      if (isOnCoordinates(state)) coordinatesLayer(pen, state.own.area);
      else
        ask(state, (mode, inner) =>
          film ? filmLayer(pen, film, inner) : mode.screen.layer?.(pen, inner),
        );
    },
    base: (state) => (isOnCoordinates(state) ? 0 : undefined),
    sentence({ own: { page } }, { lesson, click }) {
      const { kicker, text } = lesson[page.name];
      return { kicker, pieces: page === PAGES[0], text: text.replace("{Click}", click) };
    },
    Panel,
    Bar,
  },
};

/** The side arrows turn the page, unless they are moving a piece. */
function key(state: Learn, press: Press): Action | SharedAction | undefined {
  const { demo, holding, page } = state.own;
  const placing = demo.mode !== "watch" && !page.lookOnly;
  const remote = (placing && holding ? undefined : ARROWS_AS_PAGES[press.key]) ?? press.key;
  if (remote === "PageDown" && !press.ctrl) return goOn(state);
  const by = TURNS[remote];
  if (by && !press.ctrl) return { type: "turn", by };
  const down = isOnCoordinates(state) && ARROWS[press.key]?.row;
  if (down && !press.shift) return { type: "slide", area: neighbour(state.own.area, down) };
  if (press.key === "Escape" && holding) return { type: "hold", holding: false };
  const action = placing ? ask(state, (mode, inner) => mode.input.key?.(inner, press)) : undefined;
  if (!action || isShared(action)) return action;
  return { type: "demo", action, holds: press.key === "Enter" || press.key in ARROWS };
}
