// The board, wired to the mode on screen.

import "./Stage.css";
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { Board } from "../board/Board";
import { draw } from "../board/draw";
import { opening } from "../board/frame";
import type { Surface } from "../board/gestures";
import { rectangle } from "../locales/numbers";
import { isFollowing, offScreen } from "../model/camera";
import { Button } from "../widgets/controls";
import { figureOf } from "./state";
import {
  dispatch,
  figure,
  frame,
  isDefectShown,
  live,
  mode,
  state,
  steady,
  view,
  words,
} from "./store";
import { ZoomTools } from "./ZoomTools";

/** Boards from this size up may be too fine for the screen, and keep a line free to say so. */
const CAPTION_FROM = 128;
const ZOOM_FROM = 32;

const surface: Surface = {
  frame,
  drawn: computed(() => opening(frame.value, figure.value)),
  figure,
  view,
  grip() {
    const board = mode.value.board?.of(state.value);
    return mode.value.input.dragsDefect && isDefectShown(board) ? board.defect : null;
  },
  drag(defect) {
    const board = mode.value.board?.of(state.value);
    if (board) dispatch({ type: "board", board: { ...board, defect } });
  },
  canTrace: (square) => mode.value.hand?.canTrace(state.value, square) ?? false,
  trace: (to) => mode.value.hand?.trace(state.value, to).forEach(dispatch),
  look: (view) => dispatch({ type: "look", view, instantly: true }),
  click: (click) => mode.value.input.click(state.value, click).forEach(dispatch),
  rightClick() {
    const action = mode.value.hand?.rotate;
    if (action) dispatch(action);
    return action !== undefined;
  },
  hover(square) {
    const action = mode.value.hand?.hover(state.value, square);
    if (action) dispatch(action);
  },
  describe: (square) => mode.value.screen.describe?.(state.value, square, words.value) ?? null,
};

function paint(context: CanvasRenderingContext2D): void {
  draw(context, frame.value, figure.value, (pen) => mode.value.screen.layer?.(pen, live.value));
}

const parted = computed(() => !!surface.drawn.value.layout?.apart);

const facts = steady(() => {
  const { doc } = state.value;
  const shown = figureOf(state.value);
  const { size, defects, followed } = shown;
  return {
    size,
    defects,
    named: !!shown.names,
    zoomable: !shown.fixed && size.rows >= ZOOM_FROM,
    zoomed: doc.view !== null,
    following: followed === undefined ? null : isFollowing(doc, shown),
    unseen: offScreen(doc, shown),
  };
});

export function Stage(): JSX.Element {
  const t = words.value;
  const { size, defects, named, zoomable, zoomed, following, unseen } = facts.value;
  return (
    <div
      class={`stage${parted.value ? " parted" : ""}${named ? " named" : ""}${zoomable ? " zoomable" : ""}`}
    >
      <Board
        name={t.board.name(rectangle(size), defects.map(t.at))}
        base={t.base}
        zoomed={zoomed}
        surface={surface}
        paint={paint}
      >
        {size.rows >= CAPTION_FROM && <Caption />}
      </Board>
      {(zoomable || zoomed || following) && <ZoomTools following={following} />}
      {unseen && (
        <p class="off-screen" role="status">
          {t.board.offScreen[unseen]}
          <Button onClick={() => dispatch({ type: "find-call" })}>{t.board.findCall}</Button>
        </p>
      )}
    </div>
  );
}

const shift = computed(() => frame.value.viewport.shift);

function Caption(): JSX.Element {
  const t = words.value;
  const { progress } = mode.value.screen.sentence(state.value, t);
  return <figcaption>{shift.value > 0 && [t.board.coarse(2 ** shift.value), progress]}</figcaption>;
}
