import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { core } from "../../core";
import { OrderChoice } from "../../widgets/choices";
import { Button, Select } from "../../widgets/controls";
import { momentOf } from "./moment";
import { SPEEDS, type WatchProps } from "./state";

/** The scrubber has a notch for every piece, up to this many. */
const NOTCHES = 100_000n;
const LONG_COUNT = 1_000_000n;

export function Playback(props: WatchProps): JSX.Element {
  const { state, send, t: words } = props;
  const t = words.playback;
  const { playing, speed } = state.own;
  const { order } = state.doc;
  const { kind } = momentOf(state);
  const [atStart, atEnd] = [kind === "start", kind === "finished"];
  // The buttons are the same on most steps, and then cost nothing to render.
  const buttons = useMemo(() => {
    const toggle = playing ? "pause" : "play";
    const [back, next] = order === "level" ? [t.previousLevel, t.nextLevel] : [t.back, t.next];
    return (
      <>
        <OrderChoice order={order} send={send} t={words} />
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
      </>
    );
  }, [words, order, playing, atStart, atEnd]);
  const speeds = useMemo(
    () => (
      <Select
        class="quiet speed"
        name={t.speed}
        choices={SPEEDS}
        chosen={speed}
        label={(choice) => (choice === "all" ? t.tenSeconds : `${choice}×`)}
        choose={(choice) => send({ type: "set", to: { speed: choice } })}
      />
    ),
    [words, speed],
  );
  return (
    <section class="bar playback" aria-label={t.title}>
      {buttons}
      <Scrubber {...props} />
      {speeds}
    </section>
  );
}

function Scrubber(props: WatchProps): JSX.Element {
  const t = props.t.playback;
  const { board, step } = props.state.doc;
  const count = useMemo(() => core.count(board), [board]);
  const widest = useMemo(() => t.position(count, count), [t, count]);
  const notches = count < NOTCHES ? count : NOTCHES;
  const notch = Number((step * notches + count / 2n) / count);
  const position = t.position(step, count);
  return (
    <div class={`scrubber ${count > LONG_COUNT ? "long" : ""}`}>
      <input
        type="range"
        aria-label={t.step}
        aria-valuetext={position}
        max={Number(notches)}
        value={notch}
        onInput={({ currentTarget }) =>
          props.send({ type: "seek", step: (BigInt(currentTarget.value) * count) / notches })
        }
      />
      {/* The widest text it will hold keeps the scrubber still under the pointer. */}
      <span class="position" data-widest={widest}>
        {position}
      </span>
    </div>
  );
}
