// The Code tab: the listing, the call stack and the debugger's moves.

import "./Code.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { size } from "../../locales/numbers";
import { CallStack, type Cells } from "../../widgets/CallStack";
import { Button, CopyButton, Select, Switch } from "../../widgets/controls";
import { Listing } from "../../widgets/Listing";
import { listing, litPart, liveValues, PROGRAM_NAMES, wholeProgram } from "./listings";
import { liveMoment, type Running, running } from "./moment";
import { debuggerStop } from "./rules";
import { NOTATIONS, type WatchProps } from "./state";

const PARAMETERS = ["tr", "tc", "dr", "dc", "size"];
/** From this size up, five coordinates no longer fit beside a name. */
const WIDE_FROM_K = 17;

export function CodeTools({ state, send, t }: WatchProps): JSX.Element {
  const { code } = state.own.panel;
  return (
    <>
      {code !== "pseudo" && (
        <>
          <Button
            class="quiet open"
            icon="edit"
            name={t.openInWrite}
            onClick={() =>
              send({
                type: "mode",
                name: "write",
                file: { source: wholeProgram(code, t), name: PROGRAM_NAMES[code] },
              })
            }
          />
          <CopyButton class="quiet copy" text={wholeProgram(code, t)}>
            {t.code.copy}
          </CopyButton>
        </>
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
  const { board, order } = state.doc;
  const { code } = state.own.panel;
  const moment = liveMoment(state);
  const isProgram = order === "depth" && code !== "pseudo";
  const passages = useMemo(() => listing(code, order, t), [order, code, t]);
  const cells = ({ board, quadrant }: Running): Cells => [
    quadrant ? t.quadrant[quadrant] : t.code.wholeBoard,
    ...(isProgram
      ? [board.origin.row, board.origin.col, board.hole.row, board.hole.col, 2 ** board.k]
      : [size(board.k), t.code.hole(t.at(board.hole))]),
  ];
  return (
    <>
      <Listing
        name={t.code.listing}
        passages={passages.map(({ lines, only }) => ({
          lines,
          shown: !only || only === moment.call.piece.gap,
        }))}
        lit={litPart(moment, order)}
        values={isProgram ? liveValues(moment) : undefined}
      />
      <CallStack
        title={order === "depth" ? t.code.stack : t.code.path}
        parameters={isProgram ? PARAMETERS : undefined}
        calls={running(moment).map(cells)}
        wide={board.k >= WIDE_FROM_K}
      />
      {order === "depth" && <Debugger {...props} />}
    </>
  );
}

function Debugger({ state, send, t: { code: t } }: WatchProps): JSX.Element {
  const moment = liveMoment(state);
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
