// Which defects pass, on each of the four sizes.

import "./Maps.css";
import type { JSX } from "preact";
import type { Board } from "../../core";
import { size } from "../../locales/numbers";
import { onBoard, sizeOfK } from "../../model/maths";
import type { Words } from "../../model/words";

type Props = { passes: (boolean | null)[]; board: Board; open(board: Board): void; t: Words };

export function Maps({ passes, board, open, t }: Props): JSX.Element {
  return (
    <fieldset class="maps" aria-label={t.write.maps} title={t.write.aboutMaps(t.click)}>
      {[1, 2, 3, 4].map((k) => {
        const first = (4 ** k - 4) / 3;
        return (
          <OfSize
            key={k}
            k={k}
            passes={passes.slice(first, first + 4 ** k)}
            board={board}
            open={open}
            t={t}
          />
        );
      })}
      <small class={passes.includes(false) ? "" : "absent"}>{t.write.mapKey}</small>
    </fieldset>
  );
}

function OfSize({ k, passes, board, open, t }: Props & { k: number }): JSX.Element {
  const side = 2 ** k;
  const path = (result: boolean | null, inset: number): string =>
    passes
      .map((own, at) => {
        const length = 1 - 2 * inset;
        return own === result
          ? `M${(at % side) + inset} ${(at >> k) + inset}h${length}v${length}h${-length}z`
          : "";
      })
      .join("");
  const choose = (event: MouseEvent & { currentTarget: HTMLElement }): void => {
    const { left, top, width } = (
      event.currentTarget.firstElementChild ?? event.currentTarget
    ).getBoundingClientRect();
    const pointed = (at: number): number => Math.floor((at / width) * side);
    // A key has no place on the map, so it opens the first failure.
    const failing = Math.max(passes.indexOf(false), 0);
    const defect =
      event.detail === 0
        ? { row: failing >> k, col: failing % side }
        : { row: pointed(event.clientY - top), col: pointed(event.clientX - left) };
    open({ k, defect: onBoard(defect, sizeOfK(k)) });
  };
  return (
    <button
      type="button"
      aria-label={t.write.map(size(k), passes.filter(Boolean).length, passes.length)}
      onClick={choose}
    >
      <svg viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
        <path class="passes" d={path(true, 0.05)} />
        <path class="fails" d={path(false, 0.05)} />
        <path class="unknown" d={path(null, 0.05)} />
        {board.k === k && <rect x={board.defect.col} y={board.defect.row} width={1} height={1} />}
      </svg>
      {size(k)}
    </button>
  );
}
