import type { JSX } from "preact";
import { words } from "../state/store";
import { Dialog } from "./Dialog";

export function Help(): JSX.Element {
  const t = words.value.help;
  const sections: [string, [string[], string][]][] = [
    [
      words.value.header.modes.watch,
      [
        [[t.space], t.play],
        [["→", "←", "PgDn", "PgUp"], t.step],
        [["↓", "↑"], t.level],
        [["Home", "End"], t.ends],
        [[t.shiftClick], t.goToPiece],
      ],
    ],
    [
      t.placing,
      [
        [[t.arrows], t.move],
        [["R"], t.rotate],
        [["Enter", "Delete"], t.place],
        [["Ctrl + Z", "Ctrl + Y"], t.undo],
      ],
    ],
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
      <p>{t.about}</p>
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
