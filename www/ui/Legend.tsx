import type { JSX } from "preact";
import { core } from "../core";
import { LETTERS, QUADRANTS, type Quadrant } from "../core/types";
import { state, words } from "../state/store";
import { PieceIcon } from "./Icon";

export const GAPS_BY_LETTER = QUADRANTS.toReversed();

export function GapIcon({ gap }: { gap: Quadrant }): JSX.Element {
  const { gaps } = core.palette(state.value.theme);
  return <PieceIcon gap={gap} colour={gaps[QUADRANTS.indexOf(gap)]} />;
}

export function Legend(): JSX.Element {
  const t = words.value;
  const { board, colour, theme } = state.value;
  const { levels } = core.palette(theme);
  return (
    <ul class="legend" aria-label={t.board.legend}>
      {colour === "level"
        ? levels.slice(0, board.k).map((fill, index) => (
            <li key={fill} title={t.playback.level(index + 1, board.k)}>
              <PieceIcon gap="br" colour={fill} />
              {index + 1}
              {index + 1 === levels.length && board.k > levels.length && " …"}
            </li>
          ))
        : GAPS_BY_LETTER.map((gap) => (
            <li key={gap} title={t.board.gap(t.quadrant[gap])}>
              <GapIcon gap={gap} />
              {LETTERS[gap]}
            </li>
          ))}
    </ul>
  );
}
