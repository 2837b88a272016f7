// Every way to take the page to class.

import "./Share.css";
import { signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { size } from "../../locales/numbers";
import { boardOf } from "../../model/maths";
import { change } from "../../model/state";
import { Button, CopyButton, Switch } from "../../widgets/controls";
import { Dialog, openDialog } from "../../widgets/Dialog";
import { download } from "../../widgets/download";
import { figure, frame, mode, state, words } from "../store";
import { canBeFilmed, MAX_GIF_K, makeGif } from "./gif";
import { Handout, type HandoutKind, isPrintable, MAX_HANDOUT_K } from "./Handout";
import { reach, sharedLink } from "./link";
import { saveOffline } from "./offline";
import { nameOf, savePng, saveSvg } from "./pictures";
import { QrCode } from "./QrCode";

export function Share(): JSX.Element {
  const t = words.value.share;
  const printing = useSignal<{ kind: HandoutKind; job: number } | null>(null);
  const method = useSignal(false);
  const printed = useRef(0);
  const link = sharedLink(state.value);
  const snippet = iframe(sharedLink(change(state.value, { doc: { embed: true } })));
  const leftOut = mode.value.link?.leftOut?.(state.value, words.value);
  const local = reach();
  const lacksDefect = "cover" in figure.value.pieces && figure.value.defects.length === 0;
  const printable = isPrintable(figure.value) && !lacksDefect;
  const sampled = "cover" in figure.value.pieces && frame.value.viewport.shift > 0;
  const print = (kind: HandoutKind) => (): void => {
    printing.value = { kind, job: printed.current + 1 };
  };
  const onReady = (): void => {
    if (!printing.value || printing.value.job === printed.current) return;
    printed.current = printing.value.job;
    window.print();
  };
  return (
    <>
      <Dialog title={words.value.header.share}>
        <div class="columns">
          <div>
            <Copyable title={t.link} text={link} copy={t.copyLink} />
            {local && <p class="note warning">{t[local]}</p>}
            {leftOut && <p class="note warning">{leftOut}</p>}
            <Copyable title={t.embed} text={snippet} copy={t.copyEmbed} />
            <h3>{t.files}</h3>
            <div class="row">
              <Button onClick={() => saveOffline(state.value)}>{t.offline}</Button>
              <Button onClick={() => savePng(state.value, frame.value)}>{t.png}</Button>
              <Button idle={sampled} onClick={() => saveSvg(state.value, frame.value)}>
                {t.svg}
              </Button>
              <GifButton />
            </div>
            {!canBeFilmed(figure.value) && <p class="note">{t.noGif(size(MAX_GIF_K))}</p>}
            {sampled && <p class="note">{t.zoomForSvg}</p>}
            <h3>{t.print}</h3>
            <div class="row">
              <Button idle={!printable} onClick={print("worksheet")}>
                {t.worksheet}
              </Button>
              <Button idle={!printable} onClick={print("key")}>
                {t.key}
              </Button>
              {mode.value.screen.record?.(state.value, words.value) && (
                <Button idle={!printable} onClick={print("record")}>
                  {t.record}
                </Button>
              )}
              {boardOf(figure.value) && !mode.value.screen.sheet && (
                <Switch
                  on={method.value}
                  set={(on) => {
                    method.value = on;
                  }}
                >
                  {t.withMethod}
                </Switch>
              )}
            </div>
            {!printable && (
              <p class="note">{lacksDefect ? t.noDefect : t.tooFine(size(MAX_HANDOUT_K))}</p>
            )}
            {window.parent !== window && <p class="note warning">{t.framed}</p>}
          </div>
          <button type="button" class="quiet enlarge" onClick={() => openDialog("qr")}>
            <QrCode text={link} />
            {t.enlarge}
          </button>
        </div>
      </Dialog>
      {printing.value && printable && (
        <Handout
          key={printing.value.job}
          kind={printing.value.kind}
          method={method.value}
          onReady={onReady}
        />
      )}
    </>
  );
}

/** How much of a GIF is made. The work goes on when the dialog is closed. */
const done = signal<number | null>(null);

function GifButton(): JSX.Element {
  const t = words.value.share;
  const save = async (): Promise<void> => {
    const filmed = state.value;
    const show = (share: number | null): void => {
      done.value = share;
    };
    show(0);
    const gif = await makeGif(filmed, show);
    if (gif) download(`${nameOf(filmed)}.gif`, "image/gif", gif);
    show(null);
  };
  return (
    <span class="gif">
      <Button idle={!canBeFilmed(figure.value) || done.value !== null} onClick={save}>
        {t.gif}
      </Button>
      {done.value !== null && <progress value={done.value} aria-label={t.makingGif} />}
    </span>
  );
}

function iframe(link: string): string {
  const source = link.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  return `<iframe src="${source}" title="Tromino" width="960" height="540" style="border:0;max-width:100%" allowfullscreen></iframe>`;
}

function Copyable(props: { title: string; text: string; copy: string }): JSX.Element {
  return (
    <>
      <h3>{props.title}</h3>
      <div class="row">
        <input
          readOnly
          aria-label={props.title}
          value={props.text}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <CopyButton text={props.text}>{props.copy}</CopyButton>
      </div>
    </>
  );
}
