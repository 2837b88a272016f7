import "./Panel.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { CallStack } from "../../widgets/CallStack";
import { Button, Rich, Select } from "../../widgets/controls";
import { draftOf, isUntouched } from "./drafts";
import { Editor, type Mark } from "./Editor";
import { Maps } from "./Maps";
import { exerciseOf, flawHere, isConcealed, isOver, notesOf, stackOf, stepOf } from "./run";
import { isUnbegun } from "./sentence";
import type { Action, Write, WriteProps } from "./state";
import { firstText, LANGUAGES, TASKS, type Task } from "./tasks";

export function Panel(props: WriteProps): JSX.Element {
  const { state, send, t } = props;
  const { own } = state;
  const { study, shown, board } = own;
  const [draft, isFresh] = useMemo(
    () => [draftOf(own), isUntouched(own)] as const,
    [own.drafts, own.task, own.code, own.opened, own.showsOpened],
  );
  const help = helpOf(state);
  const tools = useMemo(
    () => <Tools {...props} isFresh={isFresh} help={help} />,
    [t, own.task, own.code, own.opened, own.showsOpened, own.replaced, isFresh, help],
  );
  const isJudged = study?.status === "correct" || study?.status === "wrong";
  const maps = useMemo(
    () =>
      isJudged && (
        <Maps
          passes={study.passes}
          board={board}
          open={(board) => send({ type: "board", board })}
          t={t}
        />
      ),
    [study, board, t],
  );
  const hasTextbookNames = draft.source.includes("ChessBoard(") && /\bdr\b/.test(draft.source);
  const parts = own.task === "own" && study?.shown ? study.shown.parts : null;
  const stack = shown && !isOver(own) ? stackOf(shown.trace, stepOf(own)?.call ?? null) : [];
  return (
    <>
      {tools}
      <Editor
        name={t.write.editor}
        text={draft.source}
        language={study?.language ?? own.code}
        parts={parts}
        marks={isUnbegun(state) ? [] : marksOf(state)}
        verdict={study}
        isPlaceholder={isFresh}
        edit={(source) => send({ type: "edit", to: { source } })}
        refuse={() => send({ type: "too-long" })}
        turn={state.visit.presenting ? (type) => send({ type }) : undefined}
      />
      {(own.task === "own" ||
        draft.start !== "" ||
        (study?.status === "unsupported" && !!study.shown)) && (
        <label class="start small">
          {t.write.start}
          <input
            value={draft.start}
            placeholder={study?.shown?.start ?? t.write.startIsFound}
            spellcheck={false}
            autocapitalize="off"
            onInput={({ currentTarget }) =>
              send({ type: "edit", to: { start: currentTarget.value } })
            }
          />
        </label>
      )}
      <div class="under">
        {shown && (
          <CallStack
            title={t.code.stack}
            parameters={shown.parameters}
            calls={stack.map(({ caller, quadrant, arguments: values }) => [
              caller === null ? t.code.wholeBoard : quadrant ? t.quadrant[quadrant] : "?",
              ...values,
            ])}
          />
        )}
        {maps || (hasTextbookNames && <Glossary t={t} hasGreen={!!shown?.shallow} />)}
      </div>
    </>
  );
}

function Glossary({ t, hasGreen }: Pick<WriteProps, "t"> & { hasGreen: boolean }): JSX.Element {
  return (
    <ul class="glossary">
      {t.write.glossary.map((entry) => (
        <li>
          <Rich text={entry} />
        </li>
      ))}
      {hasGreen && <li>{t.write.green}</li>}
    </ul>
  );
}

/** The line that is running or at fault comes first. */
function marksOf({ own }: Write): Mark[] {
  const { study } = own;
  const step = stepOf(own);
  if (!study?.shown || !step)
    return (study?.said.lines ?? []).map((line) => ({ line, look: "fault" }));
  const last =
    study.status === "unsupported" ? study.said : isConcealed(own) ? null : study.shown.flaw?.said;
  const named = (isOver(own) ? last : flawHere(own)?.said)?.lines ?? [];
  const notes = isOver(own) ? new Map<number, string>() : notesOf(own);
  const lines = new Set([...named, ...(isOver(own) ? [] : [step.line]), ...notes.keys()]);
  return [...lines].map((line) => ({
    line,
    note: notes.get(line),
    look:
      line === named[0]
        ? "fault"
        : named.includes(line)
          ? "suspect"
          : line === step.line && named.length === 0
            ? "lit"
            : undefined,
  }));
}

type Help = "hint" | "answer" | "reveal" | "check" | null;

function helpOf({ own }: Write): Help {
  const exercise = exerciseOf(own);
  if (exercise) return own.hinted === exercise.line ? "answer" : "hint";
  if (own.study?.status === "wrong" && isConcealed(own)) return "reveal";
  return own.study?.status === "correct" && own.task === "own" ? "check" : null;
}

function Tools({
  state,
  send,
  t: words,
  isFresh,
  help,
}: WriteProps & { isFresh: boolean; help: Help }): JSX.Element {
  const t = words.write;
  const { task, code, opened, showsOpened, replaced } = state.own;
  const choose = (to: Partial<Action & { type: "choose" }>): void =>
    send({ type: "choose", task, code, slip: Math.random(), ...to });
  const another = (): void => {
    const slip = Math.random();
    send({ type: "replace", source: firstText("bug", code, slip), slip });
  };
  return (
    <div class="tools small">
      <Select<Task | "opened">
        class="quiet task"
        name={t.task}
        choices={opened ? [...TASKS, "opened"] : TASKS}
        chosen={showsOpened ? "opened" : task}
        label={(choice) => t.tasks[choice]}
        choose={(task) => choose({ task })}
      />
      {!showsOpened && (
        <Select
          class="quiet"
          name={t.language}
          choices={LANGUAGES}
          chosen={code}
          label={(choice) => words.code.notations[choice]}
          choose={(code) => choose({ code })}
        />
      )}
      {task === "bug" && !showsOpened && (
        <Button class="quiet" onClick={another}>
          {t.another}
        </Button>
      )}
      {(replaced || !isFresh) && (
        <Button
          class="quiet"
          ignoresDoubleClick
          onClick={() => send({ type: replaced ? "bring-back" : "start-again" })}
        >
          {replaced ? t.bringBack : t.startAgain}
        </Button>
      )}
      <span />
      {help && (
        <Button
          class="help"
          ignoresDoubleClick
          onClick={() =>
            send(help === "check" ? { type: "mode", name: "check" } : { type: "help" })
          }
        >
          {t.helps[help]}
        </Button>
      )}
    </div>
  );
}
