// The calls that are under way, from the first down to the current one.

import "./CallStack.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Scroller } from "./Scroller";

export type Cells = (string | number)[];

type Props = {
  title: string;
  /** The names over a program's arguments. Without them, a call is described in two cells. */
  parameters?: string[];
  /** Each starts with the call's name. */
  calls: Cells[];
  /** Whether the numbers are so long that they need smaller type. */
  wide?: boolean;
};

export function CallStack({ title, parameters, calls, wide }: Props): JSX.Element {
  const head = useMemo(
    () => (
      <thead>
        <tr>
          <th colSpan={parameters ? 1 : 3}>{title}</th>
          {parameters?.map((name) => (
            <th>{name}</th>
          ))}
        </tr>
      </thead>
    ),
    [title, parameters],
  );
  return (
    <div class="stack-room">
      <Scroller name={title} class={`stack ${parameters ? "values" : ""} ${wide ? "wide" : ""}`}>
        <table>
          {calls.length > 0 && head}
          <tbody>
            {calls.map((cells, index) => (
              <Row cells={cells} current={index === calls.length - 1} />
            ))}
          </tbody>
        </table>
      </Scroller>
    </div>
  );
}

/** A step changes only the last few rows of a stack. */
function Row({ cells, current }: { cells: Cells; current: boolean }): JSX.Element {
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
