// The cost of the recursion: a row of small boards for each level, beside the line of
// T(k) = 4T(k − 1) + 1 that unrolls it.

import "./Cost.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Board, core, pieceCount, type Style } from "../core";
import { digits, powerOfFour, size, sumOfLevels } from "../locales/numbers";
import type { Words } from "../model/words";

/** The side of each level's boards, in a row that is 100 wide. Deeper levels have too many to draw. */
const SIDES = [13, 11, 5.4, 5.4];
const MOST_IN_A_LINE = 16;
/** A board and the space after it, as a multiple of its side. */
const PITCH = 1.15;
/** From the piece with its gap at the bottom right. */
const TURNS = { br: 0, bl: 90, tl: 180, tr: 270 };

type Props = {
  board: Board;
  style: Style;
  t: Words;
  /** Makes each level a button. */
  chosen?: { level: number; choose(level: number): void };
};

export function Cost({ board, style, t, chosen }: Props): JSX.Element {
  const { k } = board;
  const levels = SIDES.slice(0, k).map((_, above) => above + 1);
  const rows = useMemo(
    () => levels.map((level) => <Row board={board} style={style} t={t} level={level} />),
    [board, style.theme, style.colour, t],
  );
  return (
    <div class="cost">
      {levels.map((level) =>
        chosen ? (
          <button
            type="button"
            class="level quiet"
            aria-pressed={level === chosen.level}
            onClick={() => chosen.choose(level)}
          >
            {rows[level - 1]}
          </button>
        ) : (
          <div class="level">{rows[level - 1]}</div>
        ),
      )}
      <p class="sum">
        {k > SIDES.length && `… = ${sumOfLevels(k)} `}
        <b>= {digits(pieceCount(k))}</b>
        {t.cost.nothingLeft}
      </p>
    </div>
  );
}

/** T(k) once so many levels are unrolled, such as "= 16T(2) + 4 + 1". */
export function unrolled(k: number, levels: number): string {
  const placed = Array.from({ length: levels }, (_, at) => powerOfFour(levels - 1 - at));
  const line = `= ${powerOfFour(levels)}T(${k - levels}) + ${placed.join(" + ")}`;
  return levels === 1 ? `T(${k}) ${line}` : line;
}

function Row({ board, style, t, level }: Props & { level: number }): JSX.Element {
  const count = 4 ** (level - 1);
  const side = SIDES[level - 1] ?? 0;
  const first = pieceCount(level - 1) + 1n;
  const height = side * (1 + PITCH * Math.floor((count - 1) / MOST_IN_A_LINE));
  const name = t.cost.boards(count, size(board.k - level + 1));
  return (
    <>
      <svg viewBox={`0 0 100 ${height}`} role="img" aria-label={name}>
        <title>{name}</title>
        {Array.from({ length: count }, (_, index) => {
          const { gap } = core.piece(board, first + BigInt(index), "level");
          const [x, y] = [index % MOST_IN_A_LINE, Math.floor(index / MOST_IN_A_LINE)];
          // Only a 2 × 2 board is filled by its piece.
          const piece = `scale(${level === board.k ? 0.5 : 0.25}) rotate(${TURNS[gap]})`;
          return (
            <g transform={`scale(${side}) translate(${0.5 + x * PITCH} ${0.5 + y * PITCH})`}>
              <rect x={-0.5} y={-0.5} width={1} height={1} />
              <path d="M-1-1H1V0H0V1H-1Z" transform={piece} fill={core.colour(style, gap, level)} />
            </g>
          );
        })}
      </svg>{" "}
      <span>{unrolled(board.k, level)}</span>
    </>
  );
}
