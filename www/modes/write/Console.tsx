// A whole program's input and output.

import "./Console.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { core, type Study } from "../../core";
import { Select } from "../../widgets/controls";
import { outputSoFar } from "./run";
import { fileOf, type WriteProps } from "./state";

/** Far more than any board needs. */
const LONGEST_INPUT = 10_000;

type Props = WriteProps & { console: NonNullable<Study["console"]> };

export function Console({ state: { own }, send, t: words, console }: Props): JSX.Element {
  const [t, { input, format = null }] = [words.write.console, fileOf(own)];
  const formats = useMemo(core.formats, []);
  const { answer } = console;
  const [output, isRun] = [outputSoFar(own), typeof own.study?.shown?.output === "string"];
  const box = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => {
    const marked = box.current?.querySelector("mark");
    box.current?.scrollTo?.({ top: marked ? marked.offsetTop - marked.offsetHeight : 1e9 });
  }, [output]);
  return (
    <div class="console small">
      <label for="program-input">{t.input}</label>
      <div class="heading">
        <span>{t.output}</span>
        <span role="status" class={answer?.kind}>
          {answer && (answer.kind === "same" ? t.same : t.differs(answer.line, answer.due))}
        </span>
        <Select
          name={t.format}
          choices={[null, ...formats.map((one) => one.format)]}
          chosen={format}
          label={(name) => formats.find((it) => it.format === name)?.judge ?? name ?? t.anyFormat}
          choose={(format) => send({ type: "format", format })}
        />
      </div>
      {/* Each file gets a field of its own, so that the browser's undo cannot mix two. */}
      <textarea
        id="program-input"
        key={own.open}
        value={input ?? console.input.trimEnd()}
        maxLength={LONGEST_INPUT}
        spellcheck={false}
        autocapitalize="off"
        onInput={({ currentTarget }) => send({ type: "input", text: currentTarget.value })}
      />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <pre ref={box} tabIndex={0} role="log" aria-live="off" aria-label={t.output}>
        {isRun ? (
          <Lines text={output} marked={answer?.kind === "differs" ? answer.line : 0} />
        ) : (
          own.study?.shown && <i>{t.notRun}</i>
        )}
      </pre>
    </div>
  );
}

/** `marked` counts from 1. */
function Lines({ text, marked }: { text: string; marked: number }): JSX.Element {
  const lines = marked > 0 ? text.split(/(?<=\n)/) : [];
  if (marked > lines.length || marked === 0) return <>{text}</>;
  return (
    <>
      {lines.slice(0, marked - 1).join("")}
      <mark>{lines[marked - 1]}</mark>
      {lines.slice(marked).join("")}
    </>
  );
}
