import "./Panel.css";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { core, type Square, type Verdict } from "../../core";
import { size, unbroken } from "../../locales/numbers";
import { CLOSE_UP } from "../../model/camera";
import { Button, Select, Switch } from "../../widgets/controls";
import { Encodings } from "../../widgets/Encodings";
import { FilePicker } from "../../widgets/FilePicker";
import { Scroller } from "../../widgets/Scroller";
import { ClassPanel } from "./class/Panel";
import { example } from "./example";
import { wrongCall } from "./picture";
import { entriesOf, isProgram, statusOf, tallyOf, verdictOf } from "./rules";
import { boxText, isWholeOutput, sendFiles, typed } from "./sources";
import type { CheckProps } from "./state";

/** Of the squares with one and the same fault, so many are named. */
const NAMED_SQUARES = 6;

export function Panel(props: CheckProps): JSX.Element {
  const [{ marking }, { lang }] = [props.state.own, props.state.prefs];
  return marking ? <ClassPanel {...props} {...{ marking, lang }} /> : <OutputPanel {...props} />;
}

function OutputPanel(props: CheckProps): JSX.Element {
  const {
    state,
    send,
    t: { check: t, at },
  } = props;
  const { board } = state.doc;
  const verdict = verdictOf(state);
  return (
    <>
      <CauseTools {...props} />
      <Input {...props} />
      <div class="row small">
        <Switch on={state.own.strict} set={(strict) => send({ type: "set", to: { strict } })}>
          {t.strict(size(board.k), at(board.defect))}
        </Switch>
      </div>
      {tallyOf(state).unreadable > 0 && state.own.sources.some(({ bytes }) => bytes) && (
        <div class="row small">
          <span>{props.t.notUtf8}</span>
          <Encodings choose={(encoding) => send({ type: "decode", encoding })} />
        </div>
      )}
      <BoardPicker {...props} />
      {verdict && <Findings {...props} verdict={verdict} />}
    </>
  );
}

/** The row keeps its room when it is empty, so the box stays still while its text is mended. */
function CauseTools({ state, send, t: { check: t, openInWrite } }: CheckProps): JSX.Element {
  const [given] = state.own.sources;
  if (given?.text && isProgram(state)) {
    const file = { source: given.text, name: given.name || null };
    return (
      <div class="row small cause">
        <Button class="primary" onClick={() => send({ type: "mode", name: "write", file })}>
          {openInWrite}
        </Button>
      </div>
    );
  }
  const wrong = wrongCall(state);
  if (!wrong) return <div class="row small cause" />;
  const { board, due } = wrong;
  const step = core.numberAt(board, due.elbow, "depth");
  const doc = { board, order: "depth", step, view: null, follow: null } as const;
  return (
    <div class="row small cause">
      <Button class="primary" onClick={() => send({ type: "mode", name: "watch", doc })}>
        {t.watchCall}
      </Button>
      <Switch
        on={state.own.comparing}
        set={(comparing) => send({ type: "set", to: { comparing } })}
      >
        {t.compare}
      </Switch>
    </div>
  );
}

function Input({ state, send, t: { check: t } }: CheckProps): JSX.Element {
  const { sources } = state.own;
  const [only] = sources.length === 1 ? sources : [];
  const names = sources.flatMap(({ name }) => (name === "" ? t.pasted : (name ?? []))).join(", ");
  /** Whether the box has been typed in since it was last filled some other way. */
  const typing = useRef(false);
  const answered = state.own.index !== null;
  // On a phone the verdict is above the box, where the page may have scrolled past it.
  useEffect(() => {
    if (answered && !typing.current) scrollTo(0, 0);
  }, [answered]);
  const take = (files: File[]): Promise<void> => {
    typing.current = false;
    return sendFiles(files, send);
  };
  return (
    <>
      <textarea
        class="paste"
        aria-label={t.box}
        placeholder={
          sources.length > 1
            ? t.severalFiles(sources.length)
            : only
              ? t.tooLongToShow(names)
              : t.placeholder
        }
        spellcheck={false}
        wrap="off"
        value={only ? boxText(only) : ""}
        onPaste={({ currentTarget: box, clipboardData }) => {
          // A new output takes the old one's place, and the browser's own undo brings that back.
          const isWhole = isWholeOutput(clipboardData?.getData("text") ?? "");
          if (isWhole && box.selectionStart === box.selectionEnd) box.select();
        }}
        onInput={({ currentTarget, inputType }) => {
          typing.current = inputType !== "insertFromPaste";
          send(typed(currentTarget.value, !typing.current));
        }}
      />
      <div class="row small">
        <FilePicker take={take}>{t.chooseFile}</FilePicker>
        <FilePicker class="folder" take={take} folder>
          {t.chooseFolder}
        </FilePicker>
        <Button
          ignoresDoubleClick
          onClick={() => send(typed(sources.length === 0 ? example() : ""))}
        >
          {sources.length === 0 ? t.example : t.clear}
        </Button>
        {names && <span class="file">{names}</span>}
      </div>
    </>
  );
}

function BoardPicker({ state, send, t: { check: t } }: CheckProps): JSX.Element | null {
  const entries = entriesOf(state);
  const { correct, all } = tallyOf(state);
  if (all < 2 || state.own.index === null || isProgram(state)) return null;
  const labels = entries.map(({ file, number, outcome }) =>
    t.boardOf(file, number, t.status[statusOf(outcome)]),
  );
  return (
    <div class="row small">
      <Select
        name={t.board}
        choices={[...entries.keys()]}
        chosen={state.own.index}
        label={(index) => labels[index]}
        choose={(index) => send({ type: "set", to: { index } })}
      />
      <span class={correct === all ? "" : "error"}>{t.tally(correct, all)}</span>
      {entries.length < all && <span class="note">{t.listed(entries.length)}</span>}
    </div>
  );
}

function Findings({
  verdict,
  send,
  t: { check: t, at },
}: CheckProps & { verdict: Verdict }): JSX.Element {
  const { k, summary, problems, problemCount } = verdict;
  const groups = new Map<string, Square[]>();
  for (const { square, message } of problems) {
    groups.set(message, [...(groups.get(message) ?? []), ...(square ? [square] : [])]);
  }
  return (
    <>
      <p class="note">{unbroken(t.sentence(summary))}</p>
      {problems.length > 0 && (
        <Scroller name={t.faults} class="faults">
          <ul>
            {[...groups].map(([message, squares]) => (
              <li>
                {squares
                  .slice(0, NAMED_SQUARES)
                  .map((square) =>
                    2 ** k > CLOSE_UP ? (
                      <Button onClick={() => send({ type: "close-up", square })}>
                        {at(square)}
                      </Button>
                    ) : (
                      <b>{at(square)}</b>
                    ),
                  )}
                {squares.length > NAMED_SQUARES && <b>{t.more(squares.length - NAMED_SQUARES)}</b>}{" "}
                {unbroken(t.sentence(message))}
              </li>
            ))}
            {problemCount > problems.length && <li>{t.more(problemCount - problems.length)}</li>}
          </ul>
        </Scroller>
      )}
    </>
  );
}
