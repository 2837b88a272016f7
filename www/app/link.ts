// The state as a URL fragment, and back. Links count rows and columns from 1.
// Teachers keep links in their slides: a key never changes its meaning.

import { COLOURINGS, core, LABELS, ORDERS, pieceCount, type Size } from "../core";
import { LANGUAGES } from "../locales";
import { MODE_NAMES, type ModeName } from "../model/actions";
import { confine, followsByDefault } from "../model/camera";
import { between, type LinkKeys, oneOf, type ReadKey, wholeNumber } from "../model/link";
import { longerSide, onBoard, sizeOfK } from "../model/maths";
import {
  AT_REST,
  change,
  type Doc,
  FIRST_DOC,
  type Prefs,
  THEMES,
  type View,
} from "../model/state";
import { FIRST_MODE, loadedModes, modeNamed } from "./modes";
import { type App, figureOf, ownOf, switchTo, withOwn } from "./state";

/** Every key, in the order in which they are written. */
const KEYS =
  "k row col size holes order step beat call lines mode page demo task file at view follow tab code format labels colour apart base lang theme placed name source embed".split(
    " ",
  );
/** An address that names no more than these opens on the problem. */
const OPENING_KEYS = ["lang", "theme", "base"];
const LONGEST_SHOWN_VALUE = 48;

/** A preference is left out only if that would bring it back, with or without what was chosen. */
export function writeLink(app: App, usual: Prefs = app.visit.usual, shared = false): string {
  const { board, order, step, view, follow, embed } = app.doc;
  const own = modeNamed(app.mode).link?.write?.(app, shared) ?? {};
  // A mode may name another size, or none.
  const { k = board.k } = own;
  const chosen =
    follow !== null &&
    follow !==
      followsByDefault({
        ...app.doc,
        board: { ...board, k: Number(k ?? FIRST_DOC.board.k) },
        view: "view" in own ? null : view,
      });
  const prefs = Object.entries(app.prefs).filter(([key, value]) =>
    [usual, { ...usual, ...app.visit.chosen }].some((other) => value !== other[key as keyof Prefs]),
  );
  const settings = loadedModes().map((name) =>
    modeNamed(name).link?.settings?.write(ownOf(app, name)),
  );
  const keys: LinkKeys = {
    ...Object.fromEntries(KEYS.map((key) => [key, null])),
    k: board.k,
    row: board.defect.row + 1,
    col: board.defect.col + 1,
    order,
    step,
    mode: app.mode === FIRST_MODE ? null : app.mode,
    view: view && writeView(view),
    follow: chosen ? Number(follow) : null,
    ...Object.assign({}, ...settings),
    ...Object.fromEntries(prefs),
    ...own,
    embed: embed ? 1 : null,
  };
  return Object.entries(keys)
    .flatMap(([key, value]) => (value === null ? [] : `${key}=${value}`))
    .join("&");
}

/** The keys of the link that a copy was saved at, as far as another link leaves them in force. */
function inherited(named: URLSearchParams, saved: string): URLSearchParams {
  const keys = new URLSearchParams(named.has("k") || named.has("size") ? "" : saved);
  const leadsAway = ["mode", "page"].some(
    (key) => named.has(key) && named.get(key) !== keys.get(key),
  );
  for (const key of leadsAway ? ["view", "follow", "demo"] : []) keys.delete(key);
  return keys;
}

/**
 * What a link does not hold, such as pasted text or undo history, carries over. A key of the `saved`
 * link that no longer fits is passed over in silence, since the user has not named it.
 */
export function readLink(before: App, link: string, saved = ""): App {
  const named = new URLSearchParams(link);
  const values = new URLSearchParams([...named, ...inherited(named, saved)]);
  const bad: string[] = [];
  const opening = KEYS.every((key) => OPENING_KEYS.includes(key) || !values.has(key));
  const read: ReadKey = (key, parse) => {
    const value = values.get(key);
    const parsed = value === null ? undefined : parse(value);
    if (value !== null && parsed === undefined && named.has(key)) {
      const cut = value.length > LONGEST_SHOWN_VALUE ? "…" : "";
      bad.push(`“${key}=${value.slice(0, LONGEST_SHOWN_VALUE)}${cut}”`);
    }
    return parsed;
  };

  const name = read("mode", oneOf(MODE_NAMES)) ?? FIRST_MODE;
  const mode = modeNamed(name);
  const doc = readDoc(read, mode.board?.largestK?.() ?? core.limits().k);
  const settle = (app: App, owner: ModeName): App => {
    const own = modeNamed(owner).link?.settings?.read(ownOf(app, owner), read, opening);
    return own ? withOwn(app, owner, own) : app;
  };
  const shared = {
    ...loadedModes().reduce(settle, switchTo(before, name)),
    doc,
    prefs: readPrefs(read, { ...before.visit.usual, ...before.visit.chosen }),
    motion: AT_REST,
    visit: { ...before.visit, notice: null },
  };
  const app = { ...shared, ...mode.link?.read?.(shared, read) };
  const camera = readCamera(read, figureOf(app).size);
  return change(app, {
    doc: camera,
    visit: { notice: bad.length > 0 ? (t) => t.notice.badLink(bad) : app.visit.notice },
  });
}

function readDoc(read: ReadKey, largestK: number): Doc {
  const k = read("k", between(1, largestK)) ?? FIRST_DOC.board.k;
  const usual = onBoard(FIRST_DOC.board.defect, sizeOfK(k));
  const coordinate = (key: "row" | "col"): number =>
    (read(key, between(1, 2 ** k)) ?? usual[key] + 1) - 1;
  const board = { k, defect: { row: coordinate("row"), col: coordinate("col") } };
  const order = read("order", oneOf(ORDERS)) ?? FIRST_DOC.order;
  const step = read("step", (text) => wholeNumber(text, 0n, pieceCount(k))) ?? 0n;
  return {
    board,
    order,
    step,
    view: null,
    follow: null,
    embed: read("embed", between(0, 1)) === 1,
  };
}

function readCamera(read: ReadKey, size: Size): Pick<Doc, "view" | "follow"> {
  const view = read("view", (text) => readView(text, size));
  const follow = read("follow", between(0, 1));
  return {
    view: view && view.span < longerSide(size) ? view : null,
    follow: follow === undefined ? (view ? false : null) : follow === 1,
  };
}

function readPrefs(read: ReadKey, usual: Prefs): Prefs {
  return {
    labels: read("labels", oneOf(LABELS)) ?? usual.labels,
    colour: read("colour", oneOf(COLOURINGS)) ?? usual.colour,
    apart: read("apart", oneOf([0, 1] as const)) ?? usual.apart,
    base: read("base", oneOf([0, 1] as const)) ?? usual.base,
    lang: read("lang", oneOf(LANGUAGES)) ?? usual.lang,
    theme: read("theme", oneOf(THEMES)) ?? usual.theme,
  };
}

/** In a link, the middle of the first square is at 1, 1. */
function writeView({ row, col, span }: View): string {
  return [row + 0.5, col + 0.5, span].map((value) => Number(value.toFixed(3))).join(",");
}

function readView(text: string, size: Size): View | undefined {
  if (!/^\d+(\.\d+)?(,\d+(\.\d+)?){2}$/.test(text)) return undefined;
  const [row = 0, col = 0, span = 0] = text.split(",").map(Number);
  const view = { row: row - 0.5, col: col - 0.5, span };
  const centred =
    Math.min(view.row, view.col) >= 0 && view.row <= size.rows && view.col <= size.cols;
  return centred && span > 0 ? confine(view, size) : undefined;
}
