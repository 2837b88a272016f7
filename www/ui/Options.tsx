import type { JSX } from "preact";
import { COLOURINGS, LABELS } from "../core/types";
import { type State, THEMES } from "../state/state";
import { dispatch, state, words } from "../state/store";
import { Choice } from "./controls";
import { Dialog } from "./Dialog";

export function Options(): JSX.Element {
  const t = words.value.options;
  return (
    <Dialog title={t.title}>
      <Option of="labels" choices={LABELS} labels={t.labelKinds} />
      <Option of="colour" choices={COLOURINGS} labels={t.colourings} />
      <Option of="base" choices={[0, 1]} labels={{ 0: "0", 1: "1" }} />
      <Option of="theme" choices={THEMES} labels={t.themes} />
    </Dialog>
  );
}

function Option<K extends "labels" | "colour" | "base" | "theme">(props: {
  of: K;
  choices: readonly State[K][];
  labels: Record<State[K], string>;
}): JSX.Element {
  const name = words.value.options[props.of];
  return (
    <div class="field">
      <span aria-hidden="true">{name}</span>
      <Choice
        name={name}
        choices={props.choices}
        chosen={state.value[props.of]}
        label={(choice) => props.labels[choice]}
        choose={(choice) => dispatch({ type: "set", to: { [props.of]: choice } })}
      />
    </div>
  );
}
