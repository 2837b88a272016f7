import "./App.css";
import type { JSX } from "preact";
import { dialog } from "../widgets/Dialog";
import { LocaleContext } from "../widgets/words";
import { Header } from "./Header";
import { Inset } from "./Inset";
import { dialogs } from "./loading";
import { modeNamed } from "./modes";
import { Narration } from "./Narration";
import { Notice } from "./Notice";
import { Part } from "./Part";
import { Stage } from "./Stage";
import { state, steady, words } from "./store";

const look = steady(() => {
  const { doc, visit, mode } = state.value;
  const layout = modeNamed(mode).screen.layout?.(state.value);
  return { embed: doc.embed, presenting: visit.presenting, mode, layout };
});

export function App(): JSX.Element {
  const { embed, presenting, mode, layout } = look.value;
  const Open = dialog.value && dialogs.value?.[dialog.value];
  return (
    <LocaleContext.Provider value={words.value}>
      <div
        class={`app${embed ? " embed" : ""}${presenting ? " presenting" : ""}`}
        data-mode={mode}
        data-layout={layout}
      >
        {!embed && <Header />}
        <Notice />
        <main>
          {embed && <h1 class="unseen">Tromino</h1>}
          <Stage />
          <Narration />
          <Part name="Bar" />
          <div class="panel">
            <Part name="Panel" />
          </div>
          <Inset />
        </main>
      </div>
      {Open && <Open />}
    </LocaleContext.Provider>
  );
}
