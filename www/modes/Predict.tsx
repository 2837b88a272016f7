import type { JSX } from "preact";
import { nextMoment } from "../state/moment";
import type { Predict } from "../state/state";
import { state, words } from "../state/store";
import { isFinished } from "../state/watch";
import { Button } from "../ui/controls";
import { size } from "../ui/format";
import { OrderChoice } from "../ui/Playback";

export function predictSentence({ feedback, hints, score }: Predict): string {
  const t = words.value.predict;
  if (isFinished(state.value)) return t.finished(score.right, score.total);
  if (feedback !== null) return t.feedback[feedback];
  if (hints === 0) return state.value.step === 0n ? t.first : t.ask;
  const { board } = nextMoment(state.value).call;
  return hints === 1 ? t.whereHint(size(board.k)) : t.howHint;
}

export function PredictPanel({ mode }: { mode: Predict }): JSX.Element {
  const t = words.value.predict;
  const finished = isFinished(state.value);
  return (
    <>
      <p class="score">
        <b>{t.score(mode.score.right, mode.score.total)}</b> {t.scoreMeaning}
      </p>
      <div class="row">
        <Button idle={finished || mode.hints === 2} action={{ type: "hint" }}>
          {t.hint}
        </Button>
        <Button idle={finished} action={{ type: "reveal" }}>
          {t.reveal}
        </Button>
        <Button class={finished ? "primary" : undefined} action={{ type: "restart" }}>
          {t.restart}
        </Button>
      </div>
      <div class="rule">
        <OrderChoice />
        <p class="note">{t.orders[state.value.order]}</p>
      </div>
    </>
  );
}
