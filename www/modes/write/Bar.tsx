import type { JSX } from "preact";
import { Playback } from "../../widgets/Playback";
import { callsMade, lastStep } from "./run";
import type { WriteProps } from "./state";

export function Bar({ state: { own }, send, t }: WriteProps): JSX.Element {
  const last = lastStep(own);
  const calls = own.shown?.trace.calls.length ?? 0;
  return (
    <Playback
      playing={own.playing}
      speed={own.speed}
      atStart={own.at === 0}
      atEnd={own.at === last}
      step={BigInt(own.at)}
      count={BigInt(Math.max(last, 1))}
      position={calls > 0 && callsMade(own) > 0 ? t.write.position(callsMade(own), calls) : ""}
      widest={t.write.position(Math.max(calls, 10), Math.max(calls, 10))}
      back={t.playback.back}
      next={t.playback.next}
      send={send}
      t={t}
    />
  );
}
