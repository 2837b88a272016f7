import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { core } from "../core";
import type { Solve } from "../state/state";
import { state, words } from "../state/store";
import { Button } from "../ui/controls";
import { place } from "../ui/format";

function remaining({ placed }: Solve): number {
  return Number(core.count(state.value.board)) - placed.length;
}

export function solveSentence(mode: Solve): string {
  const { solve: t, quadrant } = words.value;
  const { feedback, placed } = mode;
  if (remaining(mode) === 0) return t.solved(core.isStandard(state.value.board, placed));
  switch (feedback?.code) {
    case undefined:
      return placed.length === 0 ? t.start : t.remaining(remaining(mode));
    case "blocked":
      return t.blocked[feedback.by];
    case "open":
    case "cleared":
      return t[feedback.code];
    case "stuck":
      return t.stuck(feedback.undo);
    case "hint":
      return t.hinted(place(feedback.piece.elbow), quadrant[feedback.piece.gap]);
  }
}

export function SolvePanel({ mode }: { mode: Solve }): JSX.Element {
  const t = words.value.solve;
  const { board } = state.value;
  const { placed, past, future } = mode;
  const solved = remaining(mode) === 0;
  const ways = useMemo(() => core.ways(board, placed), [board, placed]);
  return (
    <>
      {ways !== null && !solved && (
        <p class="score">
          <b>{t.ways(ways)}</b> {t.waysMeaning(ways)}
        </p>
      )}
      <div class="row">
        <Button idle={solved} action={{ type: "assess" }}>
          {t.assess}
        </Button>
        <Button idle={solved} action={{ type: "hint" }}>
          {t.hint}
        </Button>
        <Button idle={solved} action={{ type: "reveal" }}>
          {t.finish}
        </Button>
      </div>
      <div class="row">
        <div class="joined">
          <Button icon="undo" idle={past.length === 0} action={{ type: "undo" }}>
            {t.undo}
          </Button>
          <Button icon="redo" idle={future.length === 0} action={{ type: "redo" }}>
            {t.redo}
          </Button>
        </div>
        <Button idle={placed.length === 0} action={{ type: "restart" }}>
          {t.clear}
        </Button>
      </div>
    </>
  );
}
