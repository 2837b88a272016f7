// Write's actions, and moving through the run.

import { core } from "../../core";
import type { Handover } from "../../model/actions";
import { clamp } from "../../model/maths";
import { change, type Notice } from "../../model/state";
import { addAll, offerFreshStart, open, updateFiles } from "./editing";
import { newFile } from "./files";
import { exerciseOf, isConcealed, lastStep } from "./run";
import { type Action, fileOf, findFile, initial, type Write, withFile } from "./state";
import { chooseFormat, END, lookForFault, studyEdited, typeInput } from "./study";

/** In seconds. The text is run when no key has come for so long. */
const PAUSE = 0.15;
const STEPS_PER_SECOND = 1.5;
const SECONDS_FOR_ALL = 10;

export function update(state: Write, action: Action): Write {
  const { own } = state;
  switch (action.type) {
    case "help":
      return help(state);
    case "input":
      return typeInput(state, action.text);
    case "format":
      return chooseFormat(state, action.format);
    case "run-to":
      return runTo(state, action.line);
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
    case "paste":
      return isTooLong(action.source) ? refuse(state) : updateFiles(state, action);
    default:
      return updateFiles(state, action);
  }
}

export function isTooLong(source: string): boolean {
  return source.length > core.limits().sourceBytes;
}

export const tooLongNotice: Notice = (t) => t.notice.longSource(core.limits().sourceBytes / 1024);

/** So long a text could not be run. */
function refuse(state: Write): Write {
  return change(state, { visit: { notice: tooLongNotice } });
}

export function enter(state: Write, { file }: Handover): Write {
  // Since the tab was last here, another may have removed its file.
  const own = findFile(state.own, state.own.open) ? state.own : open(state.own, initial.open);
  if (file && isTooLong(file.source)) return refuse(enter(state, {}));
  if (file) {
    const { source, name, project } = file;
    const origin = project ? "class" : "paste";
    const added = newFile({ source, start: "" }, { origin, code: "cpp", name, project });
    return { ...state, own: addAll(own, [added]) };
  }
  if (!own.study) return { ...state, own: offerFreshStart(lookForFault(own, 0)) };
  return own.request === "typing" ? studyEdited(state) : change(state, { own: { playing: false } });
}

/** For a blank, first the hint and then the answer. For a planted bug, its line. */
function help(state: Write): Write {
  const { own } = state;
  const exercise = exerciseOf(own);
  if (!exercise) return { ...state, own: lookForFault({ ...own, revealed: true }, END) };
  if (own.hinted !== exercise.line) return change(state, { own: { hinted: exercise.line } });
  const answered = withFile(own, own.open, { ...fileOf(own), source: exercise.source });
  return studyEdited({ ...state, own: answered });
}

/** Goes to the next step on a line, or else to the first. */
function runTo(state: Write, line: number): Write {
  const { shown, at } = state.own;
  const visits = shown?.trace.steps.flatMap((step, index) => (step.line === line ? index : []));
  return seek(state, visits?.find((index) => index > at) ?? visits?.[0] ?? at);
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
    return change(phase < 1 ? state : studyEdited(state), { motion: { phase } });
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
