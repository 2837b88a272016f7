import "./ZoomTools.css";
import type { JSX } from "preact";
import { Button } from "../widgets/controls";
import { dispatch, words } from "./store";

/** `following` is null where there is nothing to follow. */
export function ZoomTools({ following }: { following: boolean | null }): JSX.Element {
  const t = words.value.board;
  return (
    <div class="zoom-tools">
      <Button
        class="quiet"
        icon="zoomIn"
        name={t.zoomIn}
        onClick={() => dispatch({ type: "zoom", factor: 2 })}
      />
      <Button
        class="quiet"
        icon="zoomOut"
        name={t.zoomOut}
        onClick={() => dispatch({ type: "zoom", factor: 0.5 })}
      />
      <Button class="quiet" icon="fit" name={t.fit} onClick={() => dispatch({ type: "fit" })} />
      {following !== null && (
        <Button
          class="quiet"
          icon="follow"
          name={t.follow}
          aria-pressed={following}
          onClick={() => dispatch({ type: "toggle-follow" })}
        />
      )}
    </div>
  );
}
