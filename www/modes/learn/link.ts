// Learn's keys in a link.

import { core, type Scene } from "../../core";
import {
  between,
  type LinkKeys,
  NO_SCENE,
  oneOf,
  type ReadKey,
  wholeNumber,
} from "../../model/link";
import { sameSquare } from "../../model/maths";
import { change } from "../../model/state";
import { FIRST_AREA } from "./coordinates";
import { firstDoc, inside, type Learn, movableBoard, within } from "./demo";
import { PAGES } from "./pages";
import { turnTo } from "./rules";

/** Whether the page shows the board that it starts with, and the reader may change that. */
function hasDemo(state: Learn): boolean {
  return state.own.demo === state.own.page.demo && movableBoard(state) !== null;
}

export function writeLink(state: Learn): LinkKeys {
  const { page, inner } = state.own;
  const { board, step } = inner.doc;
  const first = firstDoc(page.demo);
  const isAsItStarts = sameSquare(board.defect, first.board.defect) && step === first.step;
  const demo = [board.defect.row + 1, board.defect.col + 1, step].join(".");
  return {
    ...NO_SCENE,
    tab: null,
    page: page.name,
    demo: hasDemo(state) && !isAsItStarts ? demo : null,
  };
}

export function readLink(state: Learn, read: ReadKey): Learn {
  const name = read("page", oneOf(PAGES.map((page) => page.name)));
  const page = PAGES.find((page) => page.name === name) ?? PAGES[0];
  const turned = turnTo(state, page);
  if (!hasDemo(turned)) return turned;
  const first = firstDoc(page.demo);
  const doc = read("demo", (text) => readDemo(text, first)) ?? first;
  return within(turned, "watch", (_, inner) => change(inner, { doc }));
}

/** `2.3.7` has the defect in row 2, column 3, counted from 1, and 7 pieces down. */
function readDemo(text: string, { board, order }: Scene): Scene | undefined {
  const parts = text.split(".");
  const [row, col] = parts.slice(0, 2).map(between(1, 2 ** board.k));
  const step = wholeNumber(parts.slice(2).join("."), 0n, core.count(board));
  if (!row || !col || step === undefined) return undefined;
  return { board: { k: board.k, defect: { row: row - 1, col: col - 1 } }, order, step };
}

/** Whether the reader has done something on the page that its link does not hold. */
export function hasMoreThanLink(state: Learn): boolean {
  const { page, demo, answer, area } = state.own;
  const hasPieces = !page.lookOnly && inside(state, "solve").own.now.placed.length > 0;
  const hasSlid = page.name === "coordinates" && area !== FIRST_AREA;
  return answer !== null || demo !== page.demo || hasPieces || hasSlid;
}
