import "./Help.css";
import type { JSX } from "preact";
import { MODE_NAMES } from "../model/actions";
import type { KeyHelp } from "../model/keys";
import { Dialog } from "../widgets/Dialog";
import { modeNamed } from "./modes";
import { words } from "./store";

export function Help(): JSX.Element {
  const t = words.value.help;
  const sections: [string, KeyHelp[]][] = [
    ...MODE_NAMES.flatMap((name): [string, KeyHelp[]][] => {
      const keys = modeNamed(name).input.help?.(words.value);
      return keys ? [[words.value.modes[name], keys]] : [];
    }),
    [
      t.everywhere,
      [
        [[`Shift + ${t.arrows}`], t.defect],
        [["+", "−", "0"], t.zoom],
        [["W", "A", "S", "D"], t.pan],
        [["F"], t.present],
        [["?"], t.list],
      ],
    ],
  ];
  return (
    <Dialog title={t.title}>
      <p>{t.about(words.value.click)}</p>
      <div class="keys">
        {sections.map(([title, rows]) => (
          <section key={title}>
            <h3>{title}</h3>
            <dl>
              {rows.map(([keys, meaning]) => (
                <div key={meaning}>
                  <dt>
                    {keys.map((key) => (
                      <kbd key={key}>{key}</kbd>
                    ))}
                  </dt>
                  <dd>{meaning}</dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
