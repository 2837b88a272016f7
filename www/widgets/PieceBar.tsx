// The bar that takes playback's place while a student places pieces.

import "./PieceBar.css";
import "./bar.css";
import type { ComponentChildren, JSX } from "preact";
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
  /** How many pieces are down, and how many cover the board. */
  progress: [bigint, bigint];
  /** Whether the hand is on a piece that it would take off. */
  removes?: boolean;
  /** The mode's own buttons. */
  children: ComponentChildren;
};

export function PieceBar({
  state,
  send,
  t,
  progress,
  removes = false,
  children,
}: Props): JSX.Element {
  const { hand } = state.own;
  return (
    <section class="bar pieces" aria-label={t.pieces.title}>
      <fieldset class="joined palette" aria-label={t.pieces.orientation}>
        {GAPS_BY_LETTER.map((gap) => (
          <Button
            key={gap}
            name={`${core.letter(gap)}, ${t.board.gap(t.quadrant[gap])}`}
            aria-pressed={gap === hand.gap}
            onClick={() => send({ type: "aim", to: { gap, aimed: hand.aimed } })}
          >
            <GapIcon gap={gap} theme={state.prefs.theme} />
          </Button>
        ))}
      </fieldset>
      <Button
        icon="rotate"
        class="quiet rotate"
        name={t.pieces.rotate}
        onClick={() => send({ type: "rotate" })}
      />
      <Button
        class="primary"
        idle={!hand.aimed}
        ignoresDoubleClick
        onClick={() => send({ type: "place" })}
      >
        {removes ? t.pieces.remove : t.pieces.place}
      </Button>
      <div class="helps">{children}</div>
      <span class="position" data-widest={t.playback.position(progress[1], progress[1])}>
        {t.playback.position(...progress)}
      </span>
      <span class="unseen" aria-live="polite">
        {hand.aimed && t.pieces.cursor(t.at(hand.elbow), t.quadrant[hand.gap], removes)}
      </span>
    </section>
  );
}
