import type { JSX } from "preact";
import type { Notice } from "../state/state";
import { state, words } from "../state/store";
import { Button } from "./controls";

const LONGEST_VALUE = 48;

export function Notices(): JSX.Element | null {
  const { notices } = state.value;
  if (notices.length === 0) return null;
  return (
    <div class="notices" role="alert">
      <div>
        {notices.map(wording).map((text) => (
          <p key={text}>{text}</p>
        ))}
      </div>
      <Button
        class="quiet"
        icon="close"
        name={words.value.notice.dismiss}
        action={{ type: "set", to: { notices: [] } }}
      />
    </div>
  );
}

function wording(notice: Notice): string {
  const t = words.value.notice;
  switch (notice.code) {
    case "bad-link": {
      const cut = notice.value.length > LONGEST_VALUE ? "…" : "";
      return t.badLink(`${notice.key}=${notice.value.slice(0, LONGEST_VALUE)}${cut}`);
    }
    case "solve-size":
      return t.solveSize;
    case "unreadable-file":
      return t.unreadableFile(notice.name);
  }
}
