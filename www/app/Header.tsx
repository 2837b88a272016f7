import type { JSX } from "preact";
import { LOCALES } from "../locales";
import { Button, Choice } from "../widgets/controls";
import { openDialog } from "../widgets/Dialog";
import { MODE_NAMES } from "./modes";
import { present } from "./present";
import { dispatch, mode, send, state, words } from "./store";

export function Header(): JSX.Element {
  const t = words.value;
  const { Setup } = mode.value;
  const { lang } = state.value.prefs;
  const other = lang === "en" ? "zh" : "en";
  return (
    <header>
      <h1>Tromino</h1>
      <Choice
        class="modes"
        name={t.header.mode}
        choices={MODE_NAMES}
        chosen={state.value.mode}
        label={(name) => t[name].name}
        choose={(name) => dispatch({ type: "mode", name })}
      />
      <div class="setup">
        <Setup state={state.value} send={send} t={t} />
      </div>
      <div class="menus">
        <Button icon="options" name={t.options.title} onClick={() => openDialog("options")}>
          {t.options.title}
        </Button>
        <Button icon="share" name={t.share.title} onClick={() => openDialog("share")}>
          {t.share.title}
        </Button>
        <Button
          lang={LOCALES[other].tag}
          onClick={() => dispatch({ type: "prefer", to: { lang: other } })}
        >
          {LOCALES[other].name}
        </Button>
        <Button icon="present" name={t.header.present} onClick={() => present(true)}>
          {t.header.present}
        </Button>
        <Button icon="help" name={t.help.title} onClick={() => openDialog("help")} />
      </div>
    </header>
  );
}
