// Start-up.

import "./base.css";
import { effect, untracked } from "@preact/signals";
import { render } from "preact";
import type { Job } from "../core/jobs";
import { loadCore } from "../core/load";
import { browserLanguage, LANGUAGES, LOCALES } from "../locales";
import { dropStrayClicks } from "../widgets/clicks";
import { dialog } from "../widgets/Dialog";
import { focusBoard, manageFocus } from "../widgets/focus";
import { App } from "./App";
import { followAddress, keepAddressCurrent } from "./address";
import { acceptDropsAndPastes } from "./drops";
import { onKey } from "./keys";
import { loadDialogs, loadWhenIdle, openingModes } from "./loading";
import { loadModes } from "./modes";
import { followFullScreen } from "./present";
import { keepLasting, keepStored, storedPrefs, storedWork } from "./storage";
import { dispatch, job, state, words } from "./store";

const root = document.getElementById("root") ?? document.body;

/** The link that this copy was saved at for offline use. The original has none. */
const savedLink = document.documentElement.dataset.link ?? "";
const work = storedWork();

// The words for a browser that cannot run this need no layout now.
root.replaceChildren();
const modes = loadModes(openingModes([location.hash.slice(1), savedLink], work));
loadCore()
  .then(() => modes.then(start), explain("noWasm"))
  .catch(explain("noStart"));

function start(): void {
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  calm.onchange = () => dispatch({ type: "visit", to: { reducedMotion: calm.matches } });
  dispatch({ type: "visit", to: { reducedMotion: calm.matches, chosen: storedPrefs() } });
  // The address may name a file, so the stored work comes first.
  if (work) dispatch({ type: "restore", work });
  keepLasting();
  followAddress(savedLink, work);
  keepStored();
  effect(() => {
    const page = document.documentElement;
    const { theme } = state.value.prefs;
    if (page.dataset.theme !== theme) page.dataset.theme = theme;
  });
  effect(() => {
    document.documentElement.lang = words.value.tag;
    document.title = words.value.title;
  });
  let runner: Promise<(job: Job | null) => void> | undefined;
  job.subscribe((wanted) => {
    if (wanted)
      runner ??= import("../core/runner").then(({ jobRunner }) =>
        jobRunner((answer) => dispatch({ type: "answer", answer })),
      );
    runner?.then((run) => run(wanted));
  });

  effect(() => {
    if (!dialog.value) return;
    untracked(() => dispatch({ type: "pause" }));
    loadDialogs();
  });

  render(<App />, root);
  addEventListener("keydown", onKey, { capture: true });
  manageFocus((keyboard) => dispatch({ type: "visit", to: { keyboard } }));
  dropStrayClicks();
  followFullScreen();
  acceptDropsAndPastes();
  // This sets the browser to work, so it waits until the board is on screen.
  requestAnimationFrame(() => setTimeout(keepAddressCurrent));
  // A frame that took the focus would take the arrow keys from the slides around it.
  if (window.parent === window) focusBoard();
  loadWhenIdle();
}

/** Takes the place of whatever was drawn, which would look alive and not be. */
function explain(failure: "noWasm" | "noStart"): (cause: unknown) => void {
  return (cause) => {
    const named = new URLSearchParams(location.hash.slice(1)).get("lang");
    const t = LOCALES[LANGUAGES.find((lang) => lang === named) ?? browserLanguage()];
    const message = document.createElement("div");
    root.replaceWith(message);
    render(
      <p class="failure" role="alert" lang={t.tag}>
        {t[failure]} <small>{String(cause)}</small>
      </p>,
      message,
    );
  };
}
