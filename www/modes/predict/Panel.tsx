import type { JSX } from "preact";
import { isFinished } from "../../model/recursion";
import { OrderChoice } from "../../widgets/choices";
import { Button } from "../../widgets/controls";
import type { Props } from "../mode";
import type { Action, Own } from "./rules";

export function Panel({ state: { doc, own }, send, t: words }: Props<Own, Action>): JSX.Element {
  const t = words.predict;
  const finished = isFinished(doc);
  return (
    <>
      <p class="score">
        <b>{t.score(own.score.right, own.score.total)}</b> {t.scoreMeaning}
      </p>
      <div class="row">
        <Button idle={finished || own.hints === 2} onClick={() => send({ type: "hint" })}>
          {t.hint}
        </Button>
        <Button idle={finished} onClick={() => send({ type: "reveal" })}>
          {t.reveal}
        </Button>
        <Button class={finished ? "primary" : undefined} onClick={() => send({ type: "restart" })}>
          {t.restart}
        </Button>
      </div>
      <div class="rule">
        <OrderChoice order={doc.order} send={send} t={words} />
        <p class="note">{t.orders[doc.order]}</p>
      </div>
    </>
  );
}
