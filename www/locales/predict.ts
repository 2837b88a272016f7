// Predict.

import { digits, some } from "./numbers";

const en = {
  predict: {
    name: "Predict",
    first: "You are the algorithm. Where does the first piece go? Turn it, then place it.",
    ask: "Where does the algorithm put its next piece?\nTurn it, then place it.",
    feedback: {
      right: "Right!\nWhere does the next piece go?",
      shown: "There it is: at the centre, with its gap facing the hole. Now try the next one.",
      "sub-board": "Not this sub-board yet.\nWhich call does the algorithm make next?",
      centre: "That is the right board, but the piece is not at its centre.",
      gap: "That is the centre, but the gap must face the hole.",
    },
    whereHint: (size: string): string => `The next call is on the outlined ${size} board.`,
    howHint: "Split it in four. Which three quadrants have no hole yet?",
    finished: (right: number, total: number): string =>
      total === 0
        ? "The board is covered.\nStart again to place the pieces yourself."
        : `The board is covered!\nYou found ${digits(right)} of ${some(total, "piece")} at the first try.`,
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
};

const zh: typeof en = {
  predict: {
    name: "预测",
    first: "现在由你来执行算法。第一块骨牌放在哪里？转好方向，再放下。",
    ask: "算法会把下一块骨牌放在哪里？\n转好方向，再放下。",
    feedback: {
      right: "正确！\n下一块放在哪里？",
      shown: "就是这里：放在中心，缺口朝向已覆盖方格。试试下一块。",
      "sub-board": "还没轮到这个子棋盘。\n算法接下来处理哪一个？",
      centre: "棋盘选对了，但骨牌不在它的中心。",
      gap: "位置在中心，但缺口要朝向已覆盖方格。",
    },
    whereHint: (size) => `下一次调用处理框出的 ${size} 棋盘。`,
    howHint: "把它一分为四。哪三个子棋盘还没有已覆盖方格？",
    finished: (right, total) =>
      total === 0
        ? "棋盘已覆盖完毕。\n重新开始，自己放一遍吧。"
        : `棋盘覆盖完毕！\n${digits(total)} 块骨牌中，你一次放对了 ${digits(right)} 块。`,
    score: (right, total) => `${digits(right)} / ${digits(total)}`,
    scoreMeaning: "一次答对",
    hint: "提示",
    reveal: "看答案",
    restart: "重新开始",
    orders: {
      depth: "按左上、右上、左下、右下的顺序，做完一个子棋盘再做下一个。",
      level: "先处理完同样大小的所有子棋盘，再处理更小的。",
    },
  },
};

export const predict = { en, zh };
