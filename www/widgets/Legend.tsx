import "./Legend.css";
import type { JSX } from "preact";
import { core, QUADRANTS, type Quadrant, type Style } from "../core";
import type { Prefs } from "../model/state";
import type { Words } from "../model/words";
import { PieceIcon } from "./Icon";

export const GAPS_BY_LETTER = [...QUADRANTS].reverse();

export function GapIcon({ gap, theme }: { gap: Quadrant; theme: Style["theme"] }): JSX.Element {
  return <PieceIcon gap={gap} colour={core.colour({ theme, colour: "orientation" }, gap)} />;
}

export function Legend({ k, prefs: style, t }: { k: number; prefs: Prefs; t: Words }): JSX.Element {
  const { levels } = core.palette(style.theme);
  return (
    <ul class={`legend by-${style.colour}`} aria-label={t.board.legend}>
      {style.colour === "level"
        ? levels.slice(0, k).map((fill, index) => (
            <li key={fill} title={t.playback.level(index + 1, k)}>
              <PieceIcon gap="br" colour={fill} />
              {index + 1}
              {index + 1 === levels.length && k > levels.length && " …"}
            </li>
          ))
        : GAPS_BY_LETTER.map((gap) => (
            <li key={gap} title={t.board.gap(t.quadrant[gap])}>
              <GapIcon gap={gap} theme={style.theme} />
              {style.labels === "letters" && core.letter(gap)}
            </li>
          ))}
    </ul>
  );
}
