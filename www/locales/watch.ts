// Watch.

import type { InputError } from "../core";
import { digits, some } from "./numbers";

const en = {
  watch: { name: "Watch" },

  say: {
    start: "**Click any square** to make it the defect, then press **Play** to cover the rest.",
    enter: (size: string, quadrant: string | null, square: string, hole: string): string =>
      quadrant === null
        ? `Start with the **whole ${size} board**. It has exactly one hole: the defect, at ${square}.`
        : `Enter the **${quadrant}** ${size} board. It has exactly one ${hole}, at ${square}: the same problem, only smaller.`,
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
    hole: (square: string, hole: string): string => `${hole} ${square}`,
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
  watch: { name: "观看" },

  say: {
    start: "**点击任意方格**，把它设为特殊方格，再按**播放**，用 L 型骨牌覆盖其余方格。",
    enter: (size, quadrant, hole, taken) =>
      quadrant === null
        ? `从**整个 ${size} 棋盘**开始。它恰有一个不用覆盖的方格：${hole} 处的特殊方格。`
        : `进入**${quadrant}角**的 ${size} 子棋盘。它恰有一个${taken} ${hole}：问题相同，规模更小。`,
    split: (size, half, quadrant, taken) =>
      `把 ${size} 棋盘分成四个 ${half} 子棋盘，只有**${quadrant}角**的子棋盘含有${taken}。骨牌该放在哪里？`,
    place: (size, quadrant, taken) =>
      `这个 ${size} 棋盘的${taken}位于**${quadrant}角**的子棋盘中。在中心放一块骨牌，其余三个子棋盘就各有一个已覆盖方格。`,
    base: (quadrant, taken) =>
      `这个 2\u00A0×\u00A02 棋盘的${taken}在**${quadrant}角**，一块骨牌正好填满。四个 1\u00A0×\u00A01 子棋盘都无需再覆盖：这是**递归出口**。`,
    returned: (size, count) =>
      `这个 ${size} 棋盘已用 ${digits(count)} 块骨牌**覆盖完毕**，本次调用返回。`,
    resumed: (size, quadrant) => `回到 ${size} 棋盘，循环接着处理**${quadrant}**子棋盘。`,
    levelEnd: (level, boards, size) =>
      `**第 ${level} 层**完成，剩下 ${digits(boards)} 个 ${size} 子棋盘，每个恰有一格不用再覆盖：问题相同，规模更小。`,
    rush: "每个棋盘的做法都一样：**在中心放一块骨牌**，再依次处理四个子棋盘。",
    rushLevel: (level, size) => `**第 ${level} 层**：在每个 ${size} 子棋盘的中心放一块骨牌。`,
    finished: (count) =>
      `**覆盖完成！**共用 ${digits(count)} 块 L 型骨牌。换一个方格试试，同样能覆盖。`,
  },

  tabs: {
    title: "讲解",
    code: "代码",
    tree: "递归树",
    proof: "证明",
    output: "输出",
    fold: "收起面板",
    unfold: "展开面板",
  },

  code: {
    notation: "代码语言",
    notations: { pseudo: "伪代码", cpp: "C++", python: "Python" },
    listing: "程序",
    copy: "复制",
    recursion: {
      enter: "覆盖(棋盘, 已覆盖方格):",
      base: "  若棋盘是 1 × 1: 返回",
      split: "  把棋盘分成四个子棋盘",
      place: "  在中心放一块骨牌，缺口朝向已覆盖方格",
      recurse: "  对每个子棋盘: 覆盖(子棋盘, 它的已覆盖方格)",
      return: "  返回",
    },
    loop: {
      start: "本层 = [整个棋盘]",
      repeat: "对每一层:",
      enter: "  对本层的每个棋盘:",
      split: "    把棋盘分成四个子棋盘",
      place: "    在中心放一块骨牌，缺口朝向已覆盖方格",
      level: "  本层 = 分出的所有子棋盘",
    },
    finish: "完成这个子棋盘",
    toCaller: "返回上层调用",
    lineByLine: "逐行执行",
    stack: "调用栈",
    path: "从整个棋盘出发的路径",
    emptyStack: "空：棋盘已覆盖完毕。",
    wholeBoard: "整个棋盘",
    depth: (calls) => ` · 共 ${calls} 层`,
    hole: (square, taken) => `${taken} ${square}`,
  },

  tree: {
    title: "递归树",
    status: { finished: "已完成", active: "执行中", started: "已开始", waiting: "等待中" },
  },

  proof: {
    claim: "**命题：**恰有一个特殊方格的 2ᵏ × 2ᵏ 棋盘总能用 L 型骨牌覆盖。",
    base: "**归纳基础（k = 1）：**无论特殊方格在哪里，其余三格正好是一块骨牌。",
    step: "**归纳步骤：**假设命题对 k − 1 成立。把棋盘一分为四，一个子棋盘含特殊方格；在中心放一块骨牌，其余三个各有一格被覆盖，把它看作该子棋盘的特殊方格。由归纳假设，四个子棋盘都能覆盖。",
    pieces: "**骨牌数：**每一层是上一层的四倍：",
    work: "**时间复杂度：**T(k) = 4T(k − 1) + O(1)，解得 T(k) = O(4ᵏ)，与方格数成正比。",
  },

  output: {
    format: "格式",
    input: "输入",
    set: "设置棋盘",
    copyInput: "复制输入",
    text: "程序的输出",
    copy: "复制输出",
    download: "下载",
    hints: {
      letters: "先是数据组数，每组为 k、行、列，从 1 开始计数。",
      numbers: "k、列、行，从 1 开始计数。注意列在前。",
      shapes: "k、列、行，从 0 开始计数。注意列在前。",
      textbook: "边长、行、列，从 0 开始计数。",
      pieces: "k、行、列，从 1 开始计数，同洛谷 P1228。",
    },
    firstOf: (cases) => `共 ${digits(cases)} 组数据，棋盘显示第一组。`,
    onlyDownload: (size) => `最大显示 ${size} 的文本，这个棋盘请下载查看。`,
    tooLarge: (size, k) => `最大可下载 ${size} 的棋盘。tromino 命令可输出到 k = ${k}。`,
    error: ({ line, fault }) => {
      if (fault.code === "surplus") return `第 ${line} 行：多了一个值“${fault.value}”。`;
      const name = { cases: "数据组数", k: "k ", side: "边长", row: "行号", col: "列号" }[
        fault.field
      ];
      const kind = fault.field === "side" ? " 2 的幂" : "整数";
      const range = `${digits(fault.min)} 到 ${digits(fault.max)} 之间的${kind}`;
      return fault.code === "missing"
        ? `第 ${line} 行：缺少${name}，应为 ${range}。`
        : `第 ${line} 行：${name}是“${fault.value}”，应为 ${range}。`;
    },
  },
};

export const watch = { en, zh };
