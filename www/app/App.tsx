import type { JSX } from "preact";
import { Button, Rich } from "../widgets/controls";
import { dialog } from "../widgets/Dialog";
import { LocaleContext } from "../widgets/words";
import { GoTo } from "./GoTo";
import { Header } from "./Header";
import { Help } from "./Help";
import { Notice } from "./Notice";
import { Options } from "./Options";
import { present } from "./present";
import { Stage } from "./Stage";
import { Share } from "./share/Share";
import { isPlaying, job, mode, send, state, words } from "./store";

const DIALOGS = { "go-to": GoTo, options: Options, share: Share, help: Help };

export function App(): JSX.Element {
  const t = words.value;
  const { embed } = state.value.doc;
  const { presenting } = state.value.visit;
  const bare = embed || presenting;
  const Open = dialog.value && DIALOGS[dialog.value];
  const { Panel, Bar, sentence } = mode.value;
  const props = { state: state.value, send, t };
  const classes = Object.entries({ embed, presenting, folded: bare }).flatMap(([name, on]) =>
    on ? name : [],
  );
  return (
    <LocaleContext.Provider value={t}>
      <div class={["app", ...classes].join(" ")}>
        {!bare && <Header />}
        <Notice />
        <main>
          {bare && <h1 class="unseen">Tromino</h1>}
          <Stage />
          {/* A screen reader could not keep up with playback. */}
          <p
            id="narration"
            aria-live={isPlaying(state.value) ? "off" : "polite"}
            aria-atomic="true"
            aria-busy={job.value !== null}
          >
            <Rich text={sentence(state.value, t)} />
          </p>
          {job.value && <progress class="working" aria-label={t.working} />}
          {Bar && <Bar {...props} />}
          <div class="panel">
            <Panel {...props} />
          </div>
          {presenting && (
            <Button
              class="quiet leave"
              icon="close"
              name={t.header.leavePresent}
              onClick={() => present(false)}
            />
          )}
        </main>
      </div>
      {Open && <Open />}
    </LocaleContext.Provider>
  );
}
