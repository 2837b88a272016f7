import "./Options.css";
import type { JSX } from "preact";
import { COLOURINGS, LABELS } from "../core";
import { type Prefs, THEMES } from "../model/state";
import { Choice } from "../widgets/controls";
import { Dialog } from "../widgets/Dialog";
import { dispatch, mode, state, words } from "./store";

export function Options(): JSX.Element {
  const t = words.value.options;
  const { screen } = mode.value;
  const base = screen.base?.(state.value);
  const offers = (option: string): boolean => !!screen.options?.some((it) => it === option);
  const labels = LABELS.filter((choice) => choice === "none" || offers(choice));
  return (
    <Dialog title={t.title}>
      {labels.length > 1 && <Option of="labels" choices={labels} labels={t.labelKinds} />}
      {offers("level") && <Option of="colour" choices={COLOURINGS} labels={t.colourings} />}
      {offers("apart") && <Option of="apart" choices={[1, 0]} labels={t.apartKinds} />}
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
  const chosen = props.fixed ?? state.value.prefs[props.of];
  return (
    <div class="field">
      <span aria-hidden="true">{name}</span>
      <Choice
        name={name}
        choices={props.choices}
        // A choice from another mode that does nothing here has the effect of the first.
        chosen={props.choices.includes(chosen) ? chosen : (props.choices[0] ?? chosen)}
        locked={props.fixed !== undefined}
        label={(choice) => props.labels[choice]}
        choose={(choice) => dispatch({ type: "prefer", to: { [props.of]: choice } })}
      />
    </div>
  );
}
