// What the shell knows of a mode. It reaches each one through this type alone.

import type { ComponentChildren } from "preact";
import type { Box } from "../board/box";
import type { Click } from "../board/gestures";
import type { Pen } from "../board/pen";
import type { Area } from "../board/room";
import type { Board, Square } from "../core";
import type { Answer, Job } from "../core/jobs";
import type { Handover, Send, SharedAction } from "../model/actions";
import type { Figure } from "../model/figure";
import type { KeyHelp, Press } from "../model/keys";
import type { LinkKeys, ReadKey } from "../model/link";
import type { State } from "../model/state";
import type { Sentence, Words } from "../model/words";
import type { Dropped } from "../widgets/dropped";

export type Props<Own, Action> = { state: State<Own>; send: Send<Action>; t: Words };

/** `state` is the one whose board is printed. */
export type Printed<Own> = { state: State<Own>; title: string; content: ComponentChildren };

/** A second picture, beside the board. Like the board, it is painted on every frame. */
export type Inset<State, Action> = {
  isShown: (state: State) => boolean;
  name: (state: State, t: Words) => string;
  paint: (context: CanvasRenderingContext2D, area: Area, state: State) => void;
  /** The parts of it that can be clicked. */
  buttons: (state: State, area: Area, t: Words) => { box: Box; name: string; action: Action }[];
};

/** Stored values by their keys. Null is a key that holds nothing. */
export type Entries = Record<string, unknown>;

/** An entry that is to replace what was stored `before`. Losing one that `isWork` would hurt. */
export type Unsaved = { key: string; before: unknown; after: unknown; isWork: boolean };

/** A pure function from one state to the next. */
type Rule<Own, Args extends unknown[] = []> = (state: State<Own>, ...args: Args) => State<Own>;
type Part<Own, Action> = (props: Props<Own, Action>) => ComponentChildren;

/** `Own` is the mode's part of the state, which is kept while another mode is on screen. */
export type Mode<Own, Action> = {
  initial: Own;
  update: Rule<Own, [action: Action]>;
  /** The user comes from another mode, where the shared parts may have changed. */
  enter?: Rule<Own, [handover: Handover]>;

  /** Large parts that it will need, which are loaded one at a time when the page is idle. */
  prepare?: (() => Promise<unknown>)[];

  /** The board whose size and defect the user may change from outside the mode. */
  board?: {
    of: (state: State<Own>) => Board | null;
    set: Rule<Own, [board: Board]>;
    /** The largest that a link may name, if that is below the core's. */
    largestK?: () => number;
  };

  link?: {
    /** The shared keys are already in the state. */
    read?: Rule<Own, [read: ReadKey]>;
    /** A link that is `shared` may hold more than the address bar does. */
    write?: (state: State<Own>, shared: boolean) => LinkKeys;
    /** Keys that a link holds whichever mode is on screen. An `opening` address names no view. */
    settings?: {
      read: (own: Own, read: ReadKey, opening: boolean) => Own;
      write: (own: Own) => LinkKeys;
    };
    /** Words on anything on screen that a link or a saved copy would not hold. */
    leftOut?: (state: State<Own>, t: Words) => string | null;
  };

  /** Unfinished work, as JSON that survives a reload. `restore` may throw on what it cannot use. */
  kept?: {
    save: (own: Own) => unknown;
    restore: (saved: unknown) => Own;
    /** Work that outlives the tab. Each entry is stored when it changes, so tabs can share them. */
    lasting?: {
      unsaved: (own: Own) => Unsaved[];
      /** Takes in what storage now holds, whichever tab put it there. */
      recall: (own: Own, entries: Entries) => Own;
      /** Takes in the entries of storage version 2 whose keys are in `fresh`. */
      fromVersion2: (own: Own, entries: Entries, fresh: string[]) => Own;
    };
  };

  /** The clock runs while the mode is playing, and while `motion.phase` is under 1. */
  clock?: {
    tick: Rule<Own, [seconds: number]>;
    isPlaying?: (state: State<Own>) => boolean;
    /** A dialog is about to cover the controls. */
    pause?: Rule<Own>;
    /** Its run, set playing from the start. */
    film?: Rule<Own>;
    /** Goes to a step of the recursion on the shared board. */
    seek?: Rule<Own, [step: bigint]>;
  };

  /** `job` is the question that the mode is waiting on. An answer to any other is dropped. */
  worker?: { job: (state: State<Own>) => Job | null; answer: Rule<Own, [answer: Answer]> };

  input: {
    click: (state: State<Own>, click: Click) => (Action | SharedAction)[];
    key?: (state: State<Own>, press: Press) => Action | SharedAction | undefined;
    help?: (t: Words) => KeyHelp[];
    dragsDefect?: boolean;
    /** Files that are dropped anywhere. Under a mode that takes none, the last mode that does gets them. */
    drop?: (files: File[], send: Send<Action>, withFolder: Dropped[] | null) => void;
    /** Text that is pasted while the mode is on screen. */
    paste?: (event: ClipboardEvent, send: Send<Action>, state: State<Own>) => void;
  };

  /** The user holds a piece, which follows the mouse and can be drawn with a drag. */
  hand?: {
    hover: (state: State<Own>, square: Square | null) => Action | undefined;
    rotate: Action;
    canTrace: (state: State<Own>, from: Square) => boolean;
    trace: (state: State<Own>, to: Square | "end" | "cancel") => Action[];
  };

  screen: {
    figure: (state: State<Own>) => Figure;
    layer?: (pen: Pen, state: State<Own>) => void;
    inset?: Inset<State<Own>, Action>;
    /** The options that do something in this mode, beyond those that do in all. */
    options?: readonly ("numbers" | "letters" | "level" | "apart")[];
    /** Names another layout than the mode's usual one, for its style sheet. */
    layout?: (state: State<Own>) => string | undefined;
    /** Words on a square, for a tooltip. */
    describe?: (state: State<Own>, square: Square, t: Words) => string | null;
    /** The number of the first row and column, where it is not the chosen one. */
    base?: (state: State<Own>) => 0 | 1 | undefined;
    sentence: (state: State<Own>, t: Words) => Sentence;
    /** A handout of its own, in place of the puzzle. */
    sheet?: (state: State<Own>, isKey: boolean, t: Words) => Printed<Own>;
    /** A record of the user's own work, once there is one to print. */
    record?: (state: State<Own>, t: Words) => Printed<Own> | null;
    /** In the header. */
    Setup?: Part<Own, Action>;
    /** Beside the board. */
    Panel?: Part<Own, Action>;
    /** Under the board. */
    Bar?: Part<Own, Action>;
  };
};

/** The states and the actions of a table of modes, by each mode's name. */
export type OwnsOf<Table> = {
  [Name in keyof Table]: Table[Name] extends Mode<infer Own, infer _> ? Own : never;
};
export type ActionsOf<Table> = {
  [Name in keyof Table]: Table[Name] extends Mode<infer _, infer Action> ? Action : never;
};
