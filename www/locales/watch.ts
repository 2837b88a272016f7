// Watch. In a sentence, a line end closes the headline.

import type { Description, InputError } from "../core";
import { digits, some } from "./numbers";
import { addStrings } from "./strings";

const en = {
  say: {
    start: (click: string): string =>
      `Can L-shaped pieces cover every square but one?\n${click} a square to make it the defect. Then press **Play**, and watch divide and conquer cover the rest.`,
    startBriefly: (click: string): string =>
      `Can L-shaped pieces cover every square but one?\n${click} a square to move the defect, then press **Play**.`,
    enterBoard: (size: string, square: string): string =>
      `Start with the whole ${size} board.\nIt has exactly one hole: the defect, at ${square}.`,
    enter: (size: string, quadrant: string, square: string): string =>
      `Enter the ${quadrant} ${size} board.\nIt has exactly one hole, at ${square}: the same problem, only smaller.`,
    split: (quadrant: string): string =>
      `Where does the next piece go?\nOnly the **${quadrant}** quadrant has a hole. One piece must give the others a hole too.`,
    place: (half: string): string =>
      `One piece gives three quadrants a hole.\nFour ${half} boards: the same problem, only smaller.`,
    fill: "One piece fills this 2\u00A0×\u00A02 board.\nEach 1\u00A0×\u00A01 quadrant is now all hole: the **base case**.",
    call: (size: string, quadrant: string): string =>
      `Next comes the ${quadrant} quadrant.\nThe ${size} board waits while the same problem, only smaller, is solved there.`,
    base: "A 1\u00A0×\u00A01 board is all hole.\nThis is the **base case**. There is nothing to cover, so the call returns at once.",
    returned: (size: string, caller: string | null): string =>
      `This ${size} board is covered.\nAll four quadrants are done, so ${caller ? `its call **returns** to the ${caller} board` : "the very first call **returns**"}.`,
    levelEnd: (boards: string, size: string): string =>
      `${boards} boards of ${size}, each with one hole\nThe same problem, only smaller.`,
    finished: (count: bigint, click: string): string =>
      `Every square but the defect is covered.\nThat took ${some(count, "piece")}. ${click} another square: it always works.`,
  },

  caption: {
    question: (size: string, level: number): string =>
      `Where does the next piece go?\n${level === 1 ? `This ${size} board has one hole.` : `It is the same problem, on ${size}.`}`,
    placed: (half: string): string =>
      `One piece gives three quadrants a hole.\nThat makes four ${half} boards, each with one hole.`,
    filled:
      "One piece fills a 2\u00A0×\u00A02 board.\nNothing is left to divide, so the call returns.",
    repeats: (size: string, quadrant: string): string =>
      `The other ${size} boards go the same way.\nNow the ${quadrant} one.`,
    covered: (size: string): string =>
      `This ${size} board is covered.\nIts quadrants join, and its call returns.`,
    level: (boards: string, size: string): string =>
      `One piece at each centre.\nThat makes ${boards} boards of ${size}, each with one hole.`,
    filledAll: "One piece fills each board.\nNothing is left to divide.",
    rush: "One piece, four boards.\nEach quadrant is the same problem again.",
  },

  stack: {
    name: (sizes: string[]): string => `Call stack: ${sizes.join(", ")}`,
    returnTo: (size: string): string => `Return to the ${size} board`,
  },

  tabs: {
    title: "Explanation",
    code: "Code",
    tree: "Tree",
    proof: "Proof",
    output: "Output",
    fold: "Hide the panel",
    unfold: "Show the code, tree and proof",
  },

  code: {
    notation: "Show the code as",
    notations: { pseudo: "Pseudocode", cpp: "C++", python: "Python", java: "Java" },
    listing: "Listing",
    copy: "Copy",
    comments: {
      about: "Covers the board whose top-left square is (tr, tc) and whose hole is (dr, dc).",
      input: "Input: the side, then the defect's row and column, counted from 0.",
    },
    holeIn: (quadrant: string): string => `hole: ${quadrant}`,
    recursion: {
      enter: "tile(board, hole):",
      base: "  if board is 1 × 1: return",
      split: "  split board into four quadrants",
      place: "  cover the 3 centre squares, gap towards hole",
      "call-tl": "  tile(top-left quadrant, its hole)",
      "call-tr": "  tile(top-right quadrant, its hole)",
      "call-bl": "  tile(bottom-left quadrant, its hole)",
      "call-br": "  tile(bottom-right quadrant, its hole)",
      return: "  return",
    },
    loop: {
      start: "boards = [the whole board]",
      repeat: "for each level:",
      enter: "  for each board in boards:",
      split: "    split board into four quadrants",
      place: "    cover the 3 centre squares, gap towards hole",
      "level-end": "  boards = all those quadrants",
    },
    finish: "Finish this sub-board",
    toCaller: "Return to the caller",
    lineByLine: "Line by line",
    stack: "Call stack",
    path: "Path from the whole board",
    wholeBoard: "whole board",
    hole: (square: string): string => `hole ${square}`,
  },

  tree: {
    title: "Recursion tree",
    status: { finished: "finished", active: "active", started: "started", waiting: "waiting" },
    calls: (count: string, one: boolean): string => `${count} ${one ? "call" : "calls"}`,
  },

  cost: {
    boards: (count: number, size: string): string => `${some(count, "board")} of ${size}`,
    nothingLeft: " pieces, since T(0) = 0",
  },

  proof: {
    claim: "**Claim.** Every 2ᵏ × 2ᵏ board with one hole, anywhere, can be covered.",
    base: "**Base case, k = 0.** A 1\u00A0×\u00A01 board is all hole, so it is already covered.",
    step: "**Induction step.** Split in four. One quadrant has the hole, and a piece at the centre gives the others one each. By the claim for k\u00A0−\u00A01, all four can be covered.",
    anywhere:
      "**Why anywhere?** The step hands one quadrant the old hole and three a corner, so the claim must hold for them all.",
    work: "**Work.** T(k) = 4T(k − 1) + 1, which is O(4ᵏ).",
    now: (name: string, size: string): string => `Now: ${name}, ${size}`,
  },

  output: {
    format: "Format",
    input: "Input",
    set: "Set board",
    copyInput: "Copy input",
    text: "The program's output",
    copy: "Copy output",
    download: "Download",
    name: ({ name, judge, prints }: Description): string => {
      const printed = {
        letters: "a letter on each square",
        shapes: "1 to 4 by orientation",
        numbers: "piece numbers",
        "scan-numbers": "piece numbers in reading order",
        list: "a line for each piece",
      };
      return `${name}: ${printed[prints]}${judge ? ` (${judge})` : ""}`;
    },
    hint: ({ counted, fields, base, defect }: Description): string => {
      const names = {
        cases: "",
        k: "k",
        side: "side",
        row: "row",
        col: "column",
        y: "row from the bottom",
      };
      const values = fields.map((field) => names[field]).join(", ");
      return `The input is ${counted ? "the number of cases, then for each " : ""}${values}, counted from ${base}.${defect && ` The defect is printed as ${defect}.`}`;
    },
    firstOf: (cases: number): string =>
      `The board shows the first of ${digits(cases)} cases, and the output has them all.`,
    onlyDownload: (size: string): string => `Text is shown up to ${size}. This one is a download.`,
    tooLarge: (size: string, k: number): string =>
      `Downloads go up to ${size}. The tromino command prints boards up to k = ${k}.`,
    error: ({ line, fault }: InputError): string => {
      if (fault.code === "surplus") return `Line ${line}: “${fault.value}” is one value too many.`;
      const names = {
        cases: "the case count",
        k: "k",
        side: "the side",
        row: "the row",
        col: "the column",
        y: "the row from the bottom",
      };
      const kind = fault.field === "side" ? "a power of two" : "a whole number";
      const range = `${kind} from ${digits(fault.min)} to ${digits(fault.max)}`;
      return fault.code === "missing"
        ? `Line ${line}: the input ends before ${names[fault.field]}, ${range}.`
        : `Line ${line}: ${names[fault.field]} is “${fault.value}”, but must be ${range}.`;
    },
  },
};

