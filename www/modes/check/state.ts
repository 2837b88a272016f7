// Check's part of the state.

import type { Defects, Report, Square } from "../../core";
import type { Given } from "../../core/class";
import type { Job } from "../../core/jobs";
import type { State } from "../../model/state";
import type { Props } from "../mode";
import type { Marking, MarkingAction } from "./class/marking";

export type Source = {
  /** Null for a file that is too large to be read. */
  text: string | null;
  /** A file has a name, and a paste that is too long for the box has an empty one. */
  name: string | null;
  defects: Defects;
  /** Those of a file that is not UTF-8, which can be read again in another encoding. */
  bytes?: ArrayBuffer;
};

export type Own = {
  sources: Source[];
  /** Whether the output must be of the page's own board. */
  strict: boolean;
  /** The latest report on each source. It stays while the next is made, so typing does not flicker. */
  checked: { job: Job; report: Report }[];
  /** Which of the entries is shown. Null until the reports are in. */
  index: number | null;
  /** Whether the board shows the recursion's pieces in place of the student's. */
  comparing: boolean;
  /** While there is a class, it is on screen in place of the sources. */
  marking: Marking | null;
};

export type Check = State<Own>;
export type CheckProps = Props<Own, Action>;
export type Action =
  | MarkingAction
  | { type: "class"; given: Given[] }
  /** What is `pasted` is a new output, however like the last one it is. */
  | { type: "sources"; sources: Source[]; pasted?: boolean }
  | { type: "decode"; encoding: string }
  | { type: "name-defect"; square: Square }
  | { type: "set"; to: Partial<Pick<Own, "strict" | "index" | "comparing">> };

export const initial: Own = {
  sources: [],
  strict: false,
  checked: [],
  index: null,
  comparing: false,
  marking: null,
};
