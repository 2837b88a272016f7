// A worksheet or its answer key. Only the printer sees it.

import "./Handout.css";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { boardImage } from "../../board/draw";
import { frameOf } from "../../board/frame";
import { svgOf } from "../../board/svg";
import { core, type Order, type Pieces, type Size } from "../../core";
import { rectangle } from "../../locales/numbers";
import { wholeView } from "../../model/camera";
import { boardOf, type Ground, longerSide } from "../../model/maths";
import type { Words } from "../../model/words";
import { figure, mode, state, words } from "../store";

/** Smaller squares could not be drawn on by hand. */
export const MAX_HANDOUT_K = 5;

export type HandoutKind = "worksheet" | "key" | "record";

/** `method` is whether a worksheet tells how to do it. */
type Props = { kind: HandoutKind; method: boolean; onReady(): void };

export function Handout(props: Props): JSX.Element {
  useLayoutEffect(() => {
    const page = document.documentElement;
    page.toggleAttribute("data-handout", true);
    return () => page.removeAttribute("data-handout");
  }, []);
  const { screen } = mode.value;
  const own =
    props.kind === "record"
      ? screen.record?.(state.value, words.value)
      : screen.sheet?.(state.value, props.kind === "key", words.value);
  if (!own) return <Puzzle {...props} />;
  const style = { theme: "print", colour: "orientation" } as const;
  const printed = { ...screen.figure(own.state), style };
  const frame = frameOf(printed.size, wholeView(printed.size), { pixels: 512, ratio: 1 });
  const image = `data:image/svg+xml,${encodeURIComponent(svgOf(frame, printed, () => {}))}`;
  return (
    <article class={`handout ${props.kind === "record" ? "record" : "traced"}`}>
      <h1>{own.title}</h1>
      {props.kind !== "key" && <p class="name">{words.value.handout.name}</p>}
      {own.content}
      <Grid {...props} size={printed.size} image={image} base={words.value.base} />
    </article>
  );
}

type GridProps = Props & { size: Size; image: string; base: number };

function Grid({ kind, onReady, size, image, base }: GridProps): JSX.Element {
  const numbers = (length: number): JSX.Element[] =>
    Array.from({ length }, (_, at) => <span key={at}>{at + base}</span>);
  const side = longerSide(size);
  return (
    <div class="grid" style={{ "--across": size.cols / side, "--down": size.rows / side }}>
      <div class="columns">{numbers(size.cols)}</div>
      <div class="rows">{numbers(size.rows)}</div>
      <img src={image} alt={words.value.handout.titles[kind]} onLoad={onReady} />
    </div>
  );
}

function Puzzle(props: Props): JSX.Element {
  const { kind, method } = props;
  const t = words.value.handout;
  const { base } = words.value;
  const { size, defects } = figure.value;
  const sheet = sheetOf(figure.value, kind, state.value.doc.order);
  const [defect] = defects;
  return (
    <article class="handout">
      <h1>{t.titles[kind]}</h1>
      {kind === "worksheet" && <p class="name">{t.name}</p>}
      <p>
        {defect && defects.length === 1
          ? t.task(rectangle(size), defect.row + base, defect.col + base)
          : t.anyTask(rectangle(size), defects.length)}
      </p>
      {kind === "key" && <p>{sheet.answer(words.value)}</p>}
      {kind === "worksheet" && method && boardOf(figure.value) && <p>{t.method}</p>}
      <Grid
        {...props}
        size={size}
        base={base}
        image={boardImage({
          size,
          defects,
          pieces: sheet.pieces,
          style: { theme: "print", colour: "orientation" },
          writing: "numbers",
        })}
      />
      {kind === "worksheet" && <p>{boardOf(figure.value) ? t.question : t.anyQuestion}</p>}
    </article>
  );
}

/** The recursion covers the boards it can, in the order on screen. The search takes the others. */
function sheetOf(
  ground: Ground,
  kind: HandoutKind,
  order: Order,
): { pieces: Pieces; answer(t: Words): string } {
  const board = boardOf(ground);
  if (board) {
    const count = core.count(board);
    return {
      pieces: { scene: { board, order, step: kind === "key" ? count : 0n } },
      answer: (t) => t.handout.answer(count),
    };
  }
  const empty = { size: ground.size, defects: ground.defects, placed: [] };
  const outlook = core.outlook(empty);
  if (outlook.code !== "open") {
    return {
      pieces: { position: empty },
      answer: (t) => t.handout.noAnswer(t.solve.reason(outlook.reason)),
    };
  }
  const placed = kind === "key" ? outlook.finish : [];
  return {
    pieces: { position: { ...empty, placed } },
    answer: (t) => t.handout.anyAnswer(placed.length),
  };
}

/** Whether a board can be printed with room to draw on it, and has an answer to print. */
export function isPrintable(ground: Ground): boolean {
  return (
    longerSide(ground.size) <= (boardOf(ground) ? 2 ** MAX_HANDOUT_K : core.limits().solveSide)
  );
}
