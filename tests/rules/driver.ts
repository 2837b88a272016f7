// The page without a browser. Every input goes through the pure `update`, and no time passes
// unless a test lets it. Only this file knows how the shell calls a mode.

import "../../www/locales/share";
import { h, render } from "preact";
import loadJudge from "../../crate/wasm/pkg/judge.js";
import judgeCode from "../../crate/wasm/pkg/judge_bg.wasm?packed";
import { workOf } from "../../www/app/kept";
import { migrate, readLasting, readLastingKey, saveLasting } from "../../www/app/lasting";
import { writeLink } from "../../www/app/link";
import { loadModes, modeNamed } from "../../www/app/modes";
import { portableKeys } from "../../www/app/share/link";
import { figureOf, initialState, isMoving, isPlaying } from "../../www/app/state";
import { update } from "../../www/app/update";
import { draw } from "../../www/board/draw";
import { frameOf } from "../../www/board/frame";
import { loadCore } from "../../www/core/load";
import { perform } from "../../www/core/perform";
import { MODE_NAMES } from "../../www/model/actions";
import { offScreen, shownView } from "../../www/model/camera";
import { wordsOf } from "../../www/model/words";
import { TURNS } from "../support/reference";
import { StrictCanvas } from "./canvas";
import { SharedStorage } from "./storage";

await Promise.all([loadCore(), loadModes()]);
// The page leaves the checker to its worker, and here there is none.
await loadJudge({ module_or_path: judgeCode() });

/**
 * Opens a link in a new tab. Unless `animated`, every move arrives at once. With `slowWorker`, a job
 * waits until the test calls `answer`. Tabs that are given one `storage` are in one browser.
 */
export function open(
  link = "",
  { animated = false, slowWorker = false, storage = new SharedStorage() } = {},
) {
  const reducedMotion = !animated;
  const fresh = update(initialState("en"), { type: "visit", to: { reducedMotion } });
  return new Tab(fresh, slowWorker, storage).reopen(link);
}

/** Any run of spaces, those that forbid a line break included, becomes one plain space. */
const tidy = (text) => text.replace(/\s+/g, " ").trim();
const nameOf = (element) => tidy(element.getAttribute("aria-label") ?? element.textContent);

class Tab {
  #slowWorker;
  #fresh;
  /** How many of the changes to storage this tab has been told of. */
  #heard = 0;
  #root = document.createElement("div");

  constructor(fresh, slowWorker, storage) {
    this.storage = storage;
    this.#slowWorker = slowWorker;
    this.#fresh = fresh;
    this.state = fresh;
  }

