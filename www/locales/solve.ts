// Solve.

import { digits, some } from "./numbers";

const en = {
  solve: {
    name: "Solve",
    start: "Cover every square but the defect, in any way you like.",
    remaining: (count: number): string =>
      `${some(count, "piece")} to go.\nPick a placed piece to take it off.`,
    solved: (standard: boolean): string =>
      standard
        ? "Solved!\nThis is the very tiling that the recursion finds."
        : "Solved!\nThe recursion finds a different tiling, and yours is just as correct.",
    blocked: {
      edge: "That piece would stick out over the edge.",
      defect: "That piece would cover the defect.",
      piece: "That piece would overlap another.",
    },
    open: "Yes, this position can still be finished.",
    cleared: "The board has changed, so the pieces are off. Undo brings both back.",
    stuck: (undo: number): string =>
      `This position cannot be finished. Take back your last ${undo === 1 ? "piece" : some(undo, "piece")}, and it can.`,
    hinted: (square: string, gap: string): string =>
      `Try the piece shown, with its elbow at ${square} and its gap ${gap}. It leads to a finish.`,
    ways: digits,
    waysMeaning: (ways: number): string => (ways === 1 ? "way to finish" : "ways to finish"),
    assess: "Can it be finished?",
    hint: "Hint",
    finish: "Finish it",
    undo: "Undo",
    redo: "Redo",
    clear: "Clear",
  },
};

const zh: typeof en = {
  solve: {
    name: "拼图",
    start: "覆盖特殊方格以外的所有方格，怎么放都可以。",
    remaining: (count) => `还差 ${count} 块。\n点已放的骨牌可以把它拿走。`,
    solved: (standard) =>
      standard
        ? "成功！\n这正是分治算法得到的覆盖。"
        : "成功！\n这和分治算法得到的覆盖不同，但同样正确。",
    blocked: {
      edge: "这块骨牌会超出棋盘。",
      defect: "这块骨牌会盖住特殊方格。",
      piece: "这块骨牌会与别的骨牌重叠。",
    },
    open: "可以，当前局面仍能完成。",
    cleared: "棋盘变了，骨牌已清空。按撤销可以一并恢复。",
    stuck: (undo) => `当前局面无法完成。撤回最后 ${undo} 块后即可完成。`,
    hinted: (square, gap) => `试试图中这一块：拐角在 ${square}，缺口在${gap}。这样放可以完成。`,
    ways: digits,
    waysMeaning: () => "种完成方法",
    assess: "还能完成吗？",
    hint: "提示",
    finish: "帮我完成",
    undo: "撤销",
    redo: "重做",
    clear: "清空",
  },
};

export const solve = { en, zh };
