// The page's pure part, for tests that need no browser. Vite loads it, for the sake of the wasm.

export { pictureOf } from "../www/board/draw";
export { frameOf } from "../www/board/frame";
export { loadCore, withPicture } from "../www/core";
export { shownView, wantedView } from "../www/state/camera";
export { shownK } from "../www/state/check";
export { readLink, writeLink } from "../www/state/link";
export { liveMoment } from "../www/state/moment";
export { initialState } from "../www/state/state";
export { update } from "../www/state/update";
