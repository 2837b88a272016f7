// The bar that plays a run, and steps through it.

import "./Playback.css";
import "./bar.css";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type PlaybackAction, SPEEDS, type Speed } from "../model/playback";
import type { Words } from "../model/words";
import { Button, Select } from "./controls";

/** The scrubber has a notch for every step, up to this many. */
const NOTCHES = 100_000n;
const LONG_COUNT = 1_000_000n;

type Props = {
  playing: boolean;
  speed: Speed;
  atStart: boolean;
  atEnd: boolean;
  step: bigint;
  count: bigint;
  /** Words for how far the run has got, and the widest that they can be. */
  position: string;
  widest: string;
  /** The names of the two buttons that step. */
  back: string;
  next: string;
  send(action: PlaybackAction): void;
  t: Words;
  /** The mode's own choices, which come first. */
  children?: ComponentChildren;
};

export function Playback(props: Props): JSX.Element {
  const { playing, speed, atStart, atEnd, back, next, send } = props;
  const t = props.t.playback;
  // The buttons are the same on most steps, and then cost nothing to render.
  const buttons = useMemo(() => <Transport {...props} />, [t, back, next, playing, atStart, atEnd]);
  const speeds = useMemo(
    () => (
      <Select
        class="quiet speed"
        name={t.speed}
        choices={SPEEDS}
        chosen={speed}
        label={(choice) => (choice === "all" ? t.tenSeconds : `${choice}×`)}
        choose={(choice) => send({ type: "speed", speed: choice })}
      />
    ),
    [t, speed],
  );
  return (
    <section class="bar playback" aria-label={t.title}>
      {props.children}
      {buttons}
      <Scrubber {...props} />
      {speeds}
    </section>
  );
}

function Transport({ playing, atStart, atEnd, back, next, send, t: words }: Props): JSX.Element {
  const t = words.playback;
  const toggle = playing ? "pause" : "play";
  return (
    <div class="transport">
      <Button
        class="quiet"
        icon="start"
        name={t.start}
        idle={atStart}
        onClick={() => send({ type: "start" })}
      />
      <Button
        class="step"
        icon="back"
        name={back}
        idle={atStart}
        onClick={() => send({ type: "back" })}
      >
        {back}
      </Button>
      <Button class="primary" icon={toggle} onClick={() => send({ type: "toggle-play" })}>
        {t[toggle]}
      </Button>
      <Button
        class="step onward"
        icon="next"
        name={next}
        idle={atEnd}
        onClick={() => send({ type: "next" })}
      >
        {next}
      </Button>
      <Button
        class="quiet"
        icon="end"
        name={t.end}
        idle={atEnd}
        onClick={() => send({ type: "end" })}
      />
    </div>
  );
}

function Scrubber({ step, count, position, widest, send, t }: Props): JSX.Element {
  const notches = count < NOTCHES ? count : NOTCHES;
  const notch = Number((step * notches + count / 2n) / count);
  return (
    <div class={`scrubber ${count > LONG_COUNT ? "long" : ""}`}>
      <input
        type="range"
        aria-label={t.playback.step}
        aria-valuetext={position}
        max={Number(notches)}
        value={notch}
        onInput={({ currentTarget }) =>
          send({ type: "seek", step: (BigInt(currentTarget.value) * count) / notches })
        }
      />
      {/* The widest text it will hold keeps the scrubber still under the pointer. */}
      <span class="position" data-widest={widest}>
        {position}
      </span>
    </div>
  );
}
