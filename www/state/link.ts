// The state as a URL fragment, and back. Links count rows and columns from 1.
// Teachers keep links in their slides: a key never changes its meaning.

import { core, pieceCount } from "../core";
import type { Board, Tromino } from "../core/types";
import { COLOURINGS, LABELS, LETTERS, MAX_K, ORDERS, QUADRANTS } from "../core/types";
import { onBoard } from "../maths";
import { confine, followsByDefault } from "./camera";
import { verdictOf } from "./check";
import { stopLevel } from "./moment";
import { MAX_SOLVE_K } from "./solve";
import type { Notice, State, View } from "./state";
import { BEATS, LANGUAGES, MODES, newMode, TABS, THEMES } from "./state";

const PLAIN_KEYS = ["tab", "labels", "colour", "base", "lang", "theme"] as const;

/** Gives undefined for a bad value. */
type Parser<T> = (text: string) => T | undefined;

export function writeLink(state: State, defaults: State): string {
  const { board, order, step, beat, mode, follow } = state;
  const { row, col } = board.defect;
  // A view of a pasted board would mean nothing without the text.
  const view = verdictOf(state) ? null : state.view;
  const plain = PLAIN_KEYS.map((key) => [key, state[key] === defaults[key] ? null : state[key]]);
  const chosen = follow !== null && follow !== followsByDefault({ ...state, view });
  const entries = Object.entries({
    k: board.k,
    row: row + 1,
    col: col + 1,
    order,
    step,
    beat,
    call: stopLevel(state),
    mode: mode.name === "watch" ? null : mode.name,
    view: view && writeView(view),
    follow: chosen ? Number(follow) : null,
    ...Object.fromEntries(plain),
    placed: (mode.name === "solve" && mode.placed.map(writePiece).join("-")) || null,
    embed: state.embed ? 1 : null,
  });
  return entries.flatMap(([key, value]) => (value === null ? [] : `${key}=${value}`)).join("&");
}

export function readLink(link: string, defaults: State): State {
  const values = new URLSearchParams(link);
  const notices: Notice[] = [];
  function read<T>(key: string, parse: Parser<T>): T | undefined {
    const value = values.get(key);
    const parsed = value === null ? undefined : parse(value);
    if (value !== null && parsed === undefined) notices.push({ code: "bad-link", key, value });
    return parsed;
  }

  let mode = newMode(read("mode", oneOf(MODES)) ?? "watch");
  const k = read("k", between(1, mode.name === "solve" ? MAX_SOLVE_K : MAX_K)) ?? defaults.board.k;
  const usual = onBoard(defaults.board.defect, k);
  const place = (key: "row" | "col"): number =>
    (read(key, between(1, 2 ** k)) ?? usual[key] + 1) - 1;
  const board = { k, defect: { row: place("row"), col: place("col") } };
  const order = read("order", oneOf(ORDERS)) ?? defaults.order;
  const step = read("step", (text) => wholeNumber(text, 0n, pieceCount(k))) ?? 0n;

  const watching = mode.name === "watch";
  const beat = (watching && read("beat", oneOf(step < pieceCount(k) ? BEATS : []))) || null;
  const depth = step === 0n ? 0 : core.stack({ board, order, step }, step).length;
  const level = watching && read("call", between(1, depth));
  if (mode.name === "solve") {
    mode = { ...mode, placed: read("placed", (text) => readPieces(text, board)) ?? [] };
  }
  const view = read("view", (text) => readView(text, k));
  const follow = read("follow", between(0, 1));
  return {
    ...defaults,
    board,
    order,
    step,
    beat,
    lineByLine: beat !== null,
    stop: level ? { step, level } : null,
    mode,
    view: view && view.span < 2 ** k ? view : null,
    follow: follow === undefined ? (view ? false : null) : follow === 1,
    tab: read("tab", oneOf([...TABS, "none"] as const)) ?? defaults.tab,
    labels: read("labels", oneOf(LABELS)) ?? defaults.labels,
    colour: read("colour", oneOf(COLOURINGS)) ?? defaults.colour,
    base: read("base", oneOf([0, 1] as const)) ?? defaults.base,
    lang: read("lang", oneOf(LANGUAGES)) ?? defaults.lang,
    theme: read("theme", oneOf(THEMES)) ?? defaults.theme,
    embed: read("embed", between(0, 1)) === 1,
    notices,
  };
}

export function wholeNumber(text: string, least: bigint, most: bigint): bigint | undefined {
  const number = /^\d{1,40}$/.test(text) ? BigInt(text) : -1n;
  return number >= least && number <= most ? number : undefined;
}

function between(least: number, most: number): Parser<number> {
  return (text) =>
    wholeNumber(text, BigInt(least), BigInt(most)) === undefined ? undefined : +text;
}

function oneOf<T>(choices: readonly T[]): Parser<T> {
  return (text) => choices.find((choice) => String(choice) === text);
}

/** In a link, the middle of the first square is at 1, 1. */
function writeView({ row, col, span }: View): string {
  return [row + 0.5, col + 0.5, span].map((value) => Number(value.toFixed(3))).join(",");
}

function readView(text: string, k: number): View | undefined {
  if (!/^\d+(\.\d+)?(,\d+(\.\d+)?){2}$/.test(text)) return undefined;
  const [row = 0, col = 0, span = 0] = text.split(",").map(Number);
  const view = { row: row - 0.5, col: col - 0.5, span };
  const centred = [view.row, view.col].every((at) => at >= 0 && at <= 2 ** k);
  return centred && span > 0 ? confine(view, k) : undefined;
}

/** `2.3a` has its elbow in row 2, column 3, and is turned as letter a. */
function writePiece({ elbow, gap }: Tromino): string {
  return `${elbow.row + 1}.${elbow.col + 1}${LETTERS[gap]}`;
}

function readPieces(text: string, board: Board): Tromino[] | undefined {
  const pieces: Tromino[] = [];
  for (const word of text === "" ? [] : text.split("-")) {
    const [, row, col, letter] = /^(\d\d?)\.(\d\d?)([a-d])$/.exec(word) ?? [];
    const gap = QUADRANTS.find((quadrant) => LETTERS[quadrant] === letter);
    if (!gap) return undefined;
    pieces.push({ elbow: { row: Number(row) - 1, col: Number(col) - 1 }, gap });
  }
  return core.isLegal(board, pieces) ? pieces : undefined;
}
