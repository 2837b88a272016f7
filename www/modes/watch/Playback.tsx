import type { JSX } from "preact";
import { core } from "../../core";
import { isFinished } from "../../model/recursion";
import { OrderChoice } from "../../widgets/choices";
import { Button, Select } from "../../widgets/controls";
import { momentOf, shownLevel } from "./moment";
import { SPEEDS, type WatchProps } from "./state";

/** The scrubber has a notch for every piece, up to this many. */
const NOTCHES = 100_000n;
const LONG_COUNT = 1_000_000n;

export function Playback(props: WatchProps): JSX.Element {
  const t = props.t.playback;
  const { playing, speed, beat } = props.state.own;
  const { step, order } = props.state.doc;
  const atStart = step === 0n && beat === null;
  const atEnd = isFinished(props.state.doc);
  const toggle = playing ? "pause" : "play";
  return (
    <section class="bar" aria-label={t.title}>
      <div class="joined transport">
        {(["start", "back"] as const).map((type) => (
          <Button
            key={type}
            icon={type}
            name={t[type]}
            idle={atStart}
            onClick={() => props.send({ type })}
          >
            {t[type]}
          </Button>
        ))}
        <Button class="primary" icon={toggle} onClick={() => props.send({ type: "toggle-play" })}>
          {t[toggle]}
        </Button>
        {(["next", "end"] as const).map((type) => (
          <Button
            key={type}
            class="onward"
            icon={type}
            name={t[type]}
            idle={atEnd}
            onClick={() => props.send({ type })}
          >
            {t[type]}
          </Button>
        ))}
      </div>
      <Scrubber {...props} />
      <OrderChoice order={order} {...props} />
      <Select
        class="speed"
        name={t.speed}
        choices={SPEEDS}
        chosen={speed}
        label={(choice) => (choice === "all" ? t.tenSeconds : `${choice}×`)}
        choose={(choice) => props.send({ type: "set", to: { speed: choice } })}
      />
    </section>
  );
}

function Scrubber(props: WatchProps): JSX.Element {
  const t = props.t.playback;
  const { board, step } = props.state.doc;
  const count = core.count(board);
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
        style={{ "--filled": notch / Number(notches) }}
        onInput={({ currentTarget }) =>
          props.send({ type: "seek", step: (BigInt(currentTarget.value) * count) / notches })
        }
      />
      {/* The widest text it will hold keeps the scrubber still under the pointer. */}
      <span class="position" data-widest={t.position(count, count)}>
        {position}
      </span>
    </div>
  );
}

export function Levels(props: WatchProps): JSX.Element {
  const t = props.t.playback;
  return (
    <div class="levels">
      <div class="joined">
        <Button
          icon="up"
          idle={shownLevel(momentOf(props.state)) === 0}
          onClick={() => props.send({ type: "previous-level" })}
        >
          {t.previousLevel}
        </Button>
        <Button
          icon="down"
          idle={isFinished(props.state.doc)}
          onClick={() => props.send({ type: "next-level" })}
        >
          {t.nextLevel}
        </Button>
      </div>
      <span>{t.level(shownLevel(momentOf(props.state)), props.state.doc.board.k)}</span>
    </div>
  );
}
