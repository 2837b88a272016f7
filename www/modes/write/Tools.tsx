// The row above the editor: the list of files, what can be done with the open one, and help.

import "./Tools.css";
import type { JSX } from "preact";
import type { Words } from "../../model/words";
import { Button } from "../../widgets/controls";
import { FilePicker } from "../../widgets/FilePicker";
import { openFiles, saveFile } from "./disk";
import { isEdited, isExercise, isTask, labelOf, type SourceFile, taskFiles } from "./files";
import { exerciseOf, isConcealed } from "./run";
import { fileOf, isGuest, type Own, type WriteProps } from "./state";

export type Help = "hint" | "answer" | "reveal" | null;

export function helpOf(own: Own): Help {
  const exercise = exerciseOf(own);
  if (exercise) return own.hinted === exercise.line ? "answer" : "hint";
  return own.study?.status === "wrong" && isConcealed(own) ? "reveal" : null;
}

/** Each is there only while it would do something. */
export type History = { undo?: () => void; redo?: () => void };

export function Tools(props: WriteProps & History & { help: Help }): JSX.Element {
  const { send, t, help } = props;
  return (
    <div class="tools small">
      <FileList {...props} />
      <FileActions {...props} />
      {help && (
        <Button class="help" ignoresDoubleClick onClick={() => send({ type: "help" })}>
          {t.write.helps[help]}
        </Button>
      )}
    </div>
  );
}

function FileList({ state: { own }, send, t }: WriteProps): JSX.Element {
  const all = Object.entries({ ...taskFiles(), ...own.files });
  const added = all
    .filter(([id]) => !isTask(id) && !isGuest(own, id))
    .sort(([, a], [, b]) => labelOf(a, t).localeCompare(labelOf(b, t), t.tag, { numeric: true }));
  const groups = [
    [t.write.origins.class, all.filter(([id]) => isGuest(own, id))],
    [t.write.yourFiles, added],
    [t.write.taskFiles, all.filter(([id]) => isTask(id))],
  ] as const;
  return (
    <select
      aria-label={t.write.file}
      title={labelOf(fileOf(own), t)}
      value={own.open}
      onChange={({ currentTarget }) =>
        send({ type: "choose", id: currentTarget.value, slip: Math.random() })
      }
    >
      {groups
        .filter(([, files]) => files.length > 0)
        .map(([title, files]) => (
          <optgroup key={title} label={title}>
            {files.map(([id, file]) => (
              <option key={id} value={id}>
                {id === own.open ? labelOf(file, t) : listed(file, t)}
              </option>
            ))}
          </optgroup>
        ))}
    </select>
  );
}

function listed(file: SourceFile, t: Words): string {
  return isExercise(file) && isEdited(file) ? t.write.edited(labelOf(file, t)) : labelOf(file, t);
}

/** A button that is of no use keeps its room, so that no other moves when it appears. */
function FileActions({
  state: { own },
  send,
  t: words,
  undo,
  redo,
}: WriteProps & History): JSX.Element {
  const [t, file] = [words.write, fileOf(own)];
  const quiet = (isOfUse: unknown): string => (isOfUse ? "quiet" : "quiet absent");
  return (
    <div class="actions">
      <FilePicker
        class="quiet"
        icon="open"
        name={t.openFile}
        take={(files) => openFiles(files, send)}
      />
      <Button class="quiet worded" icon="save" name={t.saveToDisk} onClick={() => saveFile(file)}>
        {t.save}
      </Button>
      {!isTask(own.open) && (
        <Button
          class="quiet"
          icon="remove"
          name={t.remove}
          onClick={() => send({ type: "remove" })}
        />
      )}
      {isTask(own.open) && file.task === "bug" && (
        <Button class="quiet" onClick={() => send({ type: "another", slip: Math.random() })}>
          {t.another}
        </Button>
      )}
      <Button class={quiet(undo)} icon="undo" name={t.undo} onClick={undo} />
      <Button class={quiet(redo)} icon="redo" name={t.redo} onClick={redo} />
      <Button
        class={`${quiet(file.source !== file.first.source)} worded`}
        icon="rotate"
        name={t.startAgain}
        onClick={() => send({ type: "start-again" })}
      >
        {t.startAgain}
      </Button>
    </div>
  );
}
