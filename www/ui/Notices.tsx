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
      <p>{wording(notices)}</p>
      <Button
        class="quiet"
        icon="close"
        name={words.value.notice.dismiss}
        action={{ type: "set", to: { notices: [] } }}
      />
    </div>
  );
}

function wording(notices: Notice[]): string {
  const t = words.value.notice;
  const [first] = notices;
  if (first?.code === "checking") return t.checking;
  if (first?.code === "solve-size") return t.solveSize;
  if (first?.code === "unreadable-file") return t.unreadableFile(first.name);
  const entries = notices
    .filter((notice) => notice.code === "bad-link")
    .map(({ key, value }) => {
      const cut = value.length > LONGEST_VALUE ? "…" : "";
      return `“${key}=${value.slice(0, LONGEST_VALUE)}${cut}”`;
    });
  return t.badLink(entries);
}
