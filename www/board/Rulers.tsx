// Row and column numbers along the board's edges, as many as fit.

import "./Rulers.css";
import type { JSX } from "preact";
import type { Name } from "../model/figure";
import type { Frame } from "./frame";
import { rulerType } from "./room";

/** In ems. */
const DIGIT_WIDTH = 0.625;
/** Longer row numbers are turned on their side. */
const UPRIGHT_DIGITS = 3;
/** Where a square is less high than so many lines of a ruler, names would run into each other. */
const LEAST_NAMED = 1.8;
/** A row's name that has more characters takes two lines. */
const LONGEST_NAME = 7;

type Props = { frame: Frame; axis: "top" | "left"; base: number };

export function Ruler({ frame, axis, base }: Props): JSX.Element {
  const { scale, ratio, viewport } = frame;
  const first = (axis === "top" ? viewport.left : viewport.top) / scale + base;
  const length = axis === "top" ? viewport.width : viewport.height;
  const end = first + length / scale;
  const digits = String(Math.ceil(end) - 1).length;
  const turned = axis === "left" && digits > UPRIGHT_DIGITS;
  const em = rulerType.value;
  const width = digits * DIGIT_WIDTH * em;
  const room = axis === "top" || turned ? width + (digits > 2 ? 1.3 : 0.4) * em : 1.25 * em;
  const stride = 2 ** Math.max(0, Math.ceil(Math.log2((room * ratio) / scale)));

  const pitch = (stride * scale) / ratio;
  const centre = (n: number): number => ((n + 0.5 - first) * scale) / ratio;
  const numbers: number[] = [];
  for (let n = Math.ceil((first - 0.5) / stride) * stride; n + 0.5 <= end; n += stride) {
    const overhang = Math.max(width / 2 - centre(n), centre(n) + width / 2 - length / ratio);
    if (overhang <= em) numbers.push(n);
  }
  // The numbers stand in one row: if each had a position of its own, every frame would pay for it.
  const style = {
    [axis === "top" ? "left" : "top"]: `${centre(numbers[0] ?? 0) - pitch / 2}px`,
    "--pitch": `${pitch}px`,
  };
  return (
    <div class={`ruler ${axis} ${turned ? "turned" : ""}`} style={style} aria-hidden="true">
      {numbers.map((n) => (
        <span>{n}</span>
      ))}
    </div>
  );
}

/** Outside the numbers. Names of one row stand together, and the second column's stands higher. */
export function RulerNames({
  frame,
  axis,
  names,
}: Omit<Props, "base"> & { names: Name[] }): JSX.Element {
  const { scale, ratio, viewport } = frame;
  const [first, length] =
    axis === "top" ? [viewport.left, viewport.width] : [viewport.top, viewport.height];
  const centre = ({ at }: Name): number => (at + 0.5) * scale - first;
  const shown = names.filter(
    (name) =>
      scale / ratio >= LEAST_NAMED * rulerType.value && centre(name) > 0 && centre(name) < length,
  );
  const wrapped = ({ text }: Name): string =>
    axis === "left" && text.length > LONGEST_NAME ? text.replace("+", "\n+") : text;
  const textOf = (name: Name): string =>
    shown
      .flatMap((other) =>
        (axis === "left" && other.at === name.at) || other === name ? wrapped(other) : [],
      )
      .join("\n");
  const groups = shown.filter((name, index) => axis === "top" || name.at !== shown[index - 1]?.at);
  return (
    <div class={`names ${axis}`} aria-hidden="true">
      {groups.map((name) => (
        <span style={{ [axis === "top" ? "left" : "top"]: `${centre(name) / ratio}px` }}>
          {textOf(name)}
        </span>
      ))}
    </div>
  );
}
