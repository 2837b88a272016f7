import type { JSX } from "preact";
import { dispatch, mode, state, words } from "./store";

/** One of the parts of the page that the mode on screen fills. Only these follow every action. */
export function Part({ name }: { name: "Setup" | "Panel" | "Bar" }): JSX.Element | null {
  const Content = mode.value.screen[name];
  return Content ? <Content state={state.value} send={dispatch} t={words.value} /> : null;
}
