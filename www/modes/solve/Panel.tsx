import "./Panel.css";
import type { JSX } from "preact";
import { core } from "../../core";
import { longerSide, sizeOfK } from "../../model/maths";
import { Button, Select } from "../../widgets/controls";
import { PieceBar } from "../../widgets/PieceBar";
import type { Props } from "../mode";
import { freeSquares } from "./position";
import { type Action, largestK, type Own } from "./rules";

type SolveProps = Props<Own, Action>;

/** The lists choose any size, and the buttons beside them the next power of two. */
export function Setup({ state, send, t }: SolveProps): JSX.Element {
  const { size } = state.own.now;
  const k = Math.log2(longerSide(size));
  const [smaller, larger] = [Math.ceil(k) - 1, Math.floor(k) + 1];
  const side = (axis: "rows" | "cols"): JSX.Element => (
    <Select
      class="quiet side"
      name={t.solve[axis]}
      choices={Array.from({ length: core.limits().solveSide }, (_, index) => index + 1)}
      chosen={size[axis]}
      label={String}
      choose={(length) => send({ type: "resize", size: { ...size, [axis]: length } })}
    />
  );
  return (
    <>
      <Button
        class="nudge"
        icon="minus"
        name={t.header.smaller}
        idle={smaller < 1}
        onClick={() => send({ type: "resize", size: sizeOfK(smaller) })}
      />
      {side("rows")}
      <span aria-hidden="true">×</span>
      {side("cols")}
      <Button
        class="nudge"
        icon="plus"
        name={t.header.larger}
        idle={larger > largestK()}
        onClick={() => send({ type: "resize", size: sizeOfK(larger) })}
      />
    </>
  );
}

export function Bar(props: SolveProps): JSX.Element {
  const { state, send, t } = props;
  const { now, past, future, hand, feedback, tool } = state.own;
  const done = now.placed.length;
  const removes = tool === "pieces" && hand.aimed && !!core.placedAt(now, hand.elbow);
  const [label, action]: [string, Action] =
    tool !== "pieces"
      ? [t.solve.done, { type: "tool", tool: "pieces" }]
      : feedback?.code === "stuck"
        ? [t.solve.takeOff(feedback.culprits.length), { type: "take-off" }]
        : [t.pieces.hint, { type: "hint" }];
  return (
    <PieceBar
      {...props}
      removes={removes}
      progress={[BigInt(done), BigInt(done + Math.floor(freeSquares(now) / 3))]}
    >
      <Button
        class="advice"
        idle={action.type === "hint" && freeSquares(now) === 0}
        ignoresDoubleClick
        onClick={() => send(action)}
      >
        {label}
      </Button>
      <Button
        icon="undo"
        name={t.solve.undo}
        idle={past.length === 0}
        onClick={() => send({ type: "undo" })}
      />
      <Button
        icon="redo"
        name={t.solve.redo}
        idle={future.length === 0}
        onClick={() => send({ type: "redo" })}
      />
    </PieceBar>
  );
}

export function Panel({ state, send, t: { solve: t } }: SolveProps): JSX.Element {
  const { now, tool } = state.own;
  const solved = freeSquares(now) === 0;
  const ways = state.own.ways?.count;
  const toggle = (name: "edit" | "map"): JSX.Element => (
    <Button
      aria-pressed={tool === name}
      onClick={() => send({ type: "tool", tool: tool === name ? "pieces" : name })}
    >
      {t[name]}
    </Button>
  );
  return (
    <>
      <p class="score ways">
        {ways !== undefined && !solved && tool !== "map" && (
          <>
            <b>{t.ways(ways)}</b> {t.waysMeaning(ways)}
          </>
        )}
      </p>
      <div class="row">
        <Button idle={solved} onClick={() => send({ type: "assess" })}>
          {t.assess}
        </Button>
        <Button idle={solved} onClick={() => send({ type: "reveal" })}>
          {t.finish}
        </Button>
        <Button idle={now.placed.length === 0} onClick={() => send({ type: "restart" })}>
          {t.clear}
        </Button>
      </div>
      <div class="row tools">
        {toggle("edit")}
        {toggle("map")}
      </div>
    </>
  );
}
