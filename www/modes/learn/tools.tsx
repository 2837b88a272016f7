// The controls that a page may ask for.

import "./tools.css";
import type { JSX } from "preact";
import { core, pieceCount } from "../../core";
import { size } from "../../locales/numbers";
import { Cost } from "../../widgets/Cost";
import { Button, Choice, Rich } from "../../widgets/controls";
import { Listing } from "../../widgets/Listing";
import type { Props } from "../mode";
import { litPart, pseudocode } from "../watch/listings";
import { liveMoment } from "../watch/moment";
import { areaAround, centreSquares, SIDES } from "./coordinates";
import { inside, type Own } from "./demo";
import type { GuestActions, GuestName } from "./guests";
import type { Action } from "./rules";
import { isDone, progress } from "./task";

export type LearnProps = Props<Own, Action>;

function toDemo({ send }: LearnProps, action: GuestActions[GuestName]): () => void {
  return () => send({ type: "demo", action });
}

function Task({ state, send, t }: LearnProps): JSX.Element {
  const { page, demo } = state.own;
  const done = isDone(state);
  const restart = (): void => send({ type: "choose", demo: page.demo });
  return (
    <>
      <p class={`reply ${done ? "right" : ""}`} role="status">
        <Rich text={progress(state, t)} />
      </p>
      <div class="row">
        <Button idle={done} onClick={() => send({ type: "show-me" })}>
          {t.predict.reveal}
        </Button>
        <Button
          class="quiet"
          icon="rotate"
          idle={demo === page.after}
          onClick={() => send({ type: "rotate" })}
        >
          {t.pieces.rotate}
        </Button>
        <Button class="quiet" onClick={restart}>
          {t.predict.restart}
        </Button>
      </div>
    </>
  );
}

function Replay({ state, send, t }: LearnProps): JSX.Element | null {
  if (state.visit.reducedMotion) return null;
  return (
    <Button class="quiet replay" icon="undo" onClick={() => send({ type: "replay" })}>
      {t.learn.replay}
    </Button>
  );
}

function Run(props: LearnProps): JSX.Element {
  const { t } = props;
  const state = inside(props.state, "watch");
  const toggle = state.own.playing ? "pause" : "play";
  return (
    <>
      <Listing
        name={t.code.listing}
        passages={[{ lines: pseudocode("depth", t), shown: true }]}
        lit={litPart(liveMoment(state), "depth")}
      />
      <div class="row">
        <Button class="run" icon={toggle} onClick={toDemo(props, { type: "toggle-play" })}>
          {t.playback[toggle]}
        </Button>
        <Button onClick={toDemo(props, { type: "next" })}>{t.learn.onePiece}</Button>
        <Button
          class="quiet"
          icon="start"
          name={t.predict.restart}
          onClick={toDemo(props, { type: "start" })}
        />
      </div>
    </>
  );
}

function Coordinates({ state: { own }, send, t }: LearnProps): JSX.Element {
  const { row, col, side } = own.area;
  return (
    <>
      <Choice
        name={t.learn.subBoard}
        choices={SIDES}
        chosen={side}
        label={(choice) => size(Math.log2(choice))}
        choose={(choice) => send({ type: "slide", area: areaAround(own.area, choice) })}
      />
      <div class="coordinates" role="status">
        <p>{`tr = ${row}, tc = ${col}, s = ${side / 2}`}</p>
        {centreSquares(own.area).map(({ letter, name, at }) => (
          <p key={letter} class={own.answer === null ? "absent" : undefined}>
            <b>{letter}</b> {name}
            <span> = {`[${at.row}][${at.col}]`}</span>
          </p>
        ))}
        {own.answer === null && (
          <Button onClick={() => send({ type: "reply", answer: 0 })}>{t.learn.showAnswer}</Button>
        )}
      </div>
    </>
  );
}

function Levels(props: LearnProps): JSX.Element {
  const { t } = props;
  const { doc, prefs } = inside(props.state, "watch");
  const level = doc.step > 0n ? core.piece(doc.board, doc.step, "level").level : 0;
  const choose = (level: number): void =>
    toDemo(props, { type: "seek", step: pieceCount(level) })();
  return (
    <>
      <Cost board={doc.board} style={prefs} t={t} chosen={{ level, choose }} />
      <p>
        <Rich text={t.lesson.cost.conclusion} />
      </p>
    </>
  );
}

function Dive({ state, send, t }: LearnProps): JSX.Element {
  return (
    <div class="row">
      <Button
        icon="zoomIn"
        onClick={() => send({ type: "close-up", square: state.own.inner.doc.board.defect })}
      >
        {t.learn.dive}
      </Button>
      <Button icon="fit" onClick={() => send({ type: "fit" })}>
        {t.learn.surface}
      </Button>
    </div>
  );
}

function Onwards({ state, send, t }: LearnProps): JSX.Element | null {
  // An embedded page has no header, and so no way back from another mode.
  if (state.doc.embed) return null;
  return (
    <div class="onwards">
      {(["predict", "solve", "write", "check"] as const).map((name) => (
        <Button key={name} onClick={() => send({ type: "mode", name })}>
          <b>{t.modes[name]}</b> <small>{t.learn.onwards[name]}</small>
        </Button>
      ))}
    </div>
  );
}

export const TOOLS = {
  task: Task,
  replay: Replay,
  run: Run,
  coordinates: Coordinates,
  levels: Levels,
  dive: Dive,
  onwards: Onwards,
};
