// The Proof tab: induction on k, and what the algorithm costs.

import type { JSX } from "preact";
import { boardImage } from "../../board/draw";
import { type Board, core, pieceCount, type Theme } from "../../core";
import { digits, raised } from "../../locales/numbers";
import { clamp } from "../../model/maths";
import { Rich } from "../../widgets/controls";
import { Scroller } from "../../widgets/Scroller";
import type { WatchProps } from "./state";

/** A larger board is drawn coarse. */
const FIGURE_K = 3;
const SPELLED_TERMS = 5;

export function Proof(props: WatchProps): JSX.Element {
  const t = props.t.proof;
  const { k, defect } = props.state.doc.board;
  const drawn = clamp(k, 2, FIGURE_K);
  const scaled = (at: number): number => (k === 1 ? 3 * at : at >> (k - drawn));
  return (
    <Scroller name={props.t.tabs.proof}>
      <p>
        <Rich text={t.claim} />
      </p>
      <div class="case">
        <Figure
          theme={props.state.prefs.theme}
          board={{ k: 1, defect: { row: defect.row % 2, col: defect.col % 2 } }}
        />
        <p>
          <Rich text={t.base} />
        </p>
      </div>
      <div class="case">
        <Figure
          theme={props.state.prefs.theme}
          board={{ k: drawn, defect: { row: scaled(defect.row), col: scaled(defect.col) } }}
        />
        <p>
          <Rich text={t.step} />
        </p>
      </div>
      <p>
        <Rich text={t.pieces} /> <span class="sum">{sum(k)}</span>
      </p>
      <p>
        <Rich text={t.work} />
      </p>
    </Scroller>
  );
}

function sum(k: number): string {
  const terms = Array.from({ length: k }, (_, level) => digits(4n ** BigInt(level)));
  const shown = k > SPELLED_TERMS ? [...terms.slice(0, 3), "…", `4${raised(k - 1)}`] : terms;
  return `${shown.join(" + ")} = (4${raised(k)} − 1)/3 = ${digits(pieceCount(k))}`;
}

/** A board after its first piece. */
function Figure({ board, theme }: { board: Board; theme: Theme }): JSX.Element {
  const scene = { board, order: "depth", step: 1n } as const;
  const style = { theme, colour: "orientation" } as const;
  const side = 2 ** board.k;
  const holes = board.k > 1 ? core.stack(scene, 1n).flatMap((call) => call.squares) : [];
  return (
    <svg class={`figure k${board.k}`} viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
      <image href={boardImage(scene, style, "none")} width={side} height={side} />
      {board.k > 1 && <path d={`M${side / 2} 0V${side}M0 ${side / 2}H${side}`} />}
      {holes.map(({ row, col }) => (
        <circle key={`${row} ${col}`} cx={col + 0.5} cy={row + 0.5} r={0.22} />
      ))}
    </svg>
  );
}
