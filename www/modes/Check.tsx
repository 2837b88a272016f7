import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { core } from "../core";
import type { Result, Unreadable, Verdict } from "../core/types";
import { Scroller } from "../panels/Scroller";
import { CLOSE_UP } from "../state/camera";
import { checked, verdictOf } from "../state/check";
import type { Check } from "../state/state";
import { dispatch, state, words } from "../state/store";
import { Button, Select, Switch } from "../ui/controls";
import { place, size } from "../ui/format";
import { checkFile, checkText } from "./sources";

export function checkSentence(mode: Check): string {
  const t = words.value.check;
  const { bytes, name } = mode.source;
  const outcome = checked(state.value, mode).outcomes[mode.index];
  if (!outcome || (bytes.length === 0 && name === null)) return t.start;
  if ("Err" in outcome) return t.cannotRead(t.unreadable(outcome.Err));
  const { problemCount, standard } = outcome.Ok;
  return problemCount > 0 ? t.wrong(problemCount) : t.correct(standard);
}

export function CheckPanel({ mode }: { mode: Check }): JSX.Element {
  const t = words.value.check;
  const { board } = state.value;
  const { text, name, bytes } = mode.source;
  const box = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const verdict = verdictOf(state.value);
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
        onInput={({ currentTarget }) => checkText(currentTarget.value)}
      />
      <div class="row small">
        <Button onClick={() => picker.current?.click()}>{t.chooseFile}</Button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={async ({ currentTarget }) => {
            if (currentTarget.files?.[0]) await checkFile(currentTarget.files[0]);
            // The same file may be chosen again after a fix.
            currentTarget.value = "";
          }}
        />
        {bytes.length === 0 && (
          <Button
            onClick={() => {
              checkText(example());
              box.current?.focus();
            }}
          >
            {t.example}
          </Button>
        )}
        {name !== null && <span class="file">{name}</span>}
        <BoardPicker mode={mode} />
      </div>
      <div class="row small">
        <Switch on={mode.strict} set={(strict) => dispatch({ type: "check", to: { strict } })}>
          {t.strict(size(board.k), place(board.defect))}
        </Switch>
      </div>
      {verdict && <Findings verdict={verdict} />}
    </>
  );
}

/** A correct output, with the last piece left out. */
function example(): string {
  const board = { k: 3, defect: { row: 1, col: 2 } };
  const text = core.decode(core.output(board, "numbers"));
  return text.replace(/\d+/g, (label) => (label === "21" ? "0" : label).padStart(2));
}

function BoardPicker({ mode }: { mode: Check }): JSX.Element | null {
  const t = words.value.check;
  const { outcomes, report } = checked(state.value, mode);
  if (outcomes.length < 2) return null;
  const statuses = outcomes.map(statusOf);
  return (
    <>
      <Select
        name={t.board}
        choices={[...outcomes.keys()]}
        chosen={mode.index}
        label={(index) =>
          t.boardOf(index + 1, outcomes.length, t.status[statuses[index] ?? "wrong"])
        }
        choose={(index) => dispatch({ type: "check", to: { index } })}
      />
      <span class={statuses.every((status) => status === "correct") ? "" : "error"}>
        {t.tally(statuses.filter((status) => status === "correct").length, outcomes.length)}
      </span>
      {report.truncated && <span class="error">{t.truncated(outcomes.length)}</span>}
    </>
  );
}

function statusOf(outcome: Result<Verdict, Unreadable>): "correct" | "wrong" | "unreadable" {
  return "Err" in outcome ? "unreadable" : outcome.Ok.problemCount > 0 ? "wrong" : "correct";
}

function Findings({ verdict }: { verdict: Verdict }): JSX.Element {
  const t = words.value.check;
  const { k, defect, reading, problems, problemCount } = verdict;
  return (
    <>
      <p class="note">{t.summary(size(k), defect && place(defect), t.readings[reading])}</p>
      {problems.length > 0 && (
        <Scroller name={t.faults} class="faults">
          <ul>
            {problems.map(({ square, fault }) => (
              <li>
                {square && 2 ** k > CLOSE_UP && (
                  <Button action={{ type: "close-up", square }}>{place(square)}</Button>
                )}
                {square && 2 ** k <= CLOSE_UP && <b>{place(square)}</b>} {t.fault(fault, place)}
              </li>
            ))}
            {problemCount > problems.length && <li>{t.more(problemCount - problems.length)}</li>}
          </ul>
        </Scroller>
      )}
    </>
  );
}
