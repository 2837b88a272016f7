// The text as it is seen through the editor's clear text field.

import type { JSX } from "preact";
import type { Language } from "../../core";

/** Above this many characters, a text is shown without colours, so that typing stays quick. */
const LONGEST_COLOURED = 20_000;

const KEYWORDS =
  "and auto bool boolean break case char class const continue def default do elif else final for global if in int long new nonlocal not or private public return static switch void while";

function pattern(comment: string): RegExp {
  const keyword = KEYWORDS.replaceAll(" ", "|");
  return new RegExp(`(${comment})|\\b(___)\\b|\\b(${keyword})\\b`, "g");
}

const PATTERNS = { c: pattern("//.*|/\\*[^]*?(?:\\*/|$)"), python: pattern("#.*") };
/** By the group of the pattern that matched. */
const CLASSES = ["", "comment", "blank", "keyword"];

function coloured(text: string, language: Language): (string | JSX.Element | undefined)[] {
  if (text.length > LONGEST_COLOURED) return [text];
  return text.split(PATTERNS[language === "python" ? "python" : "c"]).map((part, index) => {
    const kind = CLASSES[index % CLASSES.length];
    return kind && part ? <span class={kind}>{part}</span> : part;
  });
}

type Props = {
  text: string;
  language: Language;
  /** The first and last line of each part that is run. Without them, all of the text stands out. */
  parts: [number, number][] | null;
};

export function Highlighted({ text, language, parts }: Props): JSX.Element {
  const lines = text.split("\n").map((line) => `${line}\n`);
  const isRun = (line: number): boolean =>
    parts?.some(([first, last]) => first <= line && line <= last) ?? true;
  const starts = [...lines.keys()].filter((at) => at === 0 || isRun(at) !== isRun(at + 1));
  return (
    <pre aria-hidden="true">
      {starts.map((start, index) => {
        const passage = lines.slice(start, starts[index + 1]).join("");
        return isRun(start + 1) ? (
          coloured(passage, language)
        ) : (
          <span class="skipped">{passage}</span>
        );
      })}
    </pre>
  );
}
