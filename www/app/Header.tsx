import "./Header.css";
import type { JSX } from "preact";
import { LOCALES } from "../locales";
import { MODE_NAMES } from "../model/actions";
import { Button, Choice } from "../widgets/controls";
import { openDialog } from "../widgets/Dialog";
import { focusBoard } from "../widgets/focus";
import { Part } from "./Part";
import { present } from "./present";
import { dispatch, state, steady, words } from "./store";

const shown = steady(() => {
  const { mode, prefs, visit } = state.value;
  return { name: mode, lang: prefs.lang, presenting: visit.presenting };
});

export function Header(): JSX.Element {
  const t = words.value;
  const { name, lang, presenting } = shown.value;
  const other = lang === "en" ? "zh" : "en";
  return (
    <header>
      <h1>Tromino</h1>
      <Choice
        class="modes underlined"
        name={t.header.mode}
        choices={MODE_NAMES}
        chosen={name}
        label={(choice) => t.modes[choice]}
        choose={(choice) => {
          dispatch({ type: "mode", name: choice });
          focusBoard();
        }}
      />
      <div class="setup">
        <Part name="Setup" />
      </div>
      {presenting ? (
        <div class="menus" key="presenting">
          <Button class="quiet" icon="qr" name={t.header.qrCode} onClick={() => openDialog("qr")}>
            {t.header.qrCode}
          </Button>
          <Button
            class="quiet"
            icon="close"
            name={t.header.leavePresent}
            onClick={() => present(false)}
          />
        </div>
      ) : (
        <div class="menus">
          <Button
            class="quiet"
            icon="present"
            name={t.header.present}
            onClick={() => present(true)}
          >
            {t.header.present}
          </Button>
          <Button
            class="quiet"
            icon="share"
            name={t.header.share}
            onClick={() => openDialog("share")}
          >
            {t.header.share}
          </Button>
          <Button
            class="quiet language"
            lang={LOCALES[other].tag}
            name={LOCALES[other].name}
            onClick={() => dispatch({ type: "prefer", to: { lang: other } })}
          >
            {LOCALES[other].shortName}
          </Button>
          <Button class="quiet" icon="more" name={t.header.more} onClick={() => openDialog("more")}>
            {t.header.more}
          </Button>
        </div>
      )}
    </header>
  );
}
