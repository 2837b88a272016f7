// The bar that takes playback's place while a student places pieces.

import type { JSX } from "preact";
import { core } from "../core";
import type { Send } from "../model/actions";
import type { Hand, HandAction } from "../model/hand";
import type { State } from "../model/state";
import type { Words } from "../model/words";
import { Button } from "./controls";
import { GAPS_BY_LETTER, GapIcon } from "./Legend";

type Props = {
  state: State<{ hand: Hand }>;
  send: Send<HandAction>;
  t: Words;
  /** How many pieces are down. */
  done: bigint;
  /** Takes off the piece that is under the hand, if there is one. */
  remove?: () => void;
};

export function PieceBar({ state, send, t, done, remove }: Props): JSX.Element {
  const { hand } = state.own;
  return (
    <section class="bar pieces" aria-label={t.pieces.title}>
      <fieldset class="joined palette" aria-label={t.pieces.orientation}>
        {GAPS_BY_LETTER.map((gap) => (
          <Button
            key={gap}
            name={`${core.letter(gap)}, ${t.board.gap(t.quadrant[gap])}`}
            aria-pressed={gap === hand.gap}
            onClick={() => send({ type: "aim", to: { gap, shown: hand.shown } })}
          >
            <GapIcon gap={gap} theme={state.prefs.theme} />
          </Button>
        ))}
      </fieldset>
      <Button
        icon="rotate"
        class="rotate"
        name={t.pieces.rotate}
        onClick={() => send({ type: "rotate" })}
      >
        {t.pieces.rotate}
      </Button>
      <Button
        class="primary"
        idle={!hand.shown}
        onClick={remove ?? (() => send({ type: "place" }))}
      >
        {remove ? t.pieces.remove : t.pieces.place}
      </Button>
      <span class="how mouse">{t.pieces.byMouse}</span>
      <span class="how touch">{t.pieces.byTouch}</span>
      <span class="position">{t.playback.position(done, core.count(state.doc.board))}</span>
      <span class="unseen" aria-live="polite">
        {hand.shown && t.pieces.cursor(t.at(hand.elbow), t.quadrant[hand.gap], !!remove)}
      </span>
    </section>
  );
}
