// The Proof tab: induction on k, with the case that the current call is in.

import "./Proof.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { boardImage } from "../../board/draw";
import { type Board, core, QUADRANTS } from "../../core";
import { size } from "../../locales/numbers";
import { sceneFigure } from "../../model/figure";
import type { Prefs } from "../../model/state";
import { Rich } from "../../widgets/controls";
import { Scroller } from "../../widgets/Scroller";
import { liveMoment, running } from "./moment";
import type { WatchProps } from "./state";

/** The figure's board. A larger one is drawn as if it had this size. */
const FIGURE_K = 3;

export function Proof({ state, t: words }: WatchProps): JSX.Element {
  const t = words.proof;
  const { board } = state.doc;
  const { theme } = state.prefs;
  const current = running(liveMoment(state)).at(-1);
  const figure = useMemo(() => <Figure board={board} theme={theme} />, [board, theme]);
  const name = current?.quadrant ? words.quadrant[current.quadrant] : words.code.wholeBoard;
  const mark = (applies: boolean): JSX.Element => (
    <small class="now">{current && applies && t.now(name, size(current.board.k))}</small>
  );
  const [inBase, inStep] = [current?.board.k === 0, !!current?.board.k];
  return (
    <Scroller name={words.tabs.proof}>
      <p>
        <Rich text={t.claim} />
      </p>
      <div class="case" aria-current={inBase ? "step" : undefined}>
        <svg class="figure single" viewBox="0 0 1 1" aria-hidden="true">
          <circle cx={0.5} cy={0.5} r={0.15} />
        </svg>
        <p>
          <Rich text={t.base} />
          {mark(inBase)}
        </p>
      </div>
      <div class="case" aria-current={inStep ? "step" : undefined}>
        {figure}
        <p>
          <Rich text={t.step} />
          {mark(inStep)}
        </p>
      </div>
      <p>
        <Rich text={t.anywhere} />
      </p>
      <p>
        <Rich text={t.work} />
      </p>
    </Scroller>
  );
}

/** A board after its first piece. */
function Figure({
  board: { k, defect },
  theme,
}: {
  board: Board;
  theme: Prefs["theme"];
}): JSX.Element {
  const side = 2 ** FIGURE_K;
  const scaled = (at: number): number => Math.floor(at * 2 ** (FIGURE_K - k));
  const board = { k: FIGURE_K, defect: { row: scaled(defect.row), col: scaled(defect.col) } };
  const scene = { board, order: "depth", step: 1n } as const;
  const holes = core
    .stack(scene, 1n)
    .flatMap(({ piece, quadrants }) =>
      quadrants.filter((_, index) => QUADRANTS[index] !== piece.gap),
    );
  return (
    <svg class="figure" viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
      <image
        href={boardImage(sceneFigure(scene, { theme, colour: "orientation", labels: "none" }))}
        width={side}
        height={side}
      />
      <path d={`M${side / 2} 0V${side}M0 ${side / 2}H${side}`} />
      {holes.map(({ hole }) => (
        <circle cx={hole.col + 0.5} cy={hole.row + 0.5} r={0.24} />
      ))}
    </svg>
  );
}
