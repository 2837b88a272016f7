// The mode's sentence, in room that is reserved for it.

import "./Narration.css";
import type { JSX } from "preact";
import { unbroken } from "../locales/numbers";
import { Rich } from "../widgets/controls";
import { Legend } from "../widgets/Legend";
import { isPlaying } from "./state";
import { job, mode, state, steady, words } from "./store";

const said = steady(() => ({
  ...mode.value.screen.sentence(state.value, words.value),
  playing: isPlaying(state.value),
  busy: job.value !== null,
  k: state.value.doc.board.k,
  prefs: state.value.prefs,
}));

export function Narration(): JSX.Element {
  const t = words.value;
  const { text, verbatim, kicker, pieces, room, fleeting, playing, busy, k, prefs } = said.value;
  const [headline = "", ...rest] = unbroken(text).split("\n");
  return (
    <>
      {/* A screen reader could not keep up with playback. */}
      <div
        id="narration"
        class={room ?? "roomy"}
        aria-live={playing || fleeting ? "off" : "polite"}
        aria-atomic="true"
        aria-busy={busy}
      >
        {kicker && <p class="kicker">{kicker} </p>}
        <h2>{headline} </h2>
        {pieces && <Legend k={k} prefs={prefs} t={t} />}
        {rest.map((paragraph) => (
          <p>{verbatim ? paragraph : <Rich text={paragraph} />}</p>
        ))}
      </div>
      {busy && <progress class="working" aria-label={t.working} />}
    </>
  );
}
