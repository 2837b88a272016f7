// A worksheet or its answer key. Only the printer sees it.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { boardImage } from "../../board/draw";
import { core } from "../../core";
import { size } from "../../locales/numbers";
import { state, words } from "../store";

/** Smaller squares could not be drawn on by hand. */
export const MAX_HANDOUT_K = 5;

export type HandoutKind = "worksheet" | "key";

export function Handout({ kind, onReady }: { kind: HandoutKind; onReady(): void }): JSX.Element {
  useLayoutEffect(() => {
    const page = document.documentElement;
    page.toggleAttribute("data-handout", true);
    return () => page.removeAttribute("data-handout");
  }, []);
  const t = words.value.handout;
  const { board } = state.value.doc;
  const { base } = state.value.prefs;
  const count = core.count(board);
  const scene = { board, order: "depth", step: kind === "key" ? count : 0n } as const;
  const numbers = Array.from({ length: 2 ** board.k }, (_, at) => (
    <span key={at}>{at + base}</span>
  ));
  const { row, col } = board.defect;
  return (
    <article class="handout">
      <h1>{t.titles[kind]}</h1>
      {kind === "worksheet" && <p class="name">{t.name}</p>}
      <p>{t.task(size(board.k), row + base, col + base)}</p>
      <p>{kind === "key" ? t.answer(count) : t.method}</p>
      <div class="grid">
        <div class="columns">{numbers}</div>
        <div class="rows">{numbers}</div>
        <img
          src={boardImage(scene, { theme: "print", colour: "orientation" }, "numbers")}
          alt={t.titles[kind]}
          onLoad={onReady}
        />
      </div>
      {kind === "worksheet" && <p>{t.question}</p>}
    </article>
  );
}
