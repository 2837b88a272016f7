// The Tree tab: the active path, with the siblings of each call on it.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { core } from "../core";
import { type Call, QUADRANTS, type SubBoard } from "../core/types";
import { dispatch, moment, pointed, state, words } from "../state/store";
import { size } from "../ui/format";
import { Icon } from "../ui/Icon";
import { Scroller } from "./Scroller";

type Status = "finished" | "active" | "started" | "waiting";

function point(board: SubBoard | null): void {
  pointed.value = board;
}

export function Tree(): JSX.Element {
  const t = words.value.tree;
  const { stack } = moment.value;
  useEffect(() => () => point(null), []);
  const rows = stack.map((call) => ({
    caller: call,
    calls: core.children(state.value, call.number),
  }));
  const statuses: Status[] = ["finished", "active", "started", "waiting"];
  return (
    <>
      <Scroller name={t.title} showing={String(stack.length)}>
        <Row caller={null} calls={stack.slice(0, 1)} />
        {rows.map((row) => (
          <Row key={row.caller.board.level} {...row} />
        ))}
      </Scroller>
      <ul class="key">
        {statuses
          .filter((status) => status !== "started" || state.value.order === "level")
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

function Row({ caller, calls }: { caller: Call | null; calls: Call[] }): JSX.Element | null {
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
              class={statusOf(call)}
              d={`M${from} 0C${from} 7 ${column(index)} 3 ${column(index)} 10`}
            />
          ))}
        </svg>
      )}
      <div>
        {calls.map((call) => (
          <Node key={call.quadrant} call={call} />
        ))}
      </div>
    </div>
  );
}

function Node({ call }: { call: Call }): JSX.Element {
  const t = words.value;
  const status = statusOf(call);
  const name = call.quadrant ? t.quadrant[call.quadrant] : t.code.wholeBoard;
  return (
    <button
      type="button"
      class={`node ${status}`}
      aria-label={`${name}, ${size(call.board.k)}, ${t.tree.status[status]}`}
      aria-current={call.number === moment.value.call.number ? "step" : undefined}
      onClick={() => {
        point(null);
        dispatch({ type: "seek", step: call.number });
      }}
      onPointerEnter={() => point(call.board)}
      onPointerLeave={() => point(null)}
      onFocus={() => point(call.board)}
      onBlur={() => point(null)}
    >
      {status === "finished" && <Icon name="tick" />}
      {name}
    </button>
  );
}

function statusOf(call: Call): Status {
  const { kind, stack } = moment.value;
  const running = kind !== "start" && kind !== "finished" && kind !== "level-end";
  const returned =
    kind === "return" && call.placed === call.count && call.board.level >= stack.length;
  if (running && !returned && stack[call.board.level - 1]?.number === call.number) return "active";
  return call.placed === call.count ? "finished" : call.placed > 0n ? "started" : "waiting";
}
