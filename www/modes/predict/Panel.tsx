import "./Panel.css";
import type { JSX } from "preact";
import { core } from "../../core";
import { isFinished } from "../../model/recursion";
import { OrderChoice } from "../../widgets/choices";
import { Button } from "../../widgets/controls";
import { PieceBar } from "../../widgets/PieceBar";
import type { Props } from "../mode";
import { type Action, type Own, runOf } from "./rules";
import { scoreOf } from "./runs";

export function Bar(props: Props<Own, Action>): JSX.Element {
  const {
    state: { doc, own },
    send,
    t,
  } = props;
  const finished = isFinished(doc);
  return (
    <PieceBar {...props} progress={[doc.step, core.count(doc.board)]}>
      <Button idle={finished || own.hints === 2} onClick={() => send({ type: "hint" })}>
        {t.pieces.hint}
      </Button>
      <Button idle={finished} ignoresDoubleClick onClick={() => send({ type: "reveal" })}>
        {t.predict.reveal}
      </Button>
    </PieceBar>
  );
}

export function Panel({ state, send, t: words }: Props<Own, Action>): JSX.Element {
  const t = words.predict;
  const { order } = state.doc;
  const { choosingDefect, instead } = state.own;
  const { right, total } = scoreOf(runOf(state));
  return (
    <>
      <p class="score">
        <b>{t.score(right, total)}</b> {t.scoreMeaning}
      </p>
      <div class="row">
        <Button onClick={() => send({ type: "restart" })}>{t.restart}</Button>
        <Button
          aria-pressed={choosingDefect}
          onClick={() => send({ type: "choose-defect", on: !choosingDefect })}
        >
          {t.moveDefect}
        </Button>
        {instead && (
          <Button class="quiet" onClick={() => send({ type: "instead" })}>
            {t.instead[instead.why]}
          </Button>
        )}
      </div>
      <div class="rule">
        <OrderChoice order={order} send={send} t={words} />
        <p class="note">{t.orders[order]}</p>
      </div>
    </>
  );
}