const zh: typeof en = {
  say: {
    start: (click) =>
      `L 型骨牌能盖满缺了一格的棋盘吗？\n${click}任意方格，把它设为特殊方格。再按**播放**，看分治法怎样覆盖其余方格。`,
    startBriefly: (click) =>
      `L 型骨牌能盖满缺了一格的棋盘吗？\n${click}任意方格，把它设为特殊方格，再按**播放**，看分治法怎样覆盖。`,
    enterBoard: (size, square) =>
      `从整个 ${size} 棋盘开始\n它恰有一格不用覆盖：${square} 处的特殊方格。`,
    enter: (size, quadrant, square) =>
      `进入${quadrant}角的 ${size} 子棋盘\n它恰有一个特殊方格 ${square}：问题相同，规模更小。`,
    split: (quadrant) =>
      `下一块骨牌放在哪里？\n只有**${quadrant}角**的子棋盘含有特殊方格。要用一块骨牌让其余三个也各有一个。`,
    place: (half) => `其余三个也各有了特殊方格\n得到四个 ${half} 子棋盘：问题相同，规模更小。`,
    fill: "一块骨牌正好填满这个 2\u00A0×\u00A02 棋盘\n四个 1\u00A0×\u00A01 子棋盘都无需再覆盖，这是**递归出口**。",
    call: (size, quadrant) =>
      `接着处理${quadrant}角的子棋盘\n${size} 棋盘暂且等待，先解决这个规模更小的相同问题。`,
    base: "1\u00A0×\u00A01 的棋盘无需再覆盖\n这是**递归出口**：调用立即返回。",
    returned: (size, caller) =>
      `这个 ${size} 棋盘覆盖完毕\n四个子棋盘都已完成，${caller ? `本次调用**返回**上一层的 ${caller} 棋盘` : "最初的调用也**返回**了"}。`,
    levelEnd: (boards, size) => `${boards} 个 ${size} 子棋盘，各有特殊方格\n问题相同，规模更小。`,
    finished: (count, click) =>
      `除特殊方格外，全部覆盖完毕\n共用 ${digits(count)} 块骨牌。${click}别的方格试试，同样能覆盖。`,
  },

  caption: {
    question: (size, level) =>
      `下一块骨牌放在哪里？\n${level === 1 ? `这个 ${size} 棋盘有一个特殊方格。` : `还是同一个问题，规模为 ${size}。`}`,
    placed: (half) => `其余三个也各有了特殊方格\n得到四个 ${half} 子棋盘，各有一个特殊方格。`,
    filled: "一块骨牌正好填满 2\u00A0×\u00A02 棋盘\n无需再分解，调用返回。",
    repeats: (size, quadrant) => `其余的 ${size} 子棋盘如法炮制\n现在轮到${quadrant}角。`,
    covered: (size) => `这个 ${size} 棋盘覆盖完毕\n四个子棋盘合并，本次调用返回。`,
    level: (boards, size) =>
      `在每个中心放一块骨牌\n得到 ${boards} 个 ${size} 子棋盘，各有一个特殊方格。`,
    filledAll: "每个子棋盘正好放一块骨牌\n无需再分解。",
    rush: "一块骨牌，四个子棋盘\n每个子棋盘都是同一个问题。",
  },

  stack: {
    name: (sizes) => `调用栈：${sizes.join("、")}`,
    returnTo: (size) => `返回 ${size} 棋盘`,
  },

  tabs: {
    title: "讲解",
    code: "代码",
    tree: "递归树",
    proof: "证明",
    output: "输出",
    fold: "收起面板",
    unfold: "查看代码、递归树和证明",
  },

  code: {
    notation: "代码语言",
    notations: { pseudo: "伪代码", cpp: "C++", python: "Python", java: "Java" },
    listing: "程序",
    copy: "复制",
    comments: {
      about: "覆盖左上角为 (tr, tc)、特殊方格为 (dr, dc) 的棋盘。",
      input: "输入：棋盘边长，特殊方格的行号和列号（从 0 开始）。",
    },
    holeIn: (quadrant) => `特殊方格在${quadrant}角`,
    recursion: {
      enter: "覆盖(棋盘, 特殊方格):",
      base: "  若棋盘是 1 × 1: 返回",
      split: "  把棋盘分成四个子棋盘",
      place: "  在中心放一块骨牌，缺口朝向特殊方格",
      "call-tl": "  覆盖(左上子棋盘, 它的特殊方格)",
      "call-tr": "  覆盖(右上子棋盘, 它的特殊方格)",
      "call-bl": "  覆盖(左下子棋盘, 它的特殊方格)",
      "call-br": "  覆盖(右下子棋盘, 它的特殊方格)",
      return: "  返回",
    },
    loop: {
      start: "本层 = [整个棋盘]",
      repeat: "对每一层:",
      enter: "  对本层的每个棋盘:",
      split: "    把棋盘分成四个子棋盘",
      place: "    在中心放一块骨牌，缺口朝向特殊方格",
      "level-end": "  本层 = 分出的所有子棋盘",
    },
    finish: "完成这个子棋盘",
    toCaller: "返回上层调用",
    lineByLine: "逐行执行",
    stack: "调用栈",
    path: "从整个棋盘出发的路径",
    wholeBoard: "整个棋盘",
    hole: (square) => `特殊方格 ${square}`,
  },

  tree: {
    title: "递归树",
    status: { finished: "已完成", active: "执行中", started: "已开始", waiting: "等待中" },
    calls: (count) => `${count} 次`,
  },

  cost: {
    boards: (count, size) => `${count} 个 ${size} 棋盘`,
    nothingLeft: " 块骨牌，因为 T(0) = 0",
  },

  proof: {
    claim: "**命题：**无论特殊方格在哪里，2ᵏ × 2ᵏ 棋盘总能被覆盖。",
    base: "**归纳基础（k = 0）：**1\u00A0×\u00A01 棋盘只有特殊方格，无需覆盖。",
    step: "**归纳步骤：**把棋盘一分为四，其中一个含特殊方格。在中心放一块骨牌，其余三个各有一格被覆盖，看作它们的特殊方格。由归纳假设，四个都能覆盖。",
    anywhere:
      "**为什么要“无论在哪里”？**一个子棋盘沿用原来的特殊方格，另外三个的在角上，归纳假设必须对它们都成立。",
    work: "**时间复杂度：**T(k) = 4T(k − 1) + 1，解得 O(4ᵏ)。",
    now: (name, size) => `当前：${name}，${size}`,
  },

  output: {
    format: "格式",
    input: "输入",
    set: "设置棋盘",
    copyInput: "复制输入",
    text: "程序的输出",
    copy: "复制输出",
    download: "下载",
    name: ({ name, judge, prints }) => {
      const printed = {
        letters: "每格一个字母",
        shapes: "按方向输出 1 到 4",
        numbers: "骨牌编号",
        "scan-numbers": "按逐行扫描顺序编号",
        list: "每行一块骨牌",
      };
      return `${name}：${printed[prints]}${judge ? `（${judge.replace("Luogu", "洛谷")}）` : ""}`;
    },
    hint: ({ counted, fields, base, defect }) => {
      const names = {
        cases: "",
        k: " k",
        side: "边长",
        row: "行号",
        col: "列号",
        y: "自下而上的行号",
      };
      const values = fields.map((field) => names[field]).join("、");
      return `${counted ? "先输入数据组数，每组" : "输入"}为${values}，从 ${base} 开始计数。${defect && `特殊方格输出为 ${defect}。`}`;
    },
    firstOf: (cases) => `共 ${digits(cases)} 组数据，棋盘显示第一组，输出包含全部。`,
    onlyDownload: (size) => `最大显示 ${size} 的文本，这个棋盘请下载查看。`,
    tooLarge: (size, k) => `最大可下载 ${size} 的棋盘。tromino 命令可输出到 k = ${k}。`,
    error: ({ line, fault }) => {
      if (fault.code === "surplus") return `第 ${line} 行：多了一个值“${fault.value}”。`;
      const name = {
        cases: "数据组数",
        k: " k",
        side: "边长",
        row: "行号",
        col: "列号",
        y: "行号",
      }[fault.field];
      const kind = fault.field === "side" ? " 2 的幂" : "整数";
      const range = `${digits(fault.min)} 到 ${digits(fault.max)} 之间的${kind}`;
      return fault.code === "missing"
        ? `第 ${line} 行：缺少${name}，应为 ${range}。`
        : `第 ${line} 行：${fault.field === "k" ? "k " : name}是“${fault.value}”，应为 ${range}。`;
    },
  },
};

export type Strings = typeof en;
addStrings(en, zh);
