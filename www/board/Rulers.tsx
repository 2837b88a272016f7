// Row and column numbers along the board's edges, as many as fit.

import type { JSX } from "preact";
import type { Frame } from "./frame";

const DIGIT_WIDTH = 7.5;
/** Longer row numbers are turned on their side. */
const UPRIGHT_DIGITS = 3;

type Props = { frame: Frame; axis: "top" | "left"; base: number };

export function Ruler({ frame, axis, base }: Props): JSX.Element {
  const { scale, ratio, viewport } = frame;
  const first = (axis === "top" ? viewport.left : viewport.top) / scale + base;
  const end = first + viewport.side / scale;
  const digits = String(Math.ceil(end) - 1).length;
  const turned = axis === "left" && digits > UPRIGHT_DIGITS;
  const width = digits * DIGIT_WIDTH;
  const room = axis === "top" || turned ? width + (digits > 2 ? 16 : 5) : 15;
  const stride = 2 ** Math.max(0, Math.ceil(Math.log2((room * ratio) / scale)));

  const numbers: JSX.Element[] = [];
  for (let n = Math.ceil((first - 0.5) / stride) * stride; n + 0.5 <= end; n += stride) {
    const at = ((n + 0.5 - first) * scale) / ratio;
    const overhang = Math.max(width / 2 - at, at + width / 2 - viewport.side / ratio);
    if (overhang > 12) continue;
    numbers.push(<span style={{ [axis === "top" ? "left" : "top"]: `${at}px` }}>{n}</span>);
  }
  return (
    <div class={`ruler ${axis} ${turned ? "turned" : ""}`} aria-hidden="true">
      {numbers}
    </div>
  );
}
