// The Code tab: the listing, the debugger's moves and the call stack.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { size } from "../../locales/numbers";
import { Button, CopyButton, Select, Switch } from "../../widgets/controls";
import { Scroller } from "../../widgets/Scroller";
import { listing, litPart, NOTATIONS, type Notation } from "./listings";
import { liveMoment, momentOf } from "./moment";
import { holeWord } from "./sentence";
import type { WatchProps } from "./state";

/** A deeper stack may have rows out of sight, so its heading counts them. */
const DEEP = 4;

const notation = signal<Notation>("pseudo");

export function Code(props: WatchProps): JSX.Element {
  const t = props.t.code;
  const { order } = props.state.doc;
  const lines = listing(notation.value, order, t);
  const lit = litPart(liveMoment(props.state), order);
  const reachesBase = lit === "place" && liveMoment(props.state).call.board.k === 1;
  const isProgram = order === "depth" && notation.value !== "pseudo";
  return (
    <>
      <div class={`listing ${isProgram ? "program" : ""}`}>
        {order === "depth" && (
          <div class="row small">
            {isProgram && (
              <CopyButton text={lines.map(({ text }) => `${text}\n`).join("")}>{t.copy}</CopyButton>
            )}
            <Select
              name={t.notation}
              choices={NOTATIONS}
              chosen={notation.value}
              label={(choice) => t.notations[choice]}
              choose={(choice) => {
                notation.value = choice;
              }}
            />
          </div>
        )}
        <Scroller name={t.listing} class="lines" showing={`${notation.value} ${lit}`}>
          {lines.map(({ text, part }) => (
            <code
              aria-current={part === lit ? "step" : undefined}
              class={part === "base" && reachesBase ? "then" : undefined}
            >
              {text || " "}
            </code>
          ))}
        </Scroller>
      </div>
      {order === "depth" && <Debugger {...props} />}
      <Stack {...props} />
    </>
  );
}

function Debugger(props: WatchProps): JSX.Element {
  const t = props.t.code;
  const { call } = momentOf(props.state);
  return (
    <div class="row small">
      <Button idle={call.placed === call.count} onClick={() => props.send({ type: "finish-call" })}>
        {t.finish}
      </Button>
      <Button
        idle={call.board.level === 1}
        onClick={() => props.send({ type: "return-to-caller" })}
      >
        {t.toCaller}
      </Button>
      <Switch
        on={props.state.own.lineByLine}
        set={(on) => props.send({ type: "line-by-line", on })}
      >
        {t.lineByLine}
      </Switch>
    </div>
  );
}

function Stack(props: WatchProps): JSX.Element {
  const t = props.t;
  const { kind, stack, call } = liveMoment(props.state);
  const title = props.state.doc.order === "depth" ? t.code.stack : t.code.path;
  return (
    <>
      <h2>
        {title}
        {stack.length > DEEP && t.code.depth(stack.length)}
      </h2>
      <Scroller name={title} class="stack" showing={String(stack.length)}>
        {kind === "finished" ? (
          <p>{t.code.emptyStack}</p>
        ) : (
          <table>
            <tbody>
              {stack.map(({ board, quadrant }) => (
                <tr
                  key={board.level}
                  aria-current={board === call.board && kind !== "start" ? "step" : undefined}
                >
                  <td>{size(board.k)}</td>
                  <td>{quadrant ? t.quadrant[quadrant] : t.code.wholeBoard}</td>
                  <td>{t.code.hole(t.at(board.hole), holeWord(props.state, board, t))}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </Scroller>
    </>
  );
}
