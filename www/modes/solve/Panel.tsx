import type { JSX } from "preact";
import { Button } from "../../widgets/controls";
import type { Props } from "../mode";
import { type Action, type Own, remaining } from "./rules";

export function Panel({ state, send, t: { solve: t } }: Props<Own, Action>): JSX.Element {
  const { now, past, future } = state.own;
  const solved = remaining(now) === 0;
  const ways = state.own.ways?.count;
  return (
    <>
      {ways !== undefined && !solved && (
        <p class="score">
          <b>{t.ways(ways)}</b> {t.waysMeaning(ways)}
        </p>
      )}
      <div class="row">
        <Button idle={solved} onClick={() => send({ type: "assess" })}>
          {t.assess}
        </Button>
        <Button idle={solved} onClick={() => send({ type: "hint" })}>
          {t.hint}
        </Button>
        <Button idle={solved} onClick={() => send({ type: "reveal" })}>
          {t.finish}
        </Button>
      </div>
      <div class="row">
        <div class="joined">
          <Button icon="undo" idle={past.length === 0} onClick={() => send({ type: "undo" })}>
            {t.undo}
          </Button>
          <Button icon="redo" idle={future.length === 0} onClick={() => send({ type: "redo" })}>
            {t.redo}
          </Button>
        </div>
        <Button idle={now.placed.length === 0} onClick={() => send({ type: "restart" })}>
          {t.clear}
        </Button>
      </div>
    </>
  );
}
