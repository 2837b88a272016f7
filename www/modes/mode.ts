// What the shell knows of a mode. It reaches each one through this interface alone.

import type { ComponentChildren } from "preact";
import type { Click } from "../board/gestures";
import type { Pen } from "../board/pen";
import type { Board, Square } from "../core";
import type { Answer, Job } from "../core/jobs";
import type { Send, SharedAction } from "../model/actions";
import type { Figure } from "../model/figure";
import type { KeyHelp, Press } from "../model/keys";
import type { LinkKeys, ReadKey } from "../model/link";
import type { State } from "../model/state";
import type { Sentence, Words } from "../model/words";

export type Props<Own, Action> = { state: State<Own>; send: Send<Action>; t: Words };

/** `Own` is the mode's part of the state, which is kept while another mode is on screen. */
export interface Mode<Own = unknown, Action = { type: string }> {
  // Rules. Each of these is a pure function.
  initial: Own;
  update(state: State<Own>, action: Action): State<Own>;
  /** The user comes from another mode, where the shared parts may have changed. */
  enter?(state: State<Own>): State<Own>;
  /** The board whose size and defect the user may change from outside the mode, if there is one. */
  board(state: State<Own>): Board | null;
  setBoard?(state: State<Own>, board: Board): State<Own>;
  /** Goes to a step, in a mode that can. */
  seek?(state: State<Own>, step: bigint): State<Own>;
  /** The largest board that a link may name, if it is below the core's. */
  largestK?(): number;

  // The link. When it is read, the shared keys are already in the state.
  readLink(state: State<Own>, read: ReadKey): State<Own>;
  writeLink?(state: State<Own>): LinkKeys;
  /** Keys that a link holds whichever mode is on screen. `opening` is an address that names no view. */
  settings?: { read(own: Own, read: ReadKey, opening: boolean): Own; write(own: Own): LinkKeys };
  /** Words on anything on screen that a link or a saved copy would not hold. */
  leftOutOfLink?(state: State<Own>, t: Words): string | null;

  // Unfinished work, as JSON that survives a reload. `restore` may throw on what it cannot use.
  save?(own: Own): unknown;
  restore?(saved: unknown): Own;

  // Time, and slow work.
  /** Whether it moves on by itself. The clock also runs while `motion.phase` is under 1. */
  isPlaying?(state: State<Own>): boolean;
  /** The whole run on the shared board, set playing from its start, in the mode that has one. */
  film?(state: State<Own>): State<Own>;
  /** A dialog is about to cover the controls. */
  pause?(state: State<Own>): State<Own>;
  tick?(state: State<Own>, seconds: number): State<Own>;
  /** The job whose answer it is waiting for. An answer to any other is dropped. */
  job?(state: State<Own>): Job | null;
  answer?(state: State<Own>, answer: Answer): State<Own>;

  // Input.
  key?(state: State<Own>, press: Press): Action | SharedAction | undefined;
  click(state: State<Own>, click: Click): (Action | SharedAction)[];
  rightClick?: Action;
  hover?(state: State<Own>, square: Square | null): Action | undefined;
  /** Whether the defect can be dragged. */
  dragsDefect?: boolean;
  /** Whether a drag from this square draws, and what each part of such a drag does. */
  canTrace?(state: State<Own>, square: Square): boolean;
  trace?(state: State<Own>, to: Square | "end" | "cancel"): Action[];
  /** Listens for input that may come while any mode is on screen. Sending switches to this one. */
  listen?(send: Send<Action>, isOnScreen: () => boolean): void;

  // The screen.
  /** The number of the first row and column, where it is not the chosen one. */
  base?(state: State<Own>): 0 | undefined;
  figure(state: State<Own>): Figure;
  layer?(pen: Pen, state: State<Own>): void;
  /** Words on a square, for a tooltip. */
  describe?(state: State<Own>, square: Square, t: Words): string | null;
  /** Goes after the caption of a board that is too fine for the screen. */
  progress?(state: State<Own>, t: Words): string;
  sentence(state: State<Own>, t: Words): Sentence;
  help?(t: Words): KeyHelp[];
  /** In the header. */
  Setup(props: Props<Own, Action>): ComponentChildren;
  /** Beside the board. */
  Panel(props: Props<Own, Action>): ComponentChildren;
  /** Under the board. */
  Bar?(props: Props<Own, Action>): ComponentChildren;
}
