// The Code tab: the listing, the call stack and the debugger's moves.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { size } from "../../locales/numbers";
import { NOTATIONS } from "../../model/state";
import { Button, CopyButton, Select, Switch } from "../../widgets/controls";
import { Scroller } from "../../widgets/Scroller";
import { type Line, listing, litPart, liveValues, wholeProgram } from "./listings";
import { liveMoment, momentOf, type Running, running } from "./moment";
import { debuggerStop } from "./rules";
import { holeWord } from "./sentence";
import type { WatchProps } from "./state";

const PARAMETERS = ["tr", "tc", "dr", "dc", "size"];
/** From this size up, five coordinates no longer fit beside a name. */
const WIDE_FROM_K = 17;

export function CodeTools({ state, send, t }: WatchProps): JSX.Element {
  const { code } = state.doc;
  return (
    <>
      {code !== "pseudo" && (
        <CopyButton class="quiet copy" text={wholeProgram(code, t)}>
          {t.code.copy}
        </CopyButton>
      )}
      <Select
        class="quiet"
        name={t.code.notation}
        choices={NOTATIONS}
        chosen={code}
        label={(choice) => t.code.notations[choice]}
        choose={(code) => send({ type: "panel", to: { code } })}
      />
    </>
  );
}

export function Code(props: WatchProps): JSX.Element {
  const { state, t } = props;
  const { order, code } = state.doc;
  const moment = liveMoment(state);
  const isProgram = order === "depth" && code !== "pseudo";
  const passages = useMemo(() => listing(state.doc, t), [order, code, t]);
  const shown = passages.filter(({ only }) => !only || only === moment.call.piece.gap);
  const lit = litPart(moment, order);
  const values = isProgram ? liveValues(moment) : {};
  return (
    <>
      <section
        class={`lines ${isProgram ? "program" : ""}`}
        aria-label={t.code.listing}
        style={{ "--count": shown.flatMap(({ lines }) => lines).length }}
      >
        {passages.map((passage) => (
          <Lines lines={passage.lines} shown={shown.includes(passage)} lit={lit} values={values} />
        ))}
      </section>
      <Stack {...props} calls={running(moment)} isProgram={isProgram} />
      {order === "depth" && <Debugger {...props} />}
    </>
  );
}

type LinesProps = {
  lines: Line[];
  shown: boolean;
  lit: string | null;
  values: Record<string, string>;
};

/** A passage that is not shown stays in the page, so that its text is laid out only once. */
function Lines({ lines, shown, lit, values }: LinesProps): JSX.Element {
  const notes = lines.map(({ part, comment }) => comment ?? values[part]);
  return useMemo(
    () => (
      <div class={shown ? undefined : "away"}>
        {lines.map(({ text, part, comment, folded }, index) => (
          <code
            aria-current={shown && part === lit ? "step" : undefined}
            class={folded ? "folded" : notes[index] && "noted"}
          >
            {text}
            {notes[index] && <i class={comment ? undefined : "value"}>{notes[index]}</i>}
          </code>
        ))}
      </div>
    ),
    [lines, shown, lit, notes.join()],
  );
}

function Stack({
  state,
  t,
  calls,
  isProgram,
}: WatchProps & { calls: Running[]; isProgram: boolean }): JSX.Element {
  const title = state.doc.order === "depth" ? t.code.stack : t.code.path;
  const cells = ({ board }: Running): (string | number)[] =>
    isProgram
      ? [board.origin.row, board.origin.col, board.hole.row, board.hole.col, 2 ** board.k]
      : [size(board.k), t.code.hole(t.at(board.hole), holeWord(state, board, t))];
  const classes = [isProgram ? "values" : "", state.doc.board.k >= WIDE_FROM_K ? "wide" : ""];
  const head = useMemo(
    () => (
      <thead>
        <tr>
          <th colSpan={isProgram ? 1 : 3}>{title}</th>
          {isProgram && PARAMETERS.map((name) => <th>{name}</th>)}
        </tr>
      </thead>
    ),
    [title, isProgram],
  );
  return (
    <Scroller name={title} class={`stack ${classes.join(" ")}`}>
      <table>
        {(calls.length > 0 || state.doc.order === "depth") && head}
        <tbody>
          {calls.map((call, index) => (
            <Row
              cells={[
                call.quadrant ? t.quadrant[call.quadrant] : t.code.wholeBoard,
                ...cells(call),
              ]}
              current={index === calls.length - 1}
            />
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

/** A step changes only the last few rows of a stack. */
function Row({ cells, current }: { cells: (string | number)[]; current: boolean }): JSX.Element {
  return useMemo(
    () => (
      <tr aria-current={current ? "step" : undefined}>
        {cells.map((cell) => (
          <td>{cell}</td>
        ))}
      </tr>
    ),
    [cells.join(), current],
  );
}

function Debugger({ state, send, t: { code: t } }: WatchProps): JSX.Element {
  const moment = momentOf(state);
  const [finish, leave] = [
    debuggerStop(moment, "finish-call"),
    debuggerStop(moment, "return-to-caller"),
  ];
  const { lineByLine } = state.own;
  return useMemo(
    () => (
      <div class="debugger">
        <Switch on={lineByLine} set={(on) => send({ type: "line-by-line", on })}>
          {t.lineByLine}
        </Switch>
        <Button class="quiet" idle={!finish} onClick={() => send({ type: "finish-call" })}>
          {t.finish}
        </Button>
        <Button class="quiet" idle={!leave} onClick={() => send({ type: "return-to-caller" })}>
          {t.toCaller}
        </Button>
      </div>
    ),
    [t, lineByLine, !finish, !leave],
  );
}
