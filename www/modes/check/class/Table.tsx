// A row for each submission that has been marked.

import "./Table.css";
import type { JSX, TargetedEvent } from "preact";
import { useMemo } from "preact/hooks";
import type { Marked } from "../../../core";
import { unbroken } from "../../../locales/numbers";
import { Scroller } from "../../../widgets/Scroller";
import { submissionsOf } from "./marking";
import type { ClassProps } from "./props";

export function Table({ marking, lang, send, t }: ClassProps): JSX.Element {
  const submissions = submissionsOf(marking);
  return (
    <Scroller name={t.marks.table} class="marks">
      <table>
        <thead>
          <tr>
            {t.marks.columns.map((title) => (
              <th scope="col">{title}</th>
            ))}
          </tr>
        </thead>
        <tbody onKeyDown={moveByArrow}>
          {marking.rows.map((row, index) => (
            <Row
              name={submissions[index]?.name ?? ""}
              isChosen={index === marking.chosen}
              isTabStop={index === (marking.chosen ?? 0)}
              {...{ row, index, lang, send, t }}
            />
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

function moveByArrow(event: KeyboardEvent): void {
  const row = (event.target as Element).closest("tr");
  const next = { ArrowDown: row?.nextElementSibling, ArrowUp: row?.previousElementSibling };
  const button = next[event.key as keyof typeof next]?.querySelector("button");
  if (!button) return;
  event.preventDefault();
  button.click();
}

type RowProps = Omit<ClassProps, "marking"> & {
  name: string;
  row: Marked;
  index: number;
  isChosen: boolean;
  isTabStop: boolean;
};

/** It is built once, so that adding the thousandth row costs no more than adding the first. */
function Row({ name, row, index, isChosen, isTabStop, lang, send, t }: RowProps): JSX.Element {
  const { fault, cause, foundIn } = row[lang];
  const choose = ({ currentTarget }: TargetedEvent<HTMLElement>): void => {
    // The arrow keys go on from here.
    currentTarget.querySelector("button")?.focus();
    send({ type: "choose-row", index });
  };
  const build = (): JSX.Element => (
    <tr aria-current={isChosen || undefined} onClick={choose}>
      <th scope="row">
        <button type="button" tabIndex={isTabStop ? 0 : -1}>
          {name}
        </button>
      </th>
      <td class={row.program}>{t.marks.program[row.program](row.passed, row.total)}</td>
      <td class={row.function}>{t.marks.function[row.function](row.line)}</td>
      <td>
        {fault?.headline ?? (cause && unbroken(t.check.sentence(cause)))}{" "}
        {foundIn && <small>{foundIn}</small>}
      </td>
    </tr>
  );
  return useMemo(build, [row, isChosen, isTabStop, lang]);
}
