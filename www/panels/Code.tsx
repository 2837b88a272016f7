// The Code tab: the listing, the debugger's moves and the call stack.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { beatMoment, dispatch, moment, state, words } from "../state/store";
import { Button, CopyButton, Select, Switch } from "../ui/controls";
import { holeWord, place, size } from "../ui/format";
import { listing, litPart, NOTATIONS, type Notation } from "./listings";
import { Scroller } from "./Scroller";

/** A deeper stack may have rows out of sight, so its heading counts them. */
const DEEP = 4;

const notation = signal<Notation>("pseudo");

export function Code(): JSX.Element {
  const t = words.value.code;
  const { order } = state.value;
  const lines = listing(notation.value, order, t);
  const lit = litPart(beatMoment.value, order);
  const reachesBase = lit === "place" && beatMoment.value.call.board.k === 1;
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
      {order === "depth" && <Debugger />}
      <Stack />
    </>
  );
}

function Debugger(): JSX.Element {
  const t = words.value.code;
  const { call } = moment.value;
  return (
    <div class="row small">
      <Button idle={call.placed === call.count} action={{ type: "finish-call" }}>
        {t.finish}
      </Button>
      <Button idle={call.board.level === 1} action={{ type: "return-to-caller" }}>
        {t.toCaller}
      </Button>
      <Switch on={state.value.lineByLine} set={(on) => dispatch({ type: "line-by-line", on })}>
        {t.lineByLine}
      </Switch>
    </div>
  );
}

function Stack(): JSX.Element {
  const t = words.value;
  const { kind, stack, call } = beatMoment.value;
  const title = state.value.order === "depth" ? t.code.stack : t.code.path;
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
                  <td>{t.code.hole(place(board.hole), holeWord(board))}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </Scroller>
    </>
  );
}
