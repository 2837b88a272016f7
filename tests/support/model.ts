// The page's pure part, for tests that need no browser. Vite loads it, for the sake of the wasm.

export { workOf } from "../../www/app/kept";
export { writeLink } from "../../www/app/link";
export { modeNamed } from "../../www/app/modes";
export { figureOf, initialState, isMoving } from "../../www/app/state";
export { update } from "../../www/app/update";
export { draw } from "../../www/board/draw";
export { frameOf } from "../../www/board/frame";
export { core } from "../../www/core";
export { perform } from "../../www/core/jobs";
export { loadCore } from "../../www/core/load";
export { shownView, wantedView } from "../../www/model/camera";
export { wordsOf } from "../../www/model/words";
export { runOf } from "../../www/modes/predict/rules";
export { scoreOf } from "../../www/modes/predict/runs";
export { liveMoment } from "../../www/modes/watch/moment";
