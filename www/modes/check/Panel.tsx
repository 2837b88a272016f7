import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { core, type Outcome, type Report, type Verdict } from "../../core";
import { size } from "../../locales/numbers";
import { CLOSE_UP } from "../../model/camera";
import { Button, Select, Switch } from "../../widgets/controls";
import { Scroller } from "../../widgets/Scroller";
import type { Props } from "../mode";
import { type Action, type Own, verdictOf } from "./rules";
import { sendFile, typed } from "./sources";

type CheckProps = Props<Own, Action>;

export function Panel(props: CheckProps): JSX.Element {
  const {
    state,
    send,
    t: { check: t, at },
  } = props;
  const { board } = state.doc;
  const { source, strict, checked } = state.own;
  const { text, bytes } = source;
  const name = source.name === "" ? t.pasted : source.name;
  const box = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const verdict = verdictOf(state);
  return (
    <>
      <textarea
        ref={box}
        class="paste"
        aria-label={t.box}
        placeholder={name !== null && bytes.length > 0 ? t.tooLongToShow(name) : t.placeholder}
        spellcheck={false}
        wrap="off"
        value={text}
        onInput={({ currentTarget }) => send(typed(currentTarget.value))}
      />
      <div class="row small">
        <Button onClick={() => picker.current?.click()}>{t.chooseFile}</Button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={async ({ currentTarget }) => {
            if (currentTarget.files?.[0]) await sendFile(currentTarget.files[0], send);
            // The same file may be chosen again after a fix.
            currentTarget.value = "";
          }}
        />
        {bytes.length === 0 && (
          <Button
            onClick={() => {
              send(typed(example()));
              box.current?.focus();
            }}
          >
            {t.example}
          </Button>
        )}
        {name !== null && <span class="file">{name}</span>}
        {checked && <BoardPicker {...props} report={checked.report} />}
      </div>
      <div class="row small">
        <Switch on={strict} set={(strict) => send({ type: "strict", strict })}>
          {t.strict(size(board.k), at(board.defect))}
        </Switch>
      </div>
      {verdict && <Findings {...props} verdict={verdict} />}
    </>
  );
}

/** A correct output, with the last piece left out. */
function example(): string {
  const board = { k: 3, defect: { row: 1, col: 2 } };
  const text = core.decode(core.output(board, "numbers"));
  return text.replace(/\d+/g, (label) => (label === "21" ? "0" : label).padStart(2));
}

function BoardPicker({
  state,
  send,
  t: { check: t },
  report,
}: CheckProps & { report: Report }): JSX.Element | null {
  const { outcomes } = report;
  if (outcomes.length < 2) return null;
  const statuses = outcomes.map(statusOf);
  return (
    <>
      <Select
        name={t.board}
        choices={[...outcomes.keys()]}
        chosen={state.own.index}
        label={(index) =>
          t.boardOf(index + 1, outcomes.length, t.status[statuses[index] ?? "wrong"])
        }
        choose={(index) => send({ type: "choose", index })}
      />
      <span class={statuses.every((status) => status === "correct") ? "" : "error"}>
        {t.tally(statuses.filter((status) => status === "correct").length, outcomes.length)}
      </span>
      {report.truncated && <span class="error">{t.truncated(outcomes.length)}</span>}
    </>
  );
}

function statusOf(outcome: Outcome): "correct" | "wrong" | "unreadable" {
  return "unreadable" in outcome
    ? "unreadable"
    : outcome.verdict.problemCount > 0
      ? "wrong"
      : "correct";
}

function Findings({
  verdict,
  send,
  t: { check: t, at },
}: CheckProps & { verdict: Verdict }): JSX.Element {
  const { k, defect, reading, problems, problemCount } = verdict;
  return (
    <>
      <p class="note">{t.summary(size(k), defect && at(defect), t.readings[reading])}</p>
      {problems.length > 0 && (
        <Scroller name={t.faults} class="faults">
          <ul>
            {problems.map(({ square, fault }) => (
              <li>
                {square && 2 ** k > CLOSE_UP && (
                  <Button onClick={() => send({ type: "close-up", square })}>{at(square)}</Button>
                )}
                {square && 2 ** k <= CLOSE_UP && <b>{at(square)}</b>} {t.fault(fault, at)}
              </li>
            ))}
            {problemCount > problems.length && <li>{t.more(problemCount - problems.length)}</li>}
          </ul>
        </Scroller>
      )}
    </>
  );
}
