// Code to be read, with one line lit.

import "./Listing.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

/** `part` names what the line does, and is how it is lit. */
export type Line = { text: string; part: string; comment?: string; folded?: boolean };

type Props = {
  name: string;
  /** One that is not shown stays in the page, so that its text is laid out only once. */
  passages: { lines: Line[]; shown: boolean }[];
  lit: string | null;
  /** What stands beside each part of a program. Pseudocode has none. */
  values?: Record<string, string>;
};

export function Listing({ name, passages, lit, values }: Props): JSX.Element {
  const count = passages.reduce((sum, { lines, shown }) => sum + (shown ? lines.length : 0), 0);
  return (
    <section
      class={`lines ${values ? "program" : ""}`}
      aria-label={name}
      style={{ "--count": count }}
    >
      {passages.map((passage) => (
        <Passage {...passage} lit={lit} values={values} />
      ))}
    </section>
  );
}

type PassageProps = Props["passages"][number] & Pick<Props, "lit" | "values">;

function Passage({ lines, shown, lit, values }: PassageProps): JSX.Element {
  const notes = lines.map(({ part, comment }) => comment ?? values?.[part]);
  return useMemo(
    () => (
      <div class={shown ? undefined : "away"}>
        {lines.map(({ text, part, comment, folded }, index) => (
          <code
            aria-current={shown && part === lit ? "step" : undefined}
            class={folded ? "folded" : notes[index] && "noted"}
          >
            {text}
            {notes[index] && <i class={comment ? undefined : "value"}>{notes[index]}</i>}
          </code>
        ))}
      </div>
    ),
    [lines, shown, lit, notes.join()],
  );
}
