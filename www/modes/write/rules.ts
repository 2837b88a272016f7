// Editing, asking the worker, and moving through the run.

import { type Board, core, type Language, type Study } from "../../core";
import type { Answer, Job } from "../../core/jobs";
import type { Handover } from "../../model/actions";
import { clamp, sameBoard } from "../../model/maths";
import { change } from "../../model/state";
import { draftOf, firstDraft, isUntouched, keyOf, withDraft } from "./drafts";
import { pack } from "./packing";
import { exerciseOf, isConcealed, lastStep } from "./run";
import type { Action, Draft, Own, Write } from "./state";
import { firstText, type Task } from "./tasks";

/** In seconds. The text is run when no key has come for so long. */
const PAUSE = 0.15;
const STEPS_PER_SECOND = 1.5;
const SECONDS_FOR_ALL = 10;
/** A step past the end of any run. */
const END = Number.POSITIVE_INFINITY;

export function update(state: Write, action: Action): Write {
  const { own } = state;
  switch (action.type) {
    case "edit":
      return edit(state, { ...draftOf(own), ...action.to });
    case "replace":
      return replace(state, { source: action.source, start: "", slip: action.slip });
    case "start-again":
      return replace(state, firstDraft(own));
    case "bring-back":
      return own.replaced
        ? change(replace(state, own.replaced), { own: { replaced: null } })
        : state;
    case "choose":
      return choose(state, action);
    case "too-long":
      return refuse(state);
    case "help":
      return help(state);
    case "toggle-play": {
      const at = own.at === lastStep(own) ? 0 : own.at;
      return own.playing ? pause(state) : play(seek(state, at));
    }
    case "next":
      return seek(state, own.at + 1);
    case "back":
      return seek(state, own.at - 1);
    case "start":
      return seek(state, 0);
    case "end":
      return seek(state, END);
    case "seek":
      return seek(state, Number(action.step));
    case "speed":
      return change(state, { own: { speed: action.speed } });
  }
}

function edit(state: Write, draft: Draft): Write {
  return change(
    { ...state, own: withDraft(state.own, draft) },
    { own: { request: "typing", replaced: null, playing: false }, motion: { phase: 0 } },
  );
}

/** So long a text could not be run, and would make the editor crawl. */
function refuse(state: Write): Write {
  return change(state, {
    visit: { notice: (t) => t.notice.longSource(core.limits().sourceBytes / 1024) },
  });
}

/** Text that the user typed can be brought back. */
function replace(state: Write, draft: Draft): Write {
  const { own } = state;
  const replaced = isUntouched(own) ? own.replaced : draftOf(own);
  return change(turnTo({ ...state, own: withDraft(own, draft) }, {}), { own: { replaced } });
}

function choose(state: Write, { task, code, slip }: Action & { type: "choose" }): Write {
  const { opened, drafts } = state.own;
  if (task === "opened")
    return opened
      ? turnTo(state, { task: opened.task, code: opened.code, showsOpened: true })
      : state;
  const turned = turnTo(state, { task, code, showsOpened: false });
  if (task !== "bug" || drafts[keyOf(task, code)]) return turned;
  return {
    ...turned,
    own: withDraft(turned.own, { source: firstText(task, code, slip), start: "", slip }),
  };
}

/** Shows another text, of which nothing is known yet. */
export function turnTo(
  state: Write,
  to: Partial<Pick<Own, "task" | "code" | "showsOpened">>,
): Write {
  const forgotten = {
    study: null,
    shown: null,
    at: 0,
    playing: false,
    hinted: null,
    revealed: false,
    isSizeChosen: false,
    replaced: null,
  };
  const turned = change(state, { own: { ...to, ...forgotten }, motion: { phase: 1 } });
  return lookForFault(turned, 0);
}

/** Code from outside gets a draft of its own, so none of the reader's is touched. */
export function open(state: Write, draft: Draft, task: Task, code: Language): Write {
  const opened = { ...draft, key: `opened-${pack(draft)}`, task, code };
  return turnTo(change(state, { own: { opened } }), { task, code, showsOpened: true });
}

export function enter(state: Write, { source, code }: Handover): Write {
  const { own } = state;
  if (source !== undefined && source.length > core.limits().sourceBytes)
    return refuse(enter(state, {}));
  if (source !== undefined)
    return open(
      state,
      { source: source.replace(/\r\n?/g, "\n"), start: "" },
      "own",
      code ?? own.code,
    );
  const calm = change(state, { own: { playing: false } });
  return own.study && own.request !== "typing" ? calm : lookForFault(calm, 0);
}

