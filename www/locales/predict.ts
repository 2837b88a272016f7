// Predict. In a sentence, a line end closes the headline.

import { digits, some } from "./numbers";
import { addStrings } from "./strings";

const en = {
  predict: {
    first: (how: string): string => `Where does the first piece go?\nYou are the algorithm. ${how}`,
    ask: (how: string): string => `Where does the algorithm put its next piece?\n${how}`,
    feedback: {
      right: "Right!\nWhere does the next piece go?",
      shown:
        "There it is.\nIt lies at the centre, with its gap facing the hole. Now try the next one.",
      done: "That sub-board has had its turn.\nWhich call does the algorithm make next?",
      later:
        "Not this sub-board yet.\nAnother one comes first. Which call does the algorithm make next?",
      centre: "The right board, but not at its centre.\nThe piece must reach into three quadrants.",
      turn: "The right square, but the wrong turn.\nTurn the piece so that its gap faces the hole.",
      gap: "That is the centre, but the gap must face the hole.\nWhich quadrant has a hole already?",
      order:
        "This order has its own run.\nYour score is kept, and so is your place in the other order.",
      board:
        "This board has its own run.\nPut the defect back, and your earlier pieces and score return.",
      back: "You are back where you left off.\nWhere does the next piece go?",
    },
    chooseDefect: (touch: boolean): string =>
      `Where should the defect go?\n${touch ? "Tap a square." : "Click a square, or use the arrows and Enter."}`,
    whereHint: (size: string): string =>
      `Look at the outline.\nThe next call is on the outlined ${size} board.`,
    howHint: "Split it in four.\nWhich three quadrants have no hole yet?",
    finished: (right: number, total: number): string =>
      total === 0
        ? "The board is covered.\nStart again to place the pieces yourself."
        : `The board is covered!\nYou found ${digits(right)} of ${some(total, "piece")} at the first try.`,
    score: (right: number, total: number): string => `${digits(right)} / ${digits(total)}`,
    scoreMeaning: "right at the first try",
    reveal: "Show me",
    restart: "Start again",
    moveDefect: "Move the defect",
    instead: { undo: "Undo", back: "Use the board just seen" },
    orders: {
      depth: "Each quadrant is finished before the next begins, in reading order.",
      level: "All boards of one size come before any smaller one, quadrant by quadrant.",
    },
  },
};

const zh: typeof en = {
  predict: {
    first: (how) => `第一块骨牌放在哪里？\n现在由你来执行算法。${how}`,
    ask: (how) => `算法会把下一块骨牌放在哪里？\n${how}`,
    feedback: {
      right: "正确！\n下一块放在哪里？",
      shown: "就是这里\n骨牌放在中心，缺口朝向特殊方格。试试下一块。",
      done: "这个子棋盘已经处理过了\n算法接下来处理哪一个？",
      later: "还没轮到这个子棋盘\n算法接下来处理哪一个？",
      centre: "棋盘选对了，但不在它的中心\n骨牌要同时伸进三个子棋盘。",
      turn: "位置对了，方向不对\n转动骨牌，让缺口朝向特殊方格。",
      gap: "在中心了，但缺口要朝向特殊方格\n哪个子棋盘已经有特殊方格？",
      order: "两种顺序的进度各自保留\n得分不变，切换回去还能接着做。",
      board: "每个棋盘的进度各自保留\n把特殊方格移回去，先前的骨牌和得分就会恢复。",
      back: "接着上次的进度\n下一块放在哪里？",
    },
    chooseDefect: (touch) =>
      `把特殊方格放在哪里？\n${touch ? "轻点一个方格。" : "点击一个方格，或用方向键选好后按 Enter。"}`,
    whereHint: (size) => `看粗框\n下一次调用处理框出的 ${size} 棋盘。`,
    howHint: "把它一分为四\n哪三个子棋盘还没有特殊方格？",
    finished: (right, total) =>
      total === 0
        ? "棋盘已覆盖完毕\n重新开始，自己放一遍吧。"
        : `棋盘覆盖完毕！\n${digits(total)} 块骨牌中，你一次放对了 ${digits(right)} 块。`,
    score: (right, total) => `${digits(right)} / ${digits(total)}`,
    scoreMeaning: "一次答对",
    reveal: "看答案",
    restart: "重新开始",
    moveDefect: "移动特殊方格",
    instead: { undo: "撤销", back: "改用刚才的棋盘" },
    orders: {
      depth: "按左上、右上、左下、右下的顺序，做完一个子棋盘再做下一个。",
      level: "先处理完同样大小的所有子棋盘，再处理更小的。",
    },
  },
};

export type Strings = typeof en;
addStrings(en, zh);
