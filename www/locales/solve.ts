// Solve. In a sentence, a line end closes the headline.

import type { Reason } from "../core";
import { digits, some } from "./numbers";
import { addStrings } from "./strings";

const en = {
  solve: {
    start: (defects: number, how: string): string =>
      `Cover every square${defects === 0 ? "" : defects === 1 ? " but the defect" : " but the defects"}.\nAny way will do. ${how}`,
    remaining: (squares: number, how: string): string =>
      `${some(squares, "square")} to go.\n${how}`,
    solved: (standard: boolean | null): string =>
      standard === null
        ? "Solved!\nEvery square is covered."
        : standard
          ? "Solved!\nThis is the very tiling that the recursion finds."
          : "Solved!\nThe recursion finds a different tiling, and yours is just as correct.",
    linked: (standard: boolean | null): string =>
      `This board is covered.\nThe pieces came with the link.${standard === null ? "" : standard ? " They lie as the recursion places them." : " The recursion would place them otherwise."}`,
    emptied: "The board has changed.\nYour pieces are off. **Undo** brings both back.",
    finishedForYou: "Here is one way to finish.\nPress **Undo** to take over again.",
    nothingToCover: "There is nothing to cover.\nEdit the board to bring some squares back.",
    blocked: {
      edge: "That piece does not fit.\nIt would **stick out** over the edge.",
      defect: "That piece does not fit.\nIt would **cover a defect**.",
      piece: "That piece does not fit.\nIt would **overlap** another.",
    },
    open: "Yes, it can be finished.\nKeep going.",
    cleared:
      "The board has changed.\nPieces that no longer fit are off. **Undo** brings both back.",
    stuck: (count: number, reason: string): string =>
      `This cannot be finished.\n${reason} Take off the ${count === 1 ? "marked piece" : `${count} marked pieces`}, and it can.`,
    impossible: (reason: string): string => `This board cannot be covered.\n${reason}`,
    reason: (reason: Reason): string => {
      if (reason.code === "exhausted") return "Every way was tried.";
      return reason.code === "count"
        ? `It has ${some(reason.squares, "square")} to cover, which is not a multiple of 3.`
        : `A pocket of ${some(reason.squares.length, "square")} is cut off.`;
    },
    hinted: (square: string, gap: string): string =>
      `Try the piece shown.\nWith its **elbow at ${square}** and its gap ${gap}, it leads to a finish.`,
    editing: (click: string): string =>
      `Make any board.\n${click} a square to remove it or to bring it back. The size is at the top.`,
    homes: (count: number, moves: boolean, click: string): string =>
      count === 0
        ? `${moves ? "The defect" : "One more defect"} can go nowhere.\nWherever it goes, the rest cannot be covered.`
        : `${moves ? "The defect" : "One more defect"} can go on ${some(count, "square")}.\nEach green square leaves a board that can be covered. ${click} one to try it.`,
    searching: "Where can the defect go?\nTrying every square…",
    ways: digits,
    waysMeaning: (ways: number): string => (ways === 1 ? "way to finish" : "ways to finish"),
    assess: "Can it be finished?",
    takeOff: (count: number): string => (count === 1 ? "Take it off" : "Take them off"),
    finish: "Finish it",
    undo: "Undo",
    redo: "Redo",
    clear: "Clear",
    edit: "Edit the board",
    map: "Where can the defect go?",
    done: "Done",
    rows: "Rows",
    cols: "Columns",
  },
};

const zh: typeof en = {
  solve: {
    start: (defects, how) =>
      `覆盖${defects === 0 ? "" : "特殊方格以外的"}所有方格\n怎么放都可以。${how}`,
    remaining: (squares, how) => `还剩 ${squares} 格\n${how}`,
    solved: (standard) =>
      standard === null
        ? "成功！\n所有方格都已覆盖。"
        : standard
          ? "成功！\n这正是分治算法得到的覆盖。"
          : "成功！\n这和分治算法得到的覆盖不同，但同样正确。",
    linked: (standard) =>
      `这个棋盘已覆盖完毕\n骨牌来自链接。${standard === null ? "" : standard ? "摆法与分治法相同。" : "摆法与分治法不同。"}`,
    emptied: "棋盘变了\n骨牌已全部拿走，按**撤销**可以一并恢复。",
    finishedForYou: "这是其中一种覆盖方法\n按**撤销**可以接着自己做。",
    nothingToCover: "没有需要覆盖的方格\n编辑棋盘，可以恢复一些方格。",
    blocked: {
      edge: "这块骨牌放不下\n它会**超出棋盘**。",
      defect: "这块骨牌放不下\n它会**盖住特殊方格**。",
      piece: "这块骨牌放不下\n它会与别的骨牌**重叠**。",
    },
    open: "可以完成\n继续吧。",
    cleared: "棋盘变了\n放不下的骨牌已拿走，按**撤销**可以一并恢复。",
    stuck: (count, reason) => `当前局面无法完成\n${reason}拿走标出的 ${count} 块骨牌后即可完成。`,
    impossible: (reason) => `这个棋盘无法覆盖\n${reason}`,
    reason: (reason) => {
      if (reason.code === "exhausted") return "所有放法都试过了。";
      return reason.code === "count"
        ? `要覆盖的方格有 ${reason.squares} 个，不是 3 的倍数。`
        : `有 ${reason.squares.length} 个方格被隔开了。`;
    },
    hinted: (square, gap) => `试试图中这一块\n**拐角在 ${square}**，缺口在${gap}。这样放可以完成。`,
    editing: (click) =>
      `自己设计棋盘\n${click}方格可以去掉它，再点一次则恢复。行数和列数在页面上方。`,
    homes: (count, moves, click) =>
      count === 0
        ? `${moves ? "特殊方格" : "再加一个特殊方格"}，放在哪里都不行\n其余方格总是无法覆盖。`
        : `${moves ? "特殊方格" : "再加一个特殊方格，"}有 ${count} 个位置可选\n放在任一绿色方格上，其余方格都能覆盖。${click}一个试试。`,
    searching: "特殊方格可以放在哪里？\n正在逐格尝试…",
    ways: digits,
    waysMeaning: () => "种完成方法",
    assess: "还能完成吗？",
    takeOff: () => "拿走",
    finish: "帮我完成",
    undo: "撤销",
    redo: "重做",
    clear: "清空",
    edit: "编辑棋盘",
    map: "特殊方格可以放在哪里？",
    done: "完成",
    rows: "行数",
    cols: "列数",
  },
};

export type Strings = typeof en;
addStrings(en, zh);
