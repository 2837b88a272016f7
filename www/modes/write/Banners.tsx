// What needs saying about the open file. It stands under the code, which therefore does not move.

import "./Banners.css";
import type { ComponentChildren, JSX } from "preact";
import { Button } from "../../widgets/controls";
import { Encodings } from "../../widgets/Encodings";
import { saveFile } from "./disk";
import { holdsWork, labelOf } from "./files";
import { type Banner, fileOf, type WriteProps } from "./state";
import { isUnsaved } from "./stored";

export function Banners(props: WriteProps): JSX.Element {
  const { state, send, t } = props;
  const { own } = state;
  const file = fileOf(own);
  return (
    <div class="banners small" role="status">
      {own.banner && <AboutFiles {...props} banner={own.banner} />}
      {file.bytes !== undefined && (
        <Row text={t.notUtf8} t={t} dismiss={() => send({ type: "keep-encoding" })}>
          <Encodings choose={(encoding) => send({ type: "decode", encoding })} />
        </Row>
      )}
      {isUnsaved(own, own.open) && holdsWork(file) && (
        <Row text={t.write.notStored} t={t}>
          <Button onClick={() => saveFile(file)}>{t.write.saveNow}</Button>
        </Row>
      )}
    </div>
  );
}

function AboutFiles({ state, send, t, banner }: WriteProps & { banner: Banner }): JSX.Element {
  const say = t.write.banner;
  const row = { t, dismiss: () => send({ type: "dismiss" }) };
  switch (banner.kind) {
    case "earlier-work":
      return (
        <Row {...row} text={say.earlierWork}>
          <Button onClick={() => send({ type: "start-afresh" })}>{say.startAfresh}</Button>
        </Row>
      );
    case "removed":
      return (
        <Row {...row} text={say.removed(labelOf(banner.file, t))}>
          <Button onClick={() => send({ type: "put-back" })}>{say.putBack}</Button>
        </Row>
      );
    case "set-aside":
      return <Row {...row} text={say.setAside(labelOf(banner.file, t))} />;
    case "conflict":
      return <Row {...row} text={say.conflict(labelOf(fileOf(state.own), t))} />;
    case "added":
      return <Row {...row} text={say.added(banner.count)} />;
  }
}

type RowProps = Pick<WriteProps, "t"> & {
  text: string;
  dismiss?: () => void;
  children?: ComponentChildren;
};

function Row({ text, dismiss, t, children }: RowProps): JSX.Element {
  return (
    <div class="banner">
      <div class="row">
        <p>{text}</p>
        {children}
      </div>
      {dismiss && <Button class="quiet" icon="close" name={t.notice.dismiss} onClick={dismiss} />}
    </div>
  );
}
