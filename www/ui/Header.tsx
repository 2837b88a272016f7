import type { JSX } from "preact";
import { MAX_K } from "../core/types";
import { LOCALES } from "../locales";
import { MAX_SOLVE_K } from "../state/solve";
import { MODES } from "../state/state";
import { dispatch, state, words } from "../state/store";
import type { Action } from "../state/update";
import { Button, Choice, Select } from "./controls";
import { openDialog } from "./Dialog";
import { size } from "./format";
import { present } from "./present";

export function Header(): JSX.Element {
  const t = words.value;
  const { mode, lang } = state.value;
  const other = lang === "en" ? "zh" : "en";
  return (
    <header>
      <h1>Tromino</h1>
      <Choice
        class="modes"
        name={t.header.mode}
        choices={MODES}
        chosen={mode.name}
        label={(name) => t.header.modes[name]}
        choose={(name) => dispatch({ type: "mode", name })}
      />
      <div class="setup">{(mode.name !== "check" || mode.strict) && <Setup />}</div>
      <div class="menus">
        <Button icon="options" name={t.options.title} onClick={() => openDialog("options")}>
          {t.options.title}
        </Button>
        <Button icon="share" name={t.share.title} onClick={() => openDialog("share")}>
          {t.share.title}
        </Button>
        <Button lang={LOCALES[other].tag} action={{ type: "set", to: { lang: other } }}>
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

function Setup(): JSX.Element {
  const t = words.value.header;
  const { board, mode } = state.value;
  const most = mode.name === "solve" ? MAX_SOLVE_K : MAX_K;
  const resize = (k: number): Action => ({ type: "board", board: { ...board, k } });
  return (
    <>
      <span class="caption">{t.board}</span>
      <div class="joined">
        <Button icon="minus" name={t.smaller} idle={board.k === 1} action={resize(board.k - 1)} />
        <Select
          name={t.size}
          choices={Array.from({ length: most }, (_, index) => index + 1)}
          chosen={board.k}
          label={size}
          choose={(k) => dispatch(resize(k))}
        />
        <Button icon="plus" name={t.larger} idle={board.k === most} action={resize(board.k + 1)} />
      </div>
      <Button onClick={() => openDialog("go-to")}>{t.goTo}</Button>
    </>
  );
}
