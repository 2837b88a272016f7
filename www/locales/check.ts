// Check.

import type { Bug, Fault, Limits, Quadrant, Square, Unreadable } from "../core";
import { digits, size, some } from "./numbers";

type Tally = { wrong: number; unreadable: number; all: number };

const en = {
  check: {
    name: "Check",
    checking: "Checking…",
    start: "Paste your program's output.\nOr drop its file here. It never leaves this browser.",
    box: "Your program's output",
    placeholder: "2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5",
    pasted: "Pasted text",
    tooLongToShow: (name: string): string => `${name}: too long to show here.`,
    chooseFile: "Choose files",
    example: "Try an example",
    clear: "Clear",
    severalFiles: (count: number): string => `${count} files are checked.`,
    notShared:
      "The link and the offline copy leave out the checked text, which stays in this browser. A picture shows it.",
    headline: ({ wrong, unreadable, all }: Tally): string => {
      if (unreadable > 0)
        return unreadable === all ? "This cannot be read." : "Part of this cannot be read.";
      if (all === 1) return wrong > 0 ? "Not correct." : "Correct.";
      return wrong > 0
        ? `Not correct: ${digits(wrong)} of ${digits(all)} boards.`
        : `Correct: all ${digits(all)} boards.`;
    },
    onBoard: (number: number | null): string =>
      number === null ? "**This board.** " : `**Board ${digits(number)}.** `,
    boardOf: (file: string | null, number: number, status: string): string =>
      `${file === null ? "Board" : `${file}, board`} ${digits(number)}: ${status}`,
    listed: (count: number): string => `${count} are listed.`,
    correct: (standard: boolean): string =>
      standard ? "It is the recursive tiling." : "It is a valid tiling, but not the recursive one.",
    bug: (bug: Bug, quadrants: Record<Quadrant, string>): string => {
      switch (bug.code) {
        case "first-wrong-call":
          return "";
        case "stops-at-2x2":
          return "**The recursion stops at 2\u00A0×\u00A02**, which still needs a piece. Stop at 1\u00A0×\u00A01. ";
        case "shared-counter":
          return "**The piece counter is read after the calls have changed it.** Copy it to a local variable first. ";
        case "quadrant-skipped":
          return `**The ${quadrants[bug.quadrant]} quadrant is never entered.** `;
        case "old-hole":
          return `**The ${quadrants[bug.quadrant]} call is handed the old hole**, not the square just covered. `;
        case "off-by-one":
          return "**A test for the hole's quadrant has <= where it needs <.** ";
      }
    },
    wrongCall: (
      size: string,
      corner: string,
      hole: string,
      elbow: string,
      gap: string,
      briefly: boolean,
    ): string =>
      briefly
        ? `It first shows in the outlined ${size} board.`
        : `The first call to go wrong is the outlined ${size} board at ${corner}. Its hole is at ${hole}, so a piece was due with its elbow at ${elbow} and its gap ${gap}.`,
    notRecursive:
      "The pieces do not follow the recursion, so no one call is to blame. The faulty squares are marked.",
    wrongLabel: (size: string, corner: string): string =>
      `Every piece is in its place, but a label is wrong. It first shows on the centre piece of the outlined ${size} board at ${corner}.`,
    isProgram:
      "This looks like a program, not its output.\nCheck reads what a program printed. Write can run the function itself, and show a line that is wrong.",
    watchCall: "Watch this call",
    compare: "Show what the recursion places",
    label: (label: string): string => ` The label is “${label}”.`,
    strict: (size: string, defect: string): string =>
      `Must be the ${size} board with its defect at ${defect}`,
    board: "Board",
    status: { correct: "correct", wrong: "wrong", unreadable: "unreadable" },
    tally: (correct: number, count: number): string => `${correct} of ${count} correct`,
    summary: (size: string, defect: string | null, reading: string): string =>
      `${size}${defect ? `, defect at ${defect}` : ""}, read as ${reading}.`,
    snapshots: (count: number): string =>
      ` It follows ${count === 1 ? "a snapshot" : `${count} snapshots`} of the run, which ${count === 1 ? "was" : "were"} not judged.`,
    readings: {
      numbers: "piece numbers",
      orientations: "orientations",
      colours: "colours",
      pieces: "a list of pieces",
    },
    faults: "Faults",
    more: (count: number): string => `and ${digits(count)} more`,
    fault: (fault: Fault, at: (square: Square) => string): string => {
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
          return `The board is ${size(fault.found)}, but ${size(fault.expected)} was asked for.`;
        case "defect-swapped":
          return `The defect should be at ${at(fault.expected)}: row and column look swapped.`;
        case "defect-from-zero":
          return `The defect should be at ${at(fault.expected)}: it is one off both ways, as if counted from 0.`;
        case "defect-from-bottom":
          return `The defect should be at ${at(fault.expected)}: rows look counted from the bottom.`;
        case "defect-covered":
          return "This square is the defect, but it has a piece's label.";
        case "wrong-reading":
          return fault.expected === "pieces"
            ? "This is a grid, but a list of pieces was asked for."
            : "This is a list of pieces, but a grid was asked for.";
        case "defect-from-bottom-left":
          return `The defect should be at ${at(fault.expected)}: row and column look mixed up with x and y from the bottom left.`;
        case "defect-elsewhere":
          return `The defect should be at ${at(fault.expected)}.`;
      }
    },
    unreadable: (cause: Unreadable, limits: Limits): string => {
      switch (cause.code) {
        case "empty":
          return "The text is empty.";
        case "no-board":
          return "There is no board in the text.";
        case "bad-shape":
          return `From line ${cause.line} there are ${cause.rows} rows of ${some(cause.width, "value")}, but a board is square, with a side of 2, 4, 8, 16 and so on.`;
        case "ragged-row":
          return `Line ${cause.line} has ${some(cause.values, "value")}, but the rows around it have ${cause.width}.`;
        case "part-of-board":
          return `Line ${cause.line} looks like part of a board, but no whole board is there.`;
        case "empty-case":
          return `The heading on line ${cause.line} has no board under it.`;
        case "too-many-labels":
          return "The board has far more labels than it has room for pieces.";
        case "too-many-boards":
          return "The text has too many boards. Check it a part at a time.";
        case "too-many-lines":
          return "The text has too many lines. Check it a part at a time.";
        case "one-label":
          return "One label is on the whole board: nothing was placed, or pieces cannot be told apart.";
        case "board-too-large":
          return `Boards are read up to ${size(limits.checkK)}, and this one is larger.`;
        case "file-too-large":
          return `Files are read up to ${limits.checkBytes >> 20} MiB, and this one is larger.`;
      }
    },
  },
};

