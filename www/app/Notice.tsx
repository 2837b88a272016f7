import "./Notice.css";
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { Button } from "../widgets/controls";
import { dispatch, state, words } from "./store";

const shown = computed(() => state.value.visit.notice);

export function Notice(): JSX.Element | null {
  const t = words.value;
  const notice = shown.value;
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
