import "./Tabs.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Button } from "../../widgets/controls";
import { Code, CodeTools } from "./Code";
import { Output } from "./Output";
import { Proof } from "./Proof";
import { type Panel, TABS, type WatchProps } from "./state";
import { Tree } from "./Tree";

type Tab = Panel["tab"];

const PANELS = { code: Code, tree: Tree, proof: Proof, output: Output };

export function Tabs(props: WatchProps): JSX.Element {
  const t = props.t.tabs;
  const { tab, code } = props.state.own.panel;
  const { order } = props.state.doc;
  const show = (tab: Tab): void => props.send({ type: "panel", to: { tab } });
  const strip = useMemo(
    () => (
      <div class="tabs">
        <div class="underlined" role="tablist" aria-label={t.title}>
          {TABS.map((name, index) => (
            <button
              key={name}
              type="button"
              class="quiet"
              role="tab"
              id={`tab-${name}`}
              aria-selected={name === tab}
              tabIndex={name === tab ? 0 : -1}
              onClick={() => show(name)}
              onKeyDown={(event) => onTabKey(event, index, show)}
            >
              {t[name]}
            </button>
          ))}
        </div>
        {tab === "code" && order === "depth" && <CodeTools {...props} />}
        <Button class="quiet" icon="close" name={t.fold} onClick={() => show("none")} />
      </div>
    ),
    [t, tab, code, order],
  );
  if (tab === "none") {
    return (
      <Button class="quiet onward unfold" icon="down" onClick={() => show("code")}>
        {t.unfold}
      </Button>
    );
  }
  const Content = PANELS[tab];
  return (
    <>
      {strip}
      <div role="tabpanel" class={tab} aria-labelledby={`tab-${tab}`}>
        <Content {...props} />
      </div>
    </>
  );
}

function onTabKey(event: KeyboardEvent, index: number, show: (tab: Tab) => void): void {
  const wanted = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
  const name = wanted === undefined ? undefined : TABS.at(wanted % TABS.length);
  if (!name) return;
  event.preventDefault();
  show(name);
  document.getElementById(`tab-${name}`)?.focus();
}
