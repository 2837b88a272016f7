// Links that several tests open.

import { readFileSync } from "node:fs";

export const TABS = ["code", "tree", "proof", "output"].map(
  (tab) => `k=4&row=4&col=6&step=46&tab=${tab}`,
);
const MODES = ["predict", "solve", "check"].map((mode) => `mode=${mode}`);
const LARGEST = "k=30&row=1073741824&col=1073741824&step=384307168202282324";
/** Between them, these show every part of the page. */
export const LINKS = [
  "",
  ...TABS,
  "k=4&row=4&col=6&step=46&code=python",
  "k=4&row=4&col=6&step=49&call=2&code=java",
  "k=4&row=4&col=6&step=46&tab=none",
  "k=12&order=level&step=21&tab=none",
  ...MODES,
  ...["split", "proof", "code", "coordinates", "cost", "beyond"].map(
    (name) => `mode=learn&page=${name}`,
  ),
  "mode=write",
  "mode=write&task=example&code=java&at=33",
  "mode=write&task=bug&code=python",
  "mode=write&task=own",
  "mode=solve&size=5x16&holes=3.2-1.1&placed=1.3a",
  "order=level&step=3",
  `${LARGEST}&tab=tree`,
  LARGEST,
  `${LARGEST}&embed=1`,
];

/** The pages of Learn. Their names stand in links, so none may change. */
export const LESSON =
  "puzzle count smallest split divide again conquer combine proof code coordinates cost billion others beyond".split(
    " ",
  );

/**
 * Links of version 1, each with the counter that it showed. They were copied from the address bar
 * of the page at commit 56cb587, and are never to be edited.
 */
export const RELEASED = readFileSync("tests/support/links-v1.tsv", "utf8")
  .split(/\r?\n/)
  .slice(1, -1)
  .map((line) => line.split("\t"));
