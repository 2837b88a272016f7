import type { JSX } from "preact";
import { Board } from "../board/Board";
import { ZoomTools } from "../board/ZoomTools";
import { CheckPanel } from "../modes/Check";
import { PieceBar } from "../modes/PieceBar";
import { PredictPanel } from "../modes/Predict";
import { SolvePanel } from "../modes/Solve";
import { Tabs } from "../panels/Tabs";
import { Share } from "../share/Share";
import { isPlacing } from "../state/state";
import { state, words } from "../state/store";
import { Button } from "./controls";
import { dialog } from "./Dialog";
import { GoTo } from "./GoTo";
import { Header } from "./Header";
import { Help } from "./Help";
import { Legend } from "./Legend";
import { Narration } from "./Narration";
import { Notices } from "./Notices";
import { Options } from "./Options";
import { Levels, Playback } from "./Playback";
import { present } from "./present";

const DIALOGS = { "go-to": GoTo, options: Options, share: Share, help: Help };

export function App(): JSX.Element {
  const { mode, embed, presenting, tab } = state.value;
  const bare = embed || presenting;
  const Open = dialog.value && DIALOGS[dialog.value];
  const looks = { embed, presenting, folded: mode.name === "watch" && (bare || tab === "none") };
  const classes = Object.entries(looks).flatMap(([name, on]) => (on ? name : []));
  return (
    <>
      <div class={["app", ...classes].join(" ")}>
        {!bare && <Header />}
        <Notices />
        <main>
          {bare && <h1 class="unseen">Tromino</h1>}
          <div class="stage">
            <Board />
            <ZoomTools />
          </div>
          <Narration />
          {mode.name === "watch" && <Playback />}
          {isPlacing(state.value) && <PieceBar />}
          <div class="panel">
            {mode.name === "watch" && (
              <>
                <div class="row spread">
                  <Levels />
                  <Legend />
                </div>

                {!bare && <Tabs />}
              </>
            )}
            {mode.name === "predict" && <PredictPanel mode={mode} />}
            {mode.name === "solve" && <SolvePanel mode={mode} />}
            {mode.name === "check" && <CheckPanel mode={mode} />}
          </div>
          {presenting && (
            <Button
              class="quiet leave"
              icon="close"
              name={words.value.header.leavePresent}
              onClick={() => present(false)}
            />
          )}
        </main>
      </div>
      {Open && <Open />}
    </>
  );
}
