import "./styles/index.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { loadCore } from "./core";
import { browserLanguage, LOCALES } from "./locales";
import { acceptDropsAndPastes } from "./modes/sources";
import { rememberPage, savedLink } from "./share/offline";
import { followAddress } from "./state/address";
import { LANGUAGES } from "./state/state";
import { dispatch, state, words } from "./state/store";
import { App } from "./ui/App";
import { focusBoard, manageFocus } from "./ui/focus";
import { onKey } from "./ui/keys";
import { followFullScreen } from "./ui/present";

const root = document.getElementById("root") ?? document.body;

rememberPage();
loadCore()
  .finally(() => root.replaceChildren())
  .then(start, explainFailure);

function start(): void {
  followAddress(savedLink());
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  calm.onchange = () => dispatch({ type: "set", to: { reducedMotion: calm.matches } });
  dispatch({ type: "set", to: { reducedMotion: calm.matches } });
  effect(() => {
    const page = document.documentElement;
    if (page.lang !== words.value.tag) page.lang = words.value.tag;
    if (page.dataset.theme !== state.value.theme) page.dataset.theme = state.value.theme;
  });
  effect(() => {
    document.title = words.value.title;
  });

  render(<App />, root);
  addEventListener("keydown", onKey);
  manageFocus();
  followFullScreen();
  acceptDropsAndPastes();
  // A frame that took the focus would take the arrow keys from the slides around it.
  if (window.parent === window) focusBoard();
}

function explainFailure(cause: unknown): void {
  const asked = new URLSearchParams(location.hash.slice(1)).get("lang");
  const { tag, noWasm } = LOCALES[LANGUAGES.find((lang) => lang === asked) ?? browserLanguage()];
  render(
    <p class="failure" role="alert" lang={tag}>
      {noWasm} <small>{String(cause)}</small>
    </p>,
    root,
  );
}