const zh: typeof en = {
  check: {
    name: "检查",
    checking: "正在检查…",
    start: "粘贴程序的输出\n也可以把文件拖到这里。内容不会离开你的浏览器。",
    box: "你的程序的输出",
    placeholder: "2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5",
    pasted: "粘贴的文本",
    tooLongToShow: (name) => `${name}：内容太长，不在此显示。`,
    chooseFile: "选择文件",
    example: "试一个例子",
    clear: "清空",
    severalFiles: (count) => `已检查 ${count} 个文件。`,
    notShared: "链接和离线版都不包含被检查的文本，它只留在这个浏览器里。可以用图片分享。",
    headline: ({ wrong, unreadable, all }) => {
      if (unreadable > 0) return unreadable === all ? "无法识别" : "部分内容无法识别";
      if (all === 1) return wrong > 0 ? "不正确" : "正确";
      return wrong > 0
        ? `${digits(all)} 个棋盘中有 ${digits(wrong)} 个不正确`
        : `${digits(all)} 个棋盘全部正确`;
    },
    onBoard: (number) => (number === null ? "**当前棋盘：**" : `**第 ${digits(number)} 个棋盘：**`),
    boardOf: (file, number, status) =>
      `${file === null ? "" : `${file}，`}第 ${digits(number)} 个：${status}`,
    listed: (count) => `列出了其中 ${count} 个。`,
    correct: (standard) =>
      standard ? "这就是分治算法得到的覆盖。" : "这是合法的覆盖，但不是分治算法得到的那一种。",
    bug: (bug, quadrants) => {
      switch (bug.code) {
        case "first-wrong-call":
          return "";
        case "stops-at-2x2":
          return "**递归在 2\u00A0×\u00A02 时就结束了**，这时还差一块骨牌。递归出口应是 1\u00A0×\u00A01。";
        case "shared-counter":
          return "**骨牌编号在递归调用改变它之后才被读取。**请先把它存入局部变量。";
        case "quadrant-skipped":
          return `**${quadrants[bug.quadrant]}角的子棋盘从未被递归处理。**`;
        case "old-hole":
          return `**传给${quadrants[bug.quadrant]}角子棋盘的仍是原来的特殊方格**，应传入刚覆盖的那一格。`;
        case "off-by-one":
          return "**判断特殊方格在哪个子棋盘时，把 < 写成了 <=。**";
      }
    },
    wrongCall: (size, corner, hole, elbow, gap, briefly) =>
      briefly
        ? `最先出错的是框出的 ${size} 棋盘。`
        : `最先出错的调用是框出的 ${size} 棋盘，左上角在 ${corner}。它的已覆盖方格在 ${hole}，所以骨牌的拐角应在 ${elbow}，缺口在${gap}。`,
    notRecursive: "这些骨牌不是按分治法放置的，无法归到某一次调用。有错的方格已标出。",
    wrongLabel: (size, corner) =>
      `骨牌的位置都对，但标记有误。最先出错的是框出的 ${size} 棋盘（左上角在 ${corner}）中心的那一块。`,
    isProgram:
      "这看起来是程序，而不是它的输出。\n“检查”读取的是程序的输出。“编程”可以直接运行其中的递归函数，有错时还会指出是哪一行。",
    watchCall: "观看这次调用",
    compare: "显示分治法的放法",
    label: (label) => `标记是“${label}”。`,
    strict: (size, defect) => `必须是特殊方格在 ${defect} 的 ${size} 棋盘`,
    board: "棋盘",
    status: { correct: "正确", wrong: "错误", unreadable: "无法识别" },
    tally: (correct, count) => `${count} 个中有 ${correct} 个正确`,
    summary: (size, defect, reading) =>
      `${size}${defect ? `，特殊方格在 ${defect}` : ""}，按${reading}解读。`,
    snapshots: (count) => `前面的 ${count} 个棋盘是中间过程，不作评判。`,
    readings: {
      numbers: "骨牌编号",
      orientations: "骨牌方向",
      colours: "颜色",
      pieces: "骨牌列表",
    },
    faults: "错误",
    more: (count) => `另有 ${digits(count)} 处`,
    fault: (fault, at) => {
      switch (fault.code) {
        case "unfilled":
          return "这个方格没有被覆盖。";
        case "stray-square":
          return "这个方格的标记与它所在的骨牌不一致。";
        case "not-an-l":
          return "带这个标记的方格没有构成三格的 L 型。";
        case "label-reused":
          return "这个标记用在了不止一块骨牌上。";
        case "label-not-reused":
          return "这个标记只用了一次，而其他标记都重复使用。";
        case "wrong-orientation":
          return "这块骨牌用了另一个方向的标记。";
        case "overlap":
          return `第 ${fault.line} 行的骨牌盖住了已覆盖的方格。`;
        case "off-board":
          return `第 ${fault.line} 行的骨牌超出了棋盘。`;
        case "bad-gap":
          return `第 ${fault.line} 行的最后一个数应在 1 到 4 之间。`;
        case "wrong-size":
          return `棋盘是 ${size(fault.found)}，但要求 ${size(fault.expected)}。`;
        case "defect-swapped":
          return `特殊方格应在 ${at(fault.expected)}：行和列可能写反了。`;
        case "defect-from-zero":
          return `特殊方格应在 ${at(fault.expected)}：行列都差 1，可能是从 0 开始计数了。`;
        case "defect-from-bottom":
          return `特殊方格应在 ${at(fault.expected)}：行号可能是从下往上数的。`;
        case "defect-covered":
          return "这是特殊方格，却带有骨牌的标记。";
        case "wrong-reading":
          return fault.expected === "pieces"
            ? "这是方格表，但要求的是骨牌列表。"
            : "这是骨牌列表，但要求的是方格表。";
        case "defect-from-bottom-left":
          return `特殊方格应在 ${at(fault.expected)}：可能把行、列与从左下角算起的 x、y 弄混了。`;
        case "defect-elsewhere":
          return `特殊方格应在 ${at(fault.expected)}。`;
      }
    },
    unreadable: (cause, limits) => {
      switch (cause.code) {
        case "empty":
          return "文本是空的。";
        case "no-board":
          return "文本中没有找到棋盘。";
        case "bad-shape":
          return `从第 ${cause.line} 行起有 ${cause.rows} 行，每行 ${cause.width} 个值；棋盘应是边长为 2、4、8、16 等的正方形。`;
        case "ragged-row":
          return `第 ${cause.line} 行有 ${cause.values} 个值，而相邻各行有 ${cause.width} 个。`;
        case "part-of-board":
          return `第 ${cause.line} 行像是棋盘的一部分，但那里没有完整的棋盘。`;
        case "empty-case":
          return `第 ${cause.line} 行的标题下面没有棋盘。`;
        case "too-many-labels":
          return "棋盘上的标记种类远多于能放下的骨牌数。";
        case "too-many-boards":
          return "文本中的棋盘太多，请分批检查。";
        case "too-many-lines":
          return "文本的行数太多，请分批检查。";
        case "one-label":
          return "整个棋盘只有一种标记：要么没有放骨牌，要么无法区分骨牌。";
        case "board-too-large":
          return `最大可读取 ${size(limits.checkK)} 的棋盘，这个棋盘更大。`;
        case "file-too-large":
          return `最大可读取 ${limits.checkBytes >> 20} MiB 的文件，这个文件更大。`;
      }
    },
  },
};

export const check = { en, zh };
