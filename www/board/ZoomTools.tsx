import type { JSX } from "preact";
import { isFollowing } from "../state/camera";
import { isRecursing } from "../state/state";
import { state, words } from "../state/store";
import { Button } from "../ui/controls";

/** On smaller boards the camera would have nowhere to go. */
const FOLLOWABLE_K = 4;

export function ZoomTools(): JSX.Element {
  const t = words.value.board;
  const { board } = state.value;
  const following = isFollowing(state.value);
  return (
    <div class="zoom-tools">
      <Button icon="zoomIn" name={t.zoomIn} action={{ type: "zoom", factor: 2 }} />
      <Button icon="zoomOut" name={t.zoomOut} action={{ type: "zoom", factor: 0.5 }} />
      <Button icon="fit" name={t.fit} action={{ type: "fit" }} />
      {isRecursing(state.value) && (following || board.k >= FOLLOWABLE_K) && (
        <Button
          icon="follow"
          name={t.follow}
          aria-pressed={following}
          action={{ type: "toggle-follow" }}
        />
      )}
    </div>
  );
}
