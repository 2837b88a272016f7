// The Tree tab: the calls beside the current path, level by level, and what they all cost.

import "./Tree.css";
import type { JSX } from "preact";
import { type Call, core, QUADRANTS, type SubBoard } from "../../core";
import { powerOfFour, size } from "../../locales/numbers";
import { Cost } from "../../widgets/Cost";
import { Icon } from "../../widgets/Icon";
import { Scroller } from "../../widgets/Scroller";
import { liveMoment, type Moment, quadrantOf, type Running, running } from "./moment";
import type { Stop, WatchProps } from "./state";

type Status = "finished" | "active" | "started" | "waiting";
/** Level order ends with the 2 × 2 boards, so there a 1 × 1 node has no stop. */
type Node = Running & { status: Status; current: boolean; stop: Stop | null };

export function Tree(props: WatchProps): JSX.Element {
  const { state, t } = props;
  const { k } = state.doc.board;
  const moment = liveMoment(state);
  const { stack } = moment;
  const depth = running(moment).length;
  const byLevel = depth === 0 && moment.kind !== "start" && moment.kind !== "finished";
  return (
    <>
      <Scroller name={t.tree.title} class="tiers" showing={`${depth} ${byLevel && stack.length}`}>
        {Array.from({ length: k + 1 }, (_, above) => {
          const nodes = nodesOn(above, moment, props);
          return (
            <div
              class="tier"
              aria-current={byLevel && above + 1 === stack.length ? "step" : undefined}
            >
              <span>{size(k - above)}</span>
              {above > 0 && nodes.length > 0 && <Branches from={stack[above - 1]} nodes={nodes} />}
              <div>
                {nodes.length > 0
                  ? nodes.map((node) => <NodeButton {...props} node={node} />)
                  : "⋯"}
              </div>
              <span class="calls">{t.tree.calls(powerOfFour(above), above === 0)}</span>
            </div>
          );
        })}
      </Scroller>
      <Cost board={state.doc.board} style={state.prefs} t={t} />
    </>
  );
}

/** The calls on the level under `above` others that share a caller with the current path. */
function nodesOn(above: number, moment: Moment, { state }: WatchProps): Node[] {
  const { kind, stack, step } = moment;
  const path = running(moment);
  const node = ({ board, quadrant }: Running, resting: Status, stop: Stop | null): Node => {
    const onPath = path[above]?.quadrant === quadrant;
    const current = onPath && above === path.length - 1;
    return {
      board,
      quadrant,
      stop,
      current,
      status: onPath && !(current && kind === "return") ? "active" : resting,
    };
  };
  const ofCall = (call: Call): Node =>
    node(call, call.placed === call.count ? "finished" : call.placed > 0n ? "started" : "waiting", {
      step: call.number,
      name: null,
    });
  if (above === 0) return stack.slice(0, 1).map(ofCall);
  const caller = stack[above - 1];
  if (!caller) return [];
  if (caller.board.k > 1) return core.children({ ...state.doc, step }, caller.number).map(ofCall);
  const returned =
    kind === "return" || kind === "finished" ? 4 : QUADRANTS.indexOf(moment.quadrant ?? "tl");
  return QUADRANTS.map((quadrant, index) =>
    node(
      { board: quadrantOf(caller, quadrant), quadrant },
      index < returned ? "finished" : "waiting",
      state.doc.order === "depth" ? { step: caller.number, name: `base-${quadrant}` } : null,
    ),
  );
}

function Branches({ from, nodes }: { from: Call | undefined; nodes: Node[] }): JSX.Element {
  const column = (index: number): number => 12.5 + 25 * index;
  const start = from?.quadrant ? column(QUADRANTS.indexOf(from.quadrant)) : 50;
  return (
    <svg viewBox="0 0 100 10" preserveAspectRatio="none" aria-hidden="true">
      {nodes.map(({ status, current }, index) => (
        <path
          class={current || status === "active" ? "active" : undefined}
          d={`M${start} 0C${start} 7 ${column(index)} 3 ${column(index)} 10`}
        />
      ))}
    </svg>
  );
}

function NodeButton({ node, send, t }: WatchProps & { node: Node }): JSX.Element {
  const { board, quadrant, status, current, stop } = node;
  const name = quadrant ? t.quadrant[quadrant] : t.code.wholeBoard;
  const point = (pointed: SubBoard | null): void => send({ type: "point", pointed });
  return (
    <button
      type="button"
      class={`node ${status}`}
      aria-label={`${name}, ${size(board.k)}, ${t.tree.status[status]}`}
      aria-current={current ? "step" : undefined}
      aria-disabled={!stop || undefined}
      onClick={() => stop && send({ type: "stop-at", stop })}
      onPointerEnter={() => point(board)}
      onPointerLeave={() => point(null)}
      onFocus={() => point(board)}
      onBlur={() => point(null)}
    >
      {status === "finished" && <Icon name="tick" />}
      {name}
    </button>
  );
}
