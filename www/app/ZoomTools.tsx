import type { JSX } from "preact";
import { isFollowing } from "../model/camera";
import type { Figure } from "../model/figure";
import { Button } from "../widgets/controls";
import { dispatch, state, words } from "./store";

/** On smaller boards the camera would have nowhere to go. */
const FOLLOWABLE_K = 4;

export function ZoomTools({ figure }: { figure: Figure }): JSX.Element {
  const t = words.value.board;
  const following = isFollowing(state.value.doc, figure);
  return (
    <div class="zoom-tools">
      <Button icon="zoomIn" name={t.zoomIn} onClick={() => dispatch({ type: "zoom", factor: 2 })} />
      <Button
        icon="zoomOut"
        name={t.zoomOut}
        onClick={() => dispatch({ type: "zoom", factor: 0.5 })}
      />
      <Button icon="fit" name={t.fit} onClick={() => dispatch({ type: "fit" })} />
      {figure.followed !== undefined && (following || figure.k >= FOLLOWABLE_K) && (
        <Button
          icon="follow"
          name={t.follow}
          aria-pressed={following}
          onClick={() => dispatch({ type: "toggle-follow" })}
        />
      )}
    </div>
  );
}
