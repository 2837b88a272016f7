import "./Icon.css";
import type { JSX } from "preact";
import { core, type Quadrant } from "../core";

const PATHS = {
  start: "M6 5v14M18 5l-8 7 8 7",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  end: "M18 5v14M6 5l8 7-8 7",
  play: "M7 5v14l12-7z",
  pause: "M7 5h2v14H7zM15 5h2v14h-2z",
  down: "M5 9l7 7 7-7",
  minus: "M6 12h12",
  plus: "M6 12h12M12 6v12",
  zoomIn: "M17 10a7 7 0 1 1-14 0 7 7 0 0 1 14 0M15 15l6 6M7 10h6M10 7v6",
  zoomOut: "M17 10a7 7 0 1 1-14 0 7 7 0 0 1 14 0M15 15l6 6M7 10h6",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  follow: "M18 12a6 6 0 1 1-12 0 6 6 0 0 1 12 0M12 2v4M12 18v4M2 12h4M18 12h4M12 12h.01",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  present: "M3 4h18v12H3zM12 16v4M8 20h8",
  close: "M6 6l12 12M18 6L6 18",
  more: "M5 12h.5M12 12h.5M19 12h.5",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM18 18h2v2h-2z",
  edit: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  open: "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z",
  save: "M12 4v11M8 11l4 4 4-4M5 16v4h14v-4",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  tick: "M5 13l4 4 10-10",
  rotate: "M20 12a8 8 0 1 1-3-6.2M18 2v5h-5",
  undo: "M9 5L4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class={`icon ${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function PieceIcon({ gap, colour }: { gap: Quadrant; colour: string }): JSX.Element {
  const corners = core.corners(100, 1, gap);
  const [left, top] = (["x", "y"] as const).map(
    (axis) => Math.min(...corners.map((at) => at[axis])) - 10,
  );
  return (
    <svg class="piece-icon" viewBox={`${left} ${top} 213 213`} aria-hidden="true">
      <polygon
        points={corners.map(({ x, y }) => `${x},${y}`).join(" ")}
        fill={colour}
        stroke={colour}
        stroke-width="16"
      />
    </svg>
  );
}
