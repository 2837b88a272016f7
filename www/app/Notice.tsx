import type { JSX } from "preact";
import { Button } from "../widgets/controls";
import { dispatch, state, words } from "./store";

export function Notice(): JSX.Element | null {
  const t = words.value;
  const { notice } = state.value.visit;
  if (!notice) return null;
  return (
    <div class="notices" role="alert">
      <p>{notice(t)}</p>
      <Button
        class="quiet"
        icon="close"
        name={t.notice.dismiss}
        onClick={() => dispatch({ type: "visit", to: { notice: null } })}
      />
    </div>
  );
}
