// The Tree tab: the active path, with the siblings of each call on it.

import type { JSX } from "preact";
import { type Call, core, QUADRANTS, type SubBoard } from "../../core";
import { size } from "../../locales/numbers";
import { Icon } from "../../widgets/Icon";
import { Scroller } from "../../widgets/Scroller";
import { momentOf } from "./moment";
import type { WatchProps } from "./state";

type Status = "finished" | "active" | "started" | "waiting";

function point({ send }: WatchProps, pointed: SubBoard | null): void {
  send({ type: "set", to: { pointed } });
}

export function Tree(props: WatchProps): JSX.Element {
  const t = props.t.tree;
  const { stack } = momentOf(props.state);
  const rows = stack.map((call) => ({
    caller: call,
    calls: core.children(props.state.doc, call.number),
  }));
  const statuses: Status[] = ["finished", "active", "started", "waiting"];
  return (
    <>
      <Scroller name={t.title} showing={String(stack.length)}>
        <Row {...props} caller={null} calls={stack.slice(0, 1)} />
        {rows.map((row) => (
          <Row {...props} key={row.caller.board.level} {...row} />
        ))}
      </Scroller>
      <ul class="key">
        {statuses
          .filter((status) => status !== "started" || props.state.doc.order === "level")
          .map((status) => (
            <li key={status}>
              <span class={`node ${status}`}>{status === "finished" && <Icon name="tick" />}</span>
              {t.status[status]}
            </li>
          ))}
      </ul>
    </>
  );
}

function Row({
  caller,
  calls,
  ...props
}: WatchProps & { caller: Call | null; calls: Call[] }): JSX.Element | null {
  const [first] = calls;
  if (!first) return null;
  const column = (index: number): number => 12.5 + 25 * index;
  const from = caller?.quadrant ? column(QUADRANTS.indexOf(caller.quadrant)) : 50;
  return (
    <div class="tier">
      <span>{size(first.board.k)}</span>
      {caller && (
        <svg viewBox="0 0 100 10" preserveAspectRatio="none" aria-hidden="true">
          {calls.map((call, index) => (
            <path
              key={call.quadrant}
              class={statusOf(call, props)}
              d={`M${from} 0C${from} 7 ${column(index)} 3 ${column(index)} 10`}
            />
          ))}
        </svg>
      )}
      <div>
        {calls.map((call) => (
          <Node {...props} key={call.quadrant} call={call} />
        ))}
      </div>
    </div>
  );
}

function Node({ call, ...props }: WatchProps & { call: Call }): JSX.Element {
  const t = props.t;
  const status = statusOf(call, props);
  const name = call.quadrant ? t.quadrant[call.quadrant] : t.code.wholeBoard;
  return (
    <button
      type="button"
      class={`node ${status}`}
      aria-label={`${name}, ${size(call.board.k)}, ${t.tree.status[status]}`}
      aria-current={call.number === momentOf(props.state).call.number ? "step" : undefined}
      onClick={() => {
        point(props, null);
        props.send({ type: "seek", step: call.number });
      }}
      onPointerEnter={() => point(props, call.board)}
      onPointerLeave={() => point(props, null)}
      onFocus={() => point(props, call.board)}
      onBlur={() => point(props, null)}
    >
      {status === "finished" && <Icon name="tick" />}
      {name}
    </button>
  );
}

function statusOf(call: Call, props: WatchProps): Status {
  const { kind, stack } = momentOf(props.state);
  const running = kind !== "start" && kind !== "finished" && kind !== "level-end";
  const returned =
    kind === "return" && call.placed === call.count && call.board.level >= stack.length;
  if (running && !returned && stack[call.board.level - 1]?.number === call.number) return "active";
  return call.placed === call.count ? "finished" : call.placed > 0n ? "started" : "waiting";
}