  get #mode() {
    return modeNamed(this.state.mode);
  }

  get #words() {
    const { lang, base } = this.state.prefs;
    return wordsOf({ lang, base: this.#mode.screen.base?.(this.state) ?? base });
  }

  // What a user does.

  /** Takes actions of the shell, and those of the mode on screen. */
  send(...actions) {
    for (const action of actions) {
      this.state = update(this.state, action);
      this.storage.use(() => saveLasting(this.#page));
      if (!this.#slowWorker) while (this.job) this.answer();
    }
    return this;
  }

  /** Presses keys that the mode answers. The shell's own keys need a browser. */
  keys(...keys) {
    for (const key of keys) {
      const action = this.#mode.input.key?.(this.state, {
        key,
        shift: false,
        ctrl: false,
        repeat: false,
      });
      if (action) this.send(action);
    }
    return this;
  }

  /** Rows and columns count from 1. */
  clickSquare(row, col, touch = false) {
    const square = { row: row - 1, col: col - 1 };
    const click = { square, shift: false, touch, second: false };
    return this.send(...this.#mode.input.click(this.state, click));
  }

  /** Drags over squares, which count from 1. */
  drag(...squares) {
    for (const to of [...squares.map(([row, col]) => ({ row: row - 1, col: col - 1 })), "end"])
      this.send(...this.#mode.hand.trace(this.state, to));
    return this;
  }

  put({ elbow, gap }) {
    return this.click(TURNS[gap]).clickSquare(...elbow);
  }

  /** Clicks buttons, tabs and switches by their names. The name of a mode leads to that mode. */
  click(...names) {
    for (const name of names) {
      const mode = MODE_NAMES.find((one) => this.#words.modes[one] === name);
      if (mode) this.send({ type: "mode", name: mode });
      else this.control(name).click();
    }
    return this;
  }

  /** Clicks a part of the picture beside the board. */
  clickInset(name) {
    const area = { width: 570, height: 420, ratio: 1 };
    const buttons = this.#mode.screen.inset.buttons(this.state, area, this.#words);
    return this.send(buttons.find((button) => tidy(button.name) === name).action);
  }

  /** Gives a list or a text box a value. */
  fill(name, value) {
    const control = Object.assign(this.control(name), { value });
    control.dispatchEvent(new Event(control.matches("select") ? "change" : "input"));
    return this;
  }

  /** Chooses files, given as their contents by name. */
  async upload(contents) {
    const [picker] = this.all("[type=file]");
    const files = Object.entries(contents).map(([name, content]) => new File([content], name));
    Object.defineProperty(picker, "files", { value: files, configurable: true });
    const before = this.state;
    picker.dispatchEvent(new Event("change"));
    while (this.state === before) await new Promise(setImmediate);
  }

  /** `address` is what the address bar held, which may be behind the page. `modes` was stored instead. */
  reload(address = this.link, modes = {}) {
    const work = JSON.parse(JSON.stringify(workOf(this.state, address)));
    Object.assign(work.modes, modes);
    return this.#load(address, work);
  }

  /** Loads the page again in a tab whose session an earlier release stored. */
  resume(work) {
    return this.#load(work.address, work);
  }

  /** Closes the tab, and opens a link in a new one. */
  reopen(link) {
    return this.#load(link, undefined);
  }

  #load(link, work) {
    this.state = work ? update(this.#fresh, { type: "restore", work }) : this.#fresh;
    this.#heard = this.storage.changed.length;
    this.storage.use(() => {
      this.#page.dispatch({ type: "recall", stored: readLasting() });
      migrate(this.#page);
    });
    return this.send({ type: "open", link, work });
  }

  /** Tells this tab what other tabs have stored. */
  hear() {
    const keys = this.storage.changed.slice(this.#heard);
    this.#heard += keys.length;
    return this.send({
      type: "recall",
      stored: this.storage.use(() => keys.flatMap(readLastingKey)),
    });
  }

  #page = {
    state: () => this.state,
    dispatch: (action) => {
      this.state = update(this.state, action);
    },
  };

  /** Lets time pass, at 60 frames a second. */
  wait(seconds) {
    for (let frame = 0; frame < 60 * seconds && this.moving; frame++)
      this.send({ type: "tick", seconds: 1 / 60 });
    return this;
  }

  /** What the worker has been asked, if anything. */
  get job() {
    return this.#mode.worker?.job(this.state) ?? null;
  }

  answer(job = this.job) {
    if (!job) return this;
    this.state = update(this.state, { type: "answer", answer: { ...job, result: perform(job) } });
    return this;
  }

  // What a user sees.

  get link() {
    return writeLink(this.state);
  }

  /** The link that Share hands out. */
  get sharedLink() {
    return portableKeys(this.state);
  }

  /** What Share says that the link does not hold. */
  get leftOut() {
    return this.#mode.link?.leftOut?.(this.state, this.#words) ?? null;
  }

  get sentence() {
    return tidy(this.#mode.screen.sentence(this.state, this.#words).text.replaceAll("**", ""));
  }

  /** The few words above the sentence. */
  get kicker() {
    return this.#mode.screen.sentence(this.state, this.#words).kicker;
  }

  get notice() {
    return this.state.visit.notice?.(this.#words) ?? null;
  }

  /** What the stage says is out of sight. */
  get offScreen() {
    return offScreen(this.state.doc, this.figure);
  }

  get playing() {
    return isPlaying(this.state);
  }

  /** Whether the clock runs. */
  get moving() {
    return isMoving(this.state);
  }

  get figure() {
    return figureOf(this.state);
  }

  /** Draws a frame, and gives a digest of its pixels and strokes. */
  picture(room = { pixels: 256, ratio: 1 }) {
    const { state, figure } = this;
    const frame = frameOf(figure.size, shownView(state, figure), room);
    const canvas = new StrictCanvas(frame.viewport);
    draw(canvas.context, frame, figure, (pen) => this.#mode.screen.layer?.(pen, state));
    const { inset } = this.#mode.screen;
    if (inset?.isShown(state))
      inset.paint(canvas.context, { width: room.pixels, height: 190, ratio: room.ratio }, state);
    return canvas.digest();
  }

  /** The elements that match, in the parts of the page that the mode fills. */
  all(selector) {
    const props = { state: this.state, send: this.#send, t: this.#words };
    const { Setup, Bar, Panel } = this.#mode.screen;
    const parts = [Setup, Bar, Panel].map((part) => part && h(part, props));
    // A switch tells of a change only while it is in the document.
    if (!this.#root.isConnected) document.body.replaceChildren(this.#root);
    render(parts, this.#root);
    return [...this.#root.querySelectorAll(selector)];
  }

  #send = (action) => this.send(action);

  /** The text of the elements that match, or else of all those parts. */
  text(selector = ":scope > *") {
    return tidy(
      this.all(selector)
        .map((element) => element.textContent)
        .join(" "),
    );
  }

  /** The names of the elements that match, as a screen reader has them. */
  names(selector = "button, label, select, textarea") {
    return this.all(selector).map(nameOf);
  }

  control(name) {
    const found = this.all("button, label, select, textarea").filter((it) => nameOf(it) === name);
    if (found.length !== 1) throw new Error(`No one control is "${name}": ${this.names()}`);
    return found[0];
  }
}
