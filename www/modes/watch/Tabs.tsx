import type { JSX } from "preact";
import { Button } from "../../widgets/controls";
import { Code } from "./Code";
import { Output } from "./Output";
import { Proof } from "./Proof";
import { TABS, type Tab, type WatchProps } from "./state";
import { Tree } from "./Tree";

const PANELS = { code: Code, tree: Tree, proof: Proof, output: Output };

export function Tabs(props: WatchProps): JSX.Element {
  const t = props.t.tabs;
  const { tab } = props.state.own;
  const show = (tab: Tab): void => props.send({ type: "set", to: { tab } });
  const Panel = tab === "none" ? null : PANELS[tab];
  return (
    <>
      <div class="tabs">
        <div role="tablist" aria-label={t.title}>
          {TABS.map((name, index) => (
            <button
              key={name}
              type="button"
              role="tab"
              id={`tab-${name}`}
              aria-selected={name === tab}
              tabIndex={name === tab || (!Panel && index === 0) ? 0 : -1}
              onClick={() => show(name)}
              onKeyDown={(event) => onTabKey(event, index, show)}
            >
              {t[name]}
            </button>
          ))}
        </div>
        <Button
          class="quiet"
          icon={Panel ? "up" : "down"}
          name={Panel ? t.fold : t.unfold}
          onClick={() => show(Panel ? "none" : "code")}
        />
      </div>
      {Panel && (
        <div role="tabpanel" class={tab} aria-labelledby={`tab-${tab}`}>
          <Panel {...props} />
        </div>
      )}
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
