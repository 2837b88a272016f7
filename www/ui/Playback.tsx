import type { JSX } from "preact";
import { core } from "../core";
import { ORDERS } from "../core/types";
import { SPEEDS } from "../state/state";
import { dispatch, level, state, words } from "../state/store";
import { isFinished } from "../state/watch";
import { Button, Choice, Select } from "./controls";

/** The scrubber has a notch for every piece, up to this many. */
const NOTCHES = 100_000n;
const LONG_COUNT = 1_000_000n;

export function Playback(): JSX.Element {
  const t = words.value.playback;
  const { playing, speed, step, beat } = state.value;
  const atStart = step === 0n && beat === null;
  const atEnd = isFinished(state.value);
  const toggle = playing ? "pause" : "play";
  return (
    <section class="bar" aria-label={t.title}>
      <div class="joined transport">
        {(["start", "back"] as const).map((type) => (
          <Button key={type} icon={type} name={t[type]} idle={atStart} action={{ type }}>
            {t[type]}
          </Button>
        ))}
        <Button class="primary" icon={toggle} action={{ type: "toggle-play" }}>
          {t[toggle]}
        </Button>
        {(["next", "end"] as const).map((type) => (
          <Button
            key={type}
            class="onward"
            icon={type}
            name={t[type]}
            idle={atEnd}
            action={{ type }}
          >
            {t[type]}
          </Button>
        ))}
      </div>
      <Scrubber />
      <OrderChoice />
      <Select
        class="speed"
        name={t.speed}
        choices={SPEEDS}
        chosen={speed}
        label={(choice) => (choice === "all" ? t.tenSeconds : `${choice}×`)}
        choose={(choice) => dispatch({ type: "set", to: { speed: choice } })}
      />
    </section>
  );
}

function Scrubber(): JSX.Element {
  const t = words.value.playback;
  const { board, step } = state.value;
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
          dispatch({ type: "seek", step: (BigInt(currentTarget.value) * count) / notches })
        }
      />
      {/* The widest text it will hold keeps the scrubber still under the pointer. */}
      <span class="position" data-widest={t.position(count, count)}>
        {position}
      </span>
    </div>
  );
}

export function OrderChoice(): JSX.Element {
  const t = words.value.playback;
  return (
    <Choice
      class="order"
      name={t.order}
      choices={ORDERS}
      chosen={state.value.order}
      label={(order) => t.orders[order]}
      choose={(order) => dispatch({ type: "order", order })}
    />
  );
}

export function Levels(): JSX.Element {
  const t = words.value.playback;
  return (
    <div class="levels">
      <div class="joined">
        <Button icon="up" idle={level.value === 0} action={{ type: "previous-level" }}>
          {t.previousLevel}
        </Button>
        <Button icon="down" idle={isFinished(state.value)} action={{ type: "next-level" }}>
          {t.nextLevel}
        </Button>
      </div>
      <span>{t.level(level.value, state.value.board.k)}</span>
    </div>
  );
}
