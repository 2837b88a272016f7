// The bar that takes playback's place while a student places pieces.

import type { JSX } from "preact";
import { core } from "../core";
import { LETTERS } from "../core/types";
import { dispatch, state, words } from "../state/store";
import { Button } from "../ui/controls";
import { place } from "../ui/format";
import { rotate } from "../ui/keys";
import { GAPS_BY_LETTER, GapIcon } from "../ui/Legend";

export function PieceBar(): JSX.Element {
  const t = words.value;
  const { board, cursor, mode, step } = state.value;
  const covered = mode.name === "solve" && core.placedAt(board, mode.placed, cursor.elbow);
  const done = mode.name === "solve" ? BigInt(mode.placed.length) : step;
  const verb = covered && cursor.shown ? "remove" : "place";
  return (
    <section class="bar pieces" aria-label={t.pieces.title}>
      <fieldset class="joined palette" aria-label={t.pieces.orientation}>
        {GAPS_BY_LETTER.map((gap) => (
          <Button
            key={gap}
            name={`${LETTERS[gap]}, ${t.board.gap(t.quadrant[gap])}`}
            aria-pressed={gap === cursor.gap}
            onClick={() => dispatch({ type: "cursor", gap, shown: cursor.shown })}
          >
            <GapIcon gap={gap} />
          </Button>
        ))}
      </fieldset>
      <Button icon="rotate" class="rotate" name={t.pieces.rotate} onClick={rotate}>
        {t.pieces.rotate}
      </Button>
      <Button class="primary" idle={!cursor.shown} action={{ type: verb }}>
        {t.pieces[verb]}
      </Button>
      <span class="how mouse">{t.pieces.byMouse}</span>
      <span class="how touch">{t.pieces.byTouch}</span>
      <span class="position">{t.playback.position(done, core.count(board))}</span>
      <span class="unseen" aria-live="polite">
        {cursor.shown && t.pieces.cursor(place(cursor.elbow), t.quadrant[cursor.gap], !!covered)}
      </span>
    </section>
  );
}
