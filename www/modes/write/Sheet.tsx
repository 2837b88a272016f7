// Write's handout: the code, a board, and the arguments of the first calls.

import "./Sheet.css";
import type { JSX } from "preact";
import { size } from "../../locales/numbers";
import type { Words } from "../../model/words";
import type { Printed } from "../mode";
import { lastStep } from "./run";
import { fileOf, type Write } from "./state";

const LISTED_CALLS = 10;

/** The key has the run's board and calls. A worksheet has only the first call, which it starts from. */
export function sheet(state: Write, isKey: boolean, t: Words): Printed<Write["own"]> {
  const { study } = state.own;
  const shown = study?.shown ?? null;
  const isFilled = isKey && !!shown && !shown.shallow;
  const own = { ...state.own, shown: isFilled ? shown : null, at: lastStep(state.own) };
  const calls = shown?.trace.calls.slice(0, isFilled ? LISTED_CALLS : 1) ?? [];
  const rows = isFilled ? calls.length : Math.min(LISTED_CALLS, (4 ** (own.board.k + 1) - 1) / 3);
  const table = shown && (
    <table>
      <tr>
        <th>{t.write.sheet.call}</th>
        {shown.parameters.map((name) => (
          <th>{name}</th>
        ))}
      </tr>
      {Array.from({ length: rows }, (_, index) => (
        <tr>
          <th>{index + 1}</th>
          {shown.parameters.map((_, at) => (
            <td>{calls[index]?.arguments[at]}</td>
          ))}
        </tr>
      ))}
    </table>
  );
  const task = t.write.sheet.task(size(own.board.k), t.at(own.board.defect), !!shown?.shallow);
  return {
    state: { ...state, own },
    title: isKey ? t.write.sheet.key : t.write.sheet.title,
    content: (
      <>
        <p>{isKey && !isFilled ? t.write.sheet.noKey : task}</p>
        <Code source={fileOf(own).source} />
        {table}
      </>
    ),
  };
}

export function Code({ source }: { source: string }): JSX.Element {
  return (
    <ol class="source">
      {source
        .trimEnd()
        .split("\n")
        .map((line) => (
          <li>{line.replaceAll("___", "_".repeat(8))}</li>
        ))}
    </ol>
  );
}
