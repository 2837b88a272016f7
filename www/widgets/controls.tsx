// The few kinds of control that the page is made of.

import "./controls.css";
import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useContext } from "preact/hooks";
import { unbroken } from "../locales/numbers";
import { copyText } from "./clipboard";
import { Icon, type IconName } from "./Icon";
import { LocaleContext } from "./words";

export type ButtonProps = {
  /** For a button that shows only its icon. */
  name?: string;
  icon?: IconName;
  class?: string;
  onClick?: () => void;
  /** Looks and sounds disabled, but keeps the focus. */
  idle?: boolean;
  /** For a button whose first click changes what the second would do. */
  ignoresDoubleClick?: boolean;
  "aria-pressed"?: boolean;
  lang?: string;
  children?: ComponentChildren;
};

export function Button(props: ButtonProps): JSX.Element {
  const { name, icon, onClick, idle, ignoresDoubleClick, children, ...rest } = props;
  return (
    <button
      type="button"
      aria-label={name}
      title={children ? undefined : name}
      aria-disabled={idle || undefined}
      onClick={({ detail }) => idle || (ignoresDoubleClick && detail > 1) || onClick?.()}
      {...rest}
      data-icon={children ? undefined : ""}
    >
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}

type ChoiceProps<T> = {
  name: string;
  choices: readonly T[];
  chosen: T;
  label: (choice: T) => ComponentChildren;
  choose: (choice: T) => void;
  class?: string;
};

/** A row of buttons of which one is pressed. While it is `locked`, no other can be. */
export function Choice<T>(props: ChoiceProps<T> & { locked?: boolean }): JSX.Element {
  const { name, choices, chosen, label, choose, locked } = props;
  return (
    <fieldset class={`joined ${props.class ?? ""}`} aria-label={name}>
      {choices.map((choice) => (
        <Button
          key={choice}
          aria-pressed={choice === chosen}
          idle={locked && choice !== chosen}
          onClick={() => locked || choose(choice)}
        >
          {label(choice)}
        </Button>
      ))}
    </fieldset>
  );
}

export function Select<T>(props: ChoiceProps<T>): JSX.Element {
  const { name, choices, chosen, label, choose } = props;
  return (
    <select
      class={props.class}
      aria-label={name}
      title={name}
      value={String(chosen)}
      onChange={({ currentTarget }) => {
        const choice = choices[currentTarget.selectedIndex] ?? chosen;
        // The list shows what is in force, which a choice need not become.
        currentTarget.value = String(chosen);
        choose(choice);
      }}
    >
      {choices.map((choice) => (
        <option key={choice} value={String(choice)}>
          {label(choice)}
        </option>
      ))}
    </select>
  );
}

type SwitchProps = { on: boolean; set: (on: boolean) => void; children: string };

export function Switch({ on, set, children }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      <input type="checkbox" checked={on} onChange={(event) => set(event.currentTarget.checked)} />
      {children}
    </label>
  );
}

type CopyProps = { text: string; class?: string; children: string };

export function CopyButton({ text, children, ...rest }: CopyProps): JSX.Element {
  const t = useContext(LocaleContext);
  const outcome = useSignal<"copied" | "copyFailed" | null>(null);
  const copy = async (): Promise<void> => {
    outcome.value = (await copyText(text)) ? "copied" : "copyFailed";
    setTimeout(() => {
      outcome.value = null;
    }, 2000);
  };
  return (
    <button
      type="button"
      aria-live="polite"
      onClick={copy}
      class={rest.class}
      aria-label={outcome.value ? t[outcome.value] : children}
    >
      {/* The label keeps its room, so nothing moves when the outcome takes its place. */}
      <span class={outcome.value ? "replaced" : undefined}>{children}</span>
      {outcome.value && <Icon name={outcome.value === "copied" ? "tick" : "close"} />}
    </button>
  );
}

/** A locale's sentence, with its **marked** parts in bold. Never given a user's text. */
export function Rich({ text }: { text: string }): JSX.Element {
  return (
    <>
      {unbroken(text)
        .split("**")
        .map((part, index) => (index % 2 ? <b>{part}</b> : part))}
    </>
  );
}
