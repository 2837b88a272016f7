import "./Bar.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { core } from "../../core";
import { OrderChoice } from "../../widgets/choices";
import { Playback } from "../../widgets/Playback";
import { heldStop, momentOf } from "./moment";
import type { WatchProps } from "./state";

export function Bar({ state, send, t }: WatchProps): JSX.Element {
  const { board, order } = state.doc;
  const { step } = heldStop(state) ?? state.doc;
  const { kind } = momentOf(state);
  const { playback } = t;
  const count = useMemo(() => core.count(board), [board]);
  const choice = useMemo(() => <OrderChoice order={order} send={send} t={t} />, [order, t]);
  return (
    <Playback
      playing={state.own.playing}
      speed={state.own.speed}
      atStart={kind === "start"}
      atEnd={kind === "finished"}
      step={step}
      count={count}
      position={playback.position(step, count)}
      widest={playback.position(count, count)}
      back={order === "level" ? playback.previousLevel : playback.back}
      next={order === "level" ? playback.nextLevel : playback.next}
      send={send}
      t={t}
    >
      {choice}
    </Playback>
  );
}
