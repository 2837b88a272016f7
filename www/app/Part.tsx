import type { JSX } from "preact";
import { mode, send, state, words } from "./store";

/** One of the parts of the page that the mode on screen fills. Only these follow every action. */
export function Part({ name }: { name: "Setup" | "Panel" | "Bar" }): JSX.Element | null {
  const Content = mode.value[name];
  return Content ? <Content state={state.value} send={send} t={words.value} /> : null;
}
