// Beside the board: what can be done with the class, and its table.

import "./Panel.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Class } from "../../../core";
import type { Notice } from "../../../model/state";
import { Button } from "../../../widgets/controls";
import { download } from "../../../widgets/download";
import { Encodings } from "../../../widgets/Encodings";
import { Scroller } from "../../../widgets/Scroller";
import { hasUndecoded, isDone, opened } from "./marking";
import type { ClassProps } from "./props";
import { Table } from "./Table";

/** So many of the files that were passed over are listed. The workbook has them all. */
const MOST_LISTED = 500;

export function ClassPanel(props: ClassProps): JSX.Element {
  const { marking, send, t } = props;
  const own = opened(marking);
  const isGarbled = hasUndecoded(marking);
  return (
    <>
      <div class="row small class-tools">
        {isDone(marking) ? own && <Save {...props} own={own} /> : <Progress {...props} own={own} />}
        <Button
          class="quiet"
          icon="close"
          name={t.marks.close}
          onClick={() => send({ type: "close-class" })}
        />
      </div>
      {marking.given && (isGarbled || marking.encoding !== "UTF-8") && (
        <div class="row small">
          <span>
            {isGarbled ? t.marks.garbled(marking.encoding) : t.marks.readAs(marking.encoding)}
          </span>
          <Encodings
            current={marking.encoding}
            choose={(encoding) => send({ type: "decode-class", encoding })}
          />
        </div>
      )}
      {own && <PassedOver {...props} own={own} />}
      {marking.rows.length > 0 && <Table {...props} />}
    </>
  );
}

function Progress({ marking, own, send, t }: ClassProps & { own: Class | null }): JSX.Element {
  const { isStopped, rows } = marking;
  return (
    <>
      <Button
        ignoresDoubleClick
        onClick={() => send({ type: "stop-marking", isStopped: !isStopped })}
      >
        {isStopped ? t.marks.goOn : t.marks.stop}
      </Button>
      <progress
        aria-label={t.working}
        value={own ? rows.length : undefined}
        max={own?.submissions.length ?? 1}
      />
    </>
  );
}

/** It is offered only when every student has a row. */
function Save({ marking, own, lang, send, t }: ClassProps & { own: Class }): JSX.Element | null {
  const save = async (what: "marks" | "feedback"): Promise<void> => {
    try {
      const saving = await import("./saving");
      const file = await saving[what](own, marking.rows, lang);
      download(t.marks.fileNames[what](marking.name.replace(/\.\w+$/, "")), file.type, file);
    } catch (cause) {
      const notice: Notice = (t) => t.marks.notSaved(String(cause));
      send({ type: "visit", to: { notice } });
    }
  };
  if (marking.rows.length === 0) return null;
  return (
    <>
      <Button class="primary" ignoresDoubleClick onClick={() => save("marks")}>
        {t.marks.saveMarks}
      </Button>
      <Button ignoresDoubleClick onClick={() => save("feedback")}>
        {t.marks.saveFeedback}
      </Button>
    </>
  );
}

function PassedOver({ own, lang, t }: ClassProps & { own: Class }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const { rows } = own[lang].passedOver;
  if (rows.length === 0) return null;
  const count = rows.reduce((total, [, files]) => total + Number(files), 0);
  return (
    <details class="passed-over note" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t.marks.passedOver(count)}</summary>
      {isOpen && (
        <Scroller name={t.marks.passedOver(count)}>
          <ul>
            {rows.slice(0, MOST_LISTED).map(([path, files, reason]) => (
              <li>{t.marks.skipped(String(path), Number(files), String(reason))}</li>
            ))}
            {rows.length > MOST_LISTED && <li>{t.check.more(rows.length - MOST_LISTED)}</li>}
          </ul>
        </Scroller>
      )}
    </details>
  );
}
