// Under the board: whose run it shows, and what is wrong with it.

import "./Bar.css";
import type { JSX } from "preact";
import type { Project } from "../../../core";
import { unbroken } from "../../../locales/numbers";
import { Button } from "../../../widgets/controls";
import { submissionsOf } from "./marking";
import type { ClassProps } from "./props";

export function Bar({ marking, lang, send, t }: ClassProps): JSX.Element {
  const index = marking.chosen ?? -1;
  const [row, submission] = [marking.rows[index], submissionsOf(marking)[index]];
  if (!row || !submission) return <section class="chosen-row" />;
  const { fault, cause } = row[lang];
  const { project, study } = row;
  const name = nameOf(submission.name, project);
  // The words must be about the board that is shown.
  const said =
    study?.shown?.flaw?.message[lang] ?? (row.program === "correct" ? study?.message[lang] : fault);
  const input = study?.console?.input.trim().replace(/\s+/g, " ");
  const source = project?.files[project.open]?.text;
  return (
    <section class="chosen-row" aria-label={name}>
      <h3>{name}</h3>
      <p>{unbroken(said ? `${said.headline} ${said.detail}` : cause && t.check.sentence(cause))}</p>
      <p class="note">
        {input && t.marks.input(input)}{" "}
        {row.program === "wrong" && t.marks.passes(row.passed, row.total)}
      </p>
      {project && source !== undefined && (
        <Button
          onClick={() => send({ type: "mode", name: "write", file: { source, name, project } })}
        >
          {t.openInWrite}
        </Button>
      )}
    </section>
  );
}

/** The row's name, and the file's if the row's does not end in it. */
function nameOf(row: string, project: Project | null): string {
  const file = project?.files[project.open]?.name.split("/").at(-1) ?? "";
  return row.endsWith(file) ? row : `${row}/${file}`;
}
