// Every string on the page. Text between ** and ** is shown in bold.

import type { Fault, InputError, Square, Unreadable } from "../core/types";
import { digits } from "./numbers";

function some(count: number | bigint, noun: string): string {
  return `${digits(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;
}

export const en = {
  name: "English",
  tag: "en",
  title: "Tromino: divide and conquer on a board",
  noWasm:
    "Tromino could not load WebAssembly, which it needs to tile the board. Use a current Chrome, Edge, Firefox or Safari, and check that WebAssembly is not switched off.",
  close: "Close",
  copied: "Copied",
  copyFailed: "Copying was blocked",
  quadrant: { tl: "top-left", tr: "top-right", bl: "bottom-left", br: "bottom-right" },

  header: {
    mode: "Mode",
    modes: { watch: "Watch", predict: "Predict", solve: "Solve", check: "Check" },
    board: "Board",
    size: "Board size",
    smaller: "Smaller board",
    larger: "Larger board",
    goTo: "Go to…",
    present: "Present",
    leavePresent: "Stop presenting",
  },

  board: {
    name: (size: string, defect: string): string => `${size} board with its defect at ${defect}`,
    defectAt: (place: string): string => `Defect ${place}`,
    piece: (number: bigint, level: number, letter: string, gap: string): string =>
      `Piece ${digits(number)} · level ${level} · gap ${gap} (${letter})`,
    gap: (quadrant: string): string => `gap ${quadrant}`,
    coarse: (block: number): string => `Each square shown is ${digits(block)} × ${digits(block)}`,
    atLevel: (level: number, k: number): string => ` · now on level ${level} of ${k}`,
    legend: "Legend",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    fit: "Fit",
    follow: "Follow",
  },

  playback: {
    title: "Playback",
    start: "Start",
    back: "Back",
    play: "Play",
    pause: "Pause",
    next: "Next",
    end: "End",
    step: "Step",
    position: (step: bigint, count: bigint): string => `Piece ${digits(step)} of ${digits(count)}`,
    order: "Order",
    orders: { depth: "Quadrant by quadrant", level: "Level by level" },
    speed: "Speed",
    tenSeconds: "10 s",
    previousLevel: "Previous level",
    nextLevel: "Next level",
    level: (level: number, k: number): string =>
      level === 0 ? some(k, "level") : `Level ${level} of ${k}`,
  },

  /** Chinese textbooks have one word for the defect, and another for the holes that pieces make. */
  hole: (_isDefect: boolean): string => "hole",

  say: {
    start: "**Click any square** to make it the defect, then press **Play** to cover the rest.",
    enter: (size: string, quadrant: string | null, place: string, hole: string): string =>
      quadrant === null
        ? `Start with the **whole ${size} board**. It has exactly one hole: the defect, at ${place}.`
        : `Enter the **${quadrant}** ${size} board. It has exactly one ${hole}, at ${place}: the same problem, only smaller.`,
    split: (size: string, half: string, quadrant: string, hole: string): string =>
      `Split the ${size} board into four ${half} quadrants. Only the **${quadrant}** one has a ${hole}. Where should the piece go?`,
    place: (size: string, quadrant: string, hole: string): string =>
      `This ${size} board has its ${hole} in the **${quadrant}** quadrant. One piece at the centre gives each of the other three a hole of its own.`,
    base: (quadrant: string, hole: string): string =>
      `One piece fills this 2\u00A0×\u00A02 board around its **${quadrant}** ${hole}. Each 1\u00A0×\u00A01 quadrant is now all hole: the **base case**, with nothing to do.`,
    returned: (size: string, count: bigint): string =>
      `This ${size} board is **covered**, with ${some(count, "piece")}, so its call returns.`,
    resumed: (size: string, quadrant: string): string =>
      `Back in the ${size} board, the loop goes on to the **${quadrant}** quadrant.`,
    levelEnd: (level: number, boards: bigint, size: string): string =>
      `**Level ${level}** is complete. It leaves ${digits(boards)} boards of ${size}, each with exactly one hole: the same problem, only smaller.`,
    rush: "Every board gets the same treatment: **one piece at its centre**, then its four quadrants in turn.",
    rushLevel: (level: number, size: string): string =>
      `**Level ${level}**: every ${size} board gets one piece at its centre.`,
    finished: (count: bigint): string =>
      `**Done.** Every square but the defect is covered, with ${some(count, "piece")}. Click another square: it always works.`,
  },

  tabs: {
    title: "Explanation",
    code: "Code",
    tree: "Tree",
    proof: "Proof",
    output: "Output",
    fold: "Hide the panel",
    unfold: "Show the panel",
  },

  code: {
    notation: "Show the code as",
    notations: { pseudo: "Pseudocode", cpp: "C++", python: "Python" },
    listing: "Listing",
    copy: "Copy",
    recursion: {
      enter: "tile(board, hole):",
      base: "  if board is 1 × 1: return",
      split: "  split board into four quadrants",
      place: "  cover the 3 centre squares away from hole",
      recurse: "  for each quadrant: tile(quadrant, its hole)",
      return: "  return",
    },
    loop: {
      start: "boards = [the whole board]",
      repeat: "for each level:",
      enter: "  for each board in boards:",
      split: "    split board into four quadrants",
      place: "    cover the 3 centre squares away from hole",
      level: "  boards = all those quadrants",
    },
    finish: "Finish this sub-board",
    toCaller: "Return to the caller",
    lineByLine: "Line by line",
    stack: "Call stack",
    path: "Path from the whole board",
    emptyStack: "Empty: the board is covered.",
    wholeBoard: "whole board",
    depth: (calls: number): string => ` · ${calls} calls`,
    hole: (place: string, hole: string): string => `${hole} ${place}`,
  },

  tree: {
    title: "Recursion tree",
    status: { finished: "finished", active: "active", started: "started", waiting: "waiting" },
  },

  proof: {
    claim: "**Claim.** Every 2ᵏ × 2ᵏ board with one hole can be covered.",
    base: "**Base case, k = 1.** Wherever the hole is, the other three squares make one piece.",
    step: "**Induction step.** Assume the claim for k − 1. Split the board in four. One quadrant has the hole; a piece at the centre gives each of the others one. So all four can be covered.",
    pieces: "**Pieces.** Each level has four times as many as the last:",
    work: "**Work.** T(k) = 4T(k − 1) + O(1), so T(k) = O(4ᵏ): proportional to the number of squares.",
  },

  output: {
    format: "Format",
    input: "Input",
    set: "Set board",
    copyInput: "Copy input",
    text: "The program's output",
    copy: "Copy output",
    download: "Download",
    hints: {
      letters: "The number of cases, then k, row, column for each, counted from 1.",
      numbers: "k, column, row, counted from 1. The column comes first.",
      shapes: "k, column, row, counted from 0. The column comes first.",
      textbook: "Side, row, column, counted from 0.",
      pieces: "k, row, column, counted from 1, as in Luogu P1228.",
    },
    firstOf: (cases: number): string => `The board shows the first of ${digits(cases)} cases.`,
    onlyDownload: (size: string): string => `Text is shown up to ${size}. This one is a download.`,
    tooLarge: (size: string): string =>
      `Downloads go up to ${size}. The tromino command prints boards up to k = 14.`,
    error: ({ line, fault }: InputError): string => {
      if (fault.code === "surplus") return `Line ${line}: “${fault.value}” is one value too many.`;
      const names = {
        cases: "the case count",
        k: "k",
        side: "the side",
        row: "the row",
        col: "the column",
      };
      const kind = fault.field === "side" ? "a power of two" : "a whole number";
      const range = `${kind} from ${digits(fault.min)} to ${digits(fault.max)}`;
      return fault.code === "missing"
        ? `Line ${line}: the input ends before ${names[fault.field]}, ${range}.`
        : `Line ${line}: ${names[fault.field]} is “${fault.value}”, but must be ${range}.`;
    },
  },

  pieces: {
    title: "Your piece",
    orientation: "Orientation",
    rotate: "Rotate",
    place: "Place",
    remove: "Remove",
    byMouse: "Click a square to put the elbow there. R or a right click rotates.",
    byTouch: "Tap a square to aim, and again to place.",
    cursor: (place: string, gap: string, covered: boolean): string =>
      covered ? `${place}, covered` : `Elbow at ${place}, gap ${gap}`,
  },

  predict: {
    first: "You are the algorithm. **Where does the first piece go?** Turn it, then place it.",
    ask: "**Where does the algorithm put its next piece?** Turn it, then place it.",
    feedback: {
      right: "**Right!** Where does the next piece go?",
      shown: "There it is: at the centre, with its gap facing the hole. **Now try the next one.**",
      "sub-board": "**Not this sub-board yet.** Which call does the algorithm make next?",
      centre: "That is the right board, but the piece is **not at its centre**.",
      gap: "That is the centre, but **the gap must face the hole**.",
    },
    whereHint: (size: string): string => `The next call is on the **outlined ${size} board**.`,
    howHint: "Split it in four. **Which three quadrants have no hole yet?**",
    finished: (right: number, total: number): string =>
      total === 0
        ? "**The board is covered.** Start again to place the pieces yourself."
        : `**The board is covered!** You found ${digits(right)} of ${some(total, "piece")} at the first try.`,
    score: (right: number, total: number): string => `${digits(right)} / ${digits(total)}`,
    scoreMeaning: "right at the first try",
    hint: "Hint",
    reveal: "Show me",
    restart: "Start again",
    orders: {
      depth: "Each quadrant is finished before the next begins, in reading order.",
      level: "All boards of one size come before any smaller one, quadrant by quadrant.",
    },
  },

  solve: {
    start: "**Cover every square but the defect**, in any way you like.",
    remaining: (count: number): string =>
      `**${some(count, "piece")} to go.** Pick a placed piece to take it off.`,
    solved: (standard: boolean): string =>
      standard
        ? "**Solved!** This is the very tiling that the recursion finds."
        : "**Solved!** The recursion finds a different tiling, and yours is just as correct.",
    blocked: {
      edge: "That piece would **stick out** over the edge.",
      defect: "That piece would **cover the defect**.",
      piece: "That piece would **overlap** another.",
    },
    open: "**Yes**, this position can still be finished.",
    cleared: "The board has changed, so the pieces are off. **Undo** brings both back.",
    stuck: (undo: number): string =>
      `This position **cannot be finished**. Take back your last ${undo === 1 ? "piece" : some(undo, "piece")}, and it can.`,
    hinted: (place: string, gap: string): string =>
      `Try the piece shown, with its **elbow at ${place}** and its gap ${gap}. It leads to a finish.`,
    ways: digits,
    waysMeaning: (ways: number): string => (ways === 1 ? "way to finish" : "ways to finish"),
    assess: "Can it be finished?",
    hint: "Hint",
    finish: "Finish it",
    undo: "Undo",
    redo: "Redo",
    clear: "Clear",
  },

  check: {
    start: "**Paste your program's output**, or drop its file here. It never leaves this browser.",
    box: "Your program's output",
    placeholder: "2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5",
    pasted: "Pasted text",
    tooLongToShow: (name: string): string => `${name}: too long to show here.`,
    chooseFile: "Choose a file",
    example: "Try an example",
    strict: (size: string, defect: string): string =>
      `Must be the ${size} board with its defect at ${defect}`,
    board: "Board",
    boardOf: (number: number, count: number, status: string): string =>
      `Board ${number} of ${count}: ${status}`,
    status: { correct: "correct", wrong: "wrong", unreadable: "unreadable" },
    tally: (correct: number, count: number): string => `${correct} of ${count} correct`,
    truncated: (count: number): string => `Only the first ${count} boards were checked.`,
    correct: (standard: boolean): string =>
      standard
        ? "**Correct.** It is the recursive tiling."
        : "**Correct.** It is a valid tiling, but not the recursive one.",
    wrong: (count: number): string => `**Not correct:** this board has ${some(count, "fault")}.`,
    cannotRead: (cause: string): string => `**This cannot be read.** ${cause}`,
    summary: (size: string, defect: string | null, reading: string): string =>
      `${size}${defect ? `, defect at ${defect}` : ""}, read as ${reading}.`,
    readings: {
      numbers: "piece numbers",
      orientations: "orientations",
      colours: "colours",
      pieces: "a list of pieces",
    },
    faults: "Faults",
    more: (count: number): string => `and ${digits(count)} more`,
    fault: (fault: Fault, place: (square: Square) => string): string => {
      switch (fault.code) {
        case "unfilled":
          return "No piece covers this square.";
        case "stray-square":
          return "This square's label does not match the piece around it.";
        case "not-an-l":
          return "The squares with this label do not form an L of three.";
        case "label-reused":
          return "This label is on more than one piece.";
        case "label-not-reused":
          return "This label is on one piece only; the others repeat.";
        case "wrong-orientation":
          return "This piece has another orientation's label.";
        case "overlap":
          return `Line ${fault.line} covers a square already covered.`;
        case "off-board":
          return `The piece on line ${fault.line} is not on the board.`;
        case "bad-gap":
          return `The last value on line ${fault.line} must be from 1 to 4.`;
        case "wrong-size":
          return `The board has k = ${fault.found}, but k = ${fault.expected} was asked for.`;
        case "defect-swapped":
          return `The defect should be at ${place(fault.expected)}: row and column look swapped.`;
        case "defect-from-zero":
          return `The defect should be at ${place(fault.expected)}: it is one off both ways, as if counted from 0.`;
        case "defect-from-bottom":
          return `The defect should be at ${place(fault.expected)}: rows look counted from the bottom.`;
        case "defect-elsewhere":
          return `The defect should be at ${place(fault.expected)}.`;
      }
    },
    unreadable: (cause: Unreadable): string => {
      switch (cause.code) {
        case "empty":
          return "The text is empty.";
        case "no-board":
          return "There is no board in the text.";
        case "bad-shape":
          return `From line ${cause.line} there are ${cause.rows} rows of ${cause.width} values, but a board is square, with a side of 2, 4, 8, 16 and so on.`;
        case "ragged-row":
          return `Line ${cause.line} has ${cause.values} values, but the rows around it have ${cause.width}.`;
        case "one-label":
          return "One label is on the whole board: nothing was placed, or pieces cannot be told apart.";
        case "board-too-large":
          return "Boards are read up to 2,048 × 2,048, and this one is larger.";
        case "file-too-large":
          return "Files are read up to 64 MiB, and this one is larger.";
      }
    },
  },

  goTo: {
    title: "Go to",
    fields: { row: "Defect row", col: "Defect column", step: "Step" },
    range: (least: bigint, most: bigint): string => `${least} to ${digits(most)}`,
    outOfRange: (least: bigint, most: bigint): string =>
      `This must be a whole number from ${least} to ${digits(most)}.`,
    go: "Go",
    zoom: "Go and zoom to the defect",
  },

  options: {
    title: "Options",
    labels: "Write on the pieces",
    labelKinds: { none: "Nothing", numbers: "Numbers", letters: "Letters" },
    colour: "Colour by",
    colourings: { orientation: "Orientation", level: "Level" },
    base: "Count rows and columns from",
    theme: "Theme",
    themes: { light: "Light", dark: "Dark" },
  },

  share: {
    title: "Share",
    link: "Link to this view",
    copyLink: "Copy link",
    qr: "QR code of the link",
    fromFile:
      "This page was opened from a file, so the link works only on this computer. To pass it on, save it for offline.",
    fromLoopback:
      "This page is served locally, so the link works only on this computer. To pass it on, save it for offline.",
    embed: "In slides and course pages",
    copyEmbed: "Copy iframe",
    files: "Files",
    offline: "Save for offline",
    png: "PNG picture",
    svg: "SVG picture",
    zoomForSvg: "Zoom in until the pieces show to save this board as SVG.",
    print: "Print",
    worksheet: "Worksheet",
    key: "Answer key",
    tooFine: (size: string): string => `Handouts go up to ${size}.`,
  },

  handout: {
    titles: { worksheet: "Cover the board", key: "Cover the board: answer key" },
    name: "Name",
    task: (size: string, row: number, col: number): string =>
      `This ${size} board has a defect in row ${row}, column ${col}. Cover every other square with L-shaped pieces of three squares, without overlaps.`,
    method:
      "Split the board into four quadrants. Draw one piece at the centre, so that each quadrant has exactly one square taken. Do the same in each quadrant. Number the pieces as you go.",
    question: "How many pieces did you use? How many would a board with twice the side need?",
    answer: (count: bigint): string =>
      `The recursion uses ${some(count, "piece")}, numbered here in the order it places them. Twice the side needs 4\u00A0×\u00A0${count}\u00A0+\u00A01\u00A0=\u00A0${digits(4n * count + 1n)}.`,
  },

  help: {
    title: "Help",
    about:
      "Click a square to move the defect, or drag it. Drag anywhere else to pan, and scroll or pinch to zoom. On the board, a dot marks the current sub-board's hole, and rings mark the three holes that its piece makes. These keys work while the board has the focus.",
    placing: "Predict and Solve",
    everywhere: "In every mode",
    space: "Space",
    arrows: "Arrows",
    shiftClick: "Shift + Click",
    play: "Play, pause",
    step: "Next, back",
    level: "Next level, previous level",
    ends: "Start, end",
    goToPiece: "Go to a piece's step",
    move: "Move the piece",
    rotate: "Rotate it",
    place: "Place, remove",
    undo: "Undo, redo",
    defect: "Move the defect",
    zoom: "Zoom in, out, fit",
    pan: "Pan",
    present: "Present full screen",
    list: "This list",
  },

  notice: {
    badLink: (entries: string[]): string =>
      entries.length === 1
        ? `The link's ${entries} is not valid here, so the default is used.`
        : `The link's ${entries.join(", ")} are not valid here, so the defaults are used.`,
    checking: "Checking a long text. This may take a few seconds…",
    solveSize: "Solve goes up to 16 × 16, so the board is now that size.",
    unreadableFile: (name: string): string => `“${name}” could not be opened. Is it a folder?`,
    dismiss: "Dismiss",
  },
};
