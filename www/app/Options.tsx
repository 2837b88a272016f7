import "./Options.css";
import type { JSX } from "preact";
import { COLOURINGS, LABELS } from "../core";
import { type Prefs, THEMES } from "../model/state";
import { Choice } from "../widgets/controls";
import { Dialog } from "../widgets/Dialog";
import { dispatch, mode, state, words } from "./store";

export function Options(): JSX.Element {
  const t = words.value.options;
  const base = mode.value.screen.base?.(state.value);
  return (
    <Dialog title={t.title}>
      <Option of="labels" choices={LABELS} labels={t.labelKinds} />
      <Option of="colour" choices={COLOURINGS} labels={t.colourings} />
      {mode.value.screen.options?.includes("apart") && (
        <Option of="apart" choices={[1, 0]} labels={t.apartKinds} />
      )}
      <Option of="base" choices={[0, 1]} labels={{ 0: "0", 1: "1" }} fixed={base} />
      {base !== undefined && <p class="note">{t.baseOfCode}</p>}
      <Option of="theme" choices={THEMES} labels={t.themes} />
    </Dialog>
  );
}

function Option<K extends "labels" | "colour" | "apart" | "base" | "theme">(props: {
  of: K;
  choices: readonly Prefs[K][];
  labels: Record<Prefs[K], string>;
  /** The value in force, where it is not the user's to choose. */
  fixed?: Prefs[K];
}): JSX.Element {
  const name = words.value.options[props.of];
  return (
    <div class="field">
      <span aria-hidden="true">{name}</span>
      <Choice
        name={name}
        choices={props.choices}
        chosen={props.fixed ?? state.value.prefs[props.of]}
        locked={props.fixed !== undefined}
        label={(choice) => props.labels[choice]}
        choose={(choice) => dispatch({ type: "prefer", to: { [props.of]: choice } })}
      />
    </div>
  );
}
