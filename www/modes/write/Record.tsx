// The lab record: the code, one run, and how the number of calls grows.

import "./Record.css";
import type { JSX } from "preact";
import { digits, size } from "../../locales/numbers";
import type { Words } from "../../model/words";
import type { Printed } from "../mode";
import { labelOf } from "./files";
import { lastStep } from "./run";
import { Code } from "./Sheet";
import { fileOf, type Write } from "./state";

/** A 32 × 32 board and its prompts. */
const MOST_OUTPUT_LINES = 40;
/** The plot's grid has a line for each power of 4 up to this one. */
const TOP_POWER = 7;

export function record(state: Write, words: Words): Printed<Write["own"]> | null {
  const [{ study }, file, t] = [state.own, fileOf(state.own), words.write.record];
  if (!study?.shown || study.shown.shallow) return null;
  const { headline, detail } = study.message[state.prefs.lang];
  const lines = study.shown.output?.trimEnd().split("\n") ?? null;
  const output = lines?.slice(0, MOST_OUTPUT_LINES).join("\n") ?? "";
  const widest = Math.max(40, ...output.split("\n").map((line) => line.length));
  return {
    state: { ...state, own: { ...state.own, at: lastStep(state.own) } },
    title: t.title(labelOf(file, words)),
    content: (
      <>
        <p>
          <b>{headline}</b> {detail}
        </p>
        <Code source={file.source} />
        <section class="run" style={{ "--columns": Math.min(widest, 200) }}>
          <h2>{t.run(size(study.shown.k), words.at(study.shown.defect))}</h2>
          {lines && study.console && (
            <>
              <h3>{words.write.console.input}</h3>
              <pre>{study.console.input}</pre>
              <h3>{words.write.console.output}</h3>
              <pre class="printed">{output}</pre>
              {lines.length > MOST_OUTPUT_LINES && (
                <p>{t.more(lines.length - MOST_OUTPUT_LINES)}</p>
              )}
            </>
          )}
        </section>
        {study.calls.some(Boolean) && (
          <section class="growth">
            <h2>{t.calls}</h2>
            <Table calls={study.calls} t={words} />
            <Plot calls={study.calls} t={words} />
          </section>
        )}
      </>
    ),
  };
}

type Props = { calls: (number | null)[]; t: Words };

function Table({ calls, t: { write } }: Props): JSX.Element {
  return (
    <table>
      <tr>
        {write.record.columns.map((name) => (
          <th>{name}</th>
        ))}
      </tr>
      {calls.map((count, index) => {
        const before = calls[index - 1];
        return (
          <tr>
            <td>{index + 1}</td>
            <td>{size(index + 1)}</td>
            <td>{count === null ? write.record.notRun : digits(count)}</td>
            <td>{count && before ? (count / before).toFixed(2) : ""}</td>
          </tr>
        );
      })}
    </table>
  );
}

/** Each line of the grid is four times the last, so calls that grow fourfold lie on a straight line. */
function Plot({ calls, t: { write } }: Props): JSX.Element {
  const top = Math.max(TOP_POWER, ...calls.map((count) => Math.ceil(Math.log2(count ?? 1) / 2)));
  const x = (k: number): number => 20 + 30 * k;
  const y = (count: number): number => 120 - (55 * Math.log2(count)) / top;
  const points = calls.flatMap((count, index) => (count ? [[x(index + 1), y(count)]] : []));
  return (
    <svg viewBox="0 0 215 140" role="img" aria-label={write.record.calls}>
      {Array.from({ length: top + 1 }, (_, power) => (
        <>
          <path class="rule" d={`M38 ${y(4 ** power)}H210`} />
          <text x={35} y={y(4 ** power) + 2.5} text-anchor="end">
            {digits(4 ** power)}
          </text>
        </>
      ))}
      {calls.map((_, index) => (
        <text x={x(index + 1)} y={133} text-anchor="middle">
          k = {index + 1}
        </text>
      ))}
      <polyline points={points.join(" ")} />
      {points.map(([cx, cy]) => (
        <circle cx={cx} cy={cy} r={2.2} />
      ))}
    </svg>
  );
}