/** A planted bug is shown from 4 × 4 up, where a wrong board has something to read. */
function lookForFault(state: Write, at: number): Write {
  const { task, board, isSizeChosen } = state.own;
  const leastK = isSizeChosen ? board.k : task === "bug" ? 2 : 1;
  return change(state, { own: { request: { leastK, at } } });
}

export function setBoard(state: Write, board: Board): Write {
  const { own } = state;
  const at = own.at === lastStep(own) ? END : board.k === own.board.k ? own.at : 0;
  const isSizeChosen = own.isSizeChosen || board.k !== own.board.k;
  return change(state, {
    own: { board, isSizeChosen, request: { leastK: null, at }, playing: false },
  });
}

/** For a blank, first the hint and then the answer. For a planted bug, its line. */
function help(state: Write): Write {
  const { own } = state;
  const exercise = exerciseOf(own);
  if (!exercise) return lookForFault(change(state, { own: { revealed: true } }), END);
  if (own.hinted !== exercise.line) return change(state, { own: { hinted: exercise.line } });
  return lookForFault(
    { ...state, own: withDraft(own, { ...draftOf(own), source: exercise.source }) },
    END,
  );
}

export function job({ own }: Write): Job | null {
  if (!own.request || own.request === "typing") return null;
  const { source, start } = draftOf(own);
  return { name: "study", args: [source, start, own.board, own.request.leastK] };
}

export function answer(state: Write, answered: Answer): Write {
  const { request } = state.own;
  if (answered.name !== "study" || !request || request === "typing") return state;
  const study = answered.result;
  const own = { ...inItsLanguage(state.own, study), study, request: null };
  const { shown } = study;
  // While the text cannot be read, the last picture stays, unless it is of another board.
  if (!shown)
    return {
      ...state,
      own: own.shown && !sameBoard(own.shown, own.board) ? { ...own, shown: null, at: 0 } : own,
    };

  const next = { ...own, shown, board: { k: shown.k, defect: shown.defect } };
  const telling = isConcealed(next)
    ? END
    : (shown.flaw?.step ?? (shown.shallow ? END : request.at));
  const at = Math.min(request.exactly ? request.at : telling, lastStep(next));
  return { ...state, own: { ...next, at, revealed: own.revealed && study.status !== "correct" } };
}

/** A program that is pasted in another language moves to that language, if no text is there. */
function inItsLanguage(own: Own, { language: code, shown }: Study): Own {
  if (own.task !== "own" || code === own.code || !shown) return own;
  if (own.showsOpened) return { ...own, code, opened: own.opened && { ...own.opened, code } };
  const there = { ...own, code };
  if (!isUntouched(there)) return own;
  const left = withDraft(own, own.replaced ?? firstDraft(own));
  return withDraft({ ...left, code, replaced: null }, draftOf(own));
}

function seek(state: Write, at: number): Write {
  return change(pause(state), { own: { at: clamp(at, 0, lastStep(state.own)) } });
}

function play(state: Write): Write {
  if (state.own.request || !state.own.shown) return state;
  return change(state, { own: { playing: true }, motion: { phase: 0 } });
}

export function pause(state: Write): Write {
  return state.own.playing
    ? change(state, { own: { playing: false }, motion: { phase: 1 } })
    : state;
}

/** The phase is the share that has passed of a pause in typing, or else of a step. */
export function tick(state: Write, seconds: number): Write {
  const { own, motion } = state;
  if (own.request === "typing") {
    const phase = Math.min(motion.phase + seconds / PAUSE, 1);
    return change(phase < 1 ? state : lookForFault(state, END), { motion: { phase } });
  }
  if (!own.playing) return change(state, { motion: { phase: 1 } });
  const pace = own.speed === "all" ? lastStep(own) / SECONDS_FOR_ALL : own.speed * STEPS_PER_SECOND;
  const phase = motion.phase + seconds * pace;
  // Playback waits at the fault, and goes on when it is asked again.
  const fault = isConcealed(own) ? undefined : own.shown?.flaw?.step;
  const stop = fault !== undefined && fault > own.at ? fault : lastStep(own);
  const at = own.at + Math.floor(phase);
  return at >= stop
    ? seek(state, stop)
    : change(state, { own: { at }, motion: { phase: phase % 1 } });
}

export function film(state: Write): Write {
  return play(change(seek(state, 0), { own: { speed: "all" } }));
}
