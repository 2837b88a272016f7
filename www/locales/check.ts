// Check. The sentences about faults come from the checker, which words them for the command too.

import { digits, some } from "./numbers";
import { addStrings } from "./strings";

type Tally = { wrong: number; unreadable: number; all: number; snapshots: number };

const en = {
  check: {
    checking: "Checking…",
    start:
      "Paste your program's output.\nOr drop its file here. To mark a class, drop their zip or folder. Nothing leaves this browser.",
    box: "Your program's output",
    placeholder: "2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5",
    pasted: "Pasted text",
    tooLongToShow: (name: string): string => `${name}: too long to show here.`,
    chooseFile: "Choose files",
    chooseFolder: "Choose a folder",
    unlisted: "This browser does not let the page read a dropped folder. Use “Choose a folder”.",
    binary: {
      archive: (name: string): string =>
        `“${name}” is an archive, but only zips are opened. Unpack it, and drop the folder.`,
      document: (name: string): string =>
        `“${name}” is a document. Copy the output from it, and paste that.`,
      picture: (name: string): string => `“${name}” is a picture. Paste the output as text.`,
      other: (name: string): string =>
        `“${name}” is not text, a source or a zip, so it was not read.`,
    },
    example: "Try an example",
    clear: "Clear",
    severalFiles: (count: number): string => `${count} files are checked.`,
    notShared:
      "The link and the offline copy leave out the checked text, which stays in this browser. A picture shows it.",
    headline: ({ wrong, unreadable, all, snapshots }: Tally): string => {
      const after = snapshots > 0 ? `, after ${some(snapshots, "snapshot")}.` : ".";
      if (unreadable > 0)
        return `${unreadable === all ? "This" : "Part of this"} cannot be read${after}`;
      if (all === 1) return (wrong > 0 ? "Not correct" : "Correct") + after;
      return wrong > 0
        ? `Not correct: ${digits(wrong)} of ${digits(all)} boards${after}`
        : `Correct: all ${digits(all)} boards${after}`;
    },
    onBoard: (number: number | null): string =>
      number === null ? "**This board.** " : `**Board ${digits(number)}.** `,
    boardOf: (file: string | null, number: number, status: string): string =>
      `Board ${digits(number)}: ${status}${file === null ? "" : `, in ${file}`}`,
    listed: (count: number): string => `${count} are listed.`,
    correct: (standard: boolean): string =>
      standard ? "It is the recursive tiling." : "It is a valid tiling, but not the recursive one.",
    sentence: (clause: string): string => `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`,
    outlined: " It first shows in the outlined board.",
    whichDefect: (click: string): string =>
      ` **${click} the real defect**, which the board does not show.`,
    isProgram:
      "This looks like a program, not its output.\nCheck reads what a program printed. Write can run the function itself, and show a line that is wrong.",
    watchCall: "Watch this call",
    compare: "Show what the recursion places",
    strict: (size: string, defect: string): string =>
      `Must be the ${size} board with its defect at ${defect}`,
    board: "Board",
    status: { correct: "correct", wrong: "wrong", unreadable: "unreadable" },
    tally: (correct: number, count: number): string => `${correct} of ${count} correct`,
    faults: "Faults",
    more: (count: number): string => `and ${digits(count)} more`,
  },
};

const zh: typeof en = {
  check: {
    checking: "正在检查…",
    start:
      "粘贴程序的输出\n也可以把文件拖到这里。要批改全班作业，请拖入压缩包或文件夹。内容不会离开你的浏览器。",
    box: "你的程序的输出",
    placeholder: "2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5",
    pasted: "粘贴的文本",
    tooLongToShow: (name) => `${name}：内容太长，不在此显示。`,
    chooseFile: "选择文件",
    chooseFolder: "选择文件夹",
    unlisted: "浏览器不允许本页读取拖入的文件夹。请使用“选择文件夹”。",
    binary: {
      archive: (name) => `“${name}”是压缩包，但这里只能打开 zip。请先解压，再拖入文件夹。`,
      document: (name) => `“${name}”是文档。请复制其中的输出，再粘贴进来。`,
      picture: (name) => `“${name}”是图片。请以文本形式粘贴输出。`,
      other: (name) => `“${name}”不是文本、源程序或 zip，没有读取。`,
    },
    example: "试一个例子",
    clear: "清空",
    severalFiles: (count) => `已检查 ${count} 个文件。`,
    notShared: "链接和离线版都不包含被检查的文本，它只留在这个浏览器里。可以用图片分享。",
    headline: ({ wrong, unreadable, all, snapshots }) => {
      const after = snapshots > 0 ? `（另有 ${digits(snapshots)} 个中间状态）` : "";
      if (unreadable > 0) return (unreadable === all ? "无法识别" : "部分内容无法识别") + after;
      if (all === 1) return (wrong > 0 ? "不正确" : "正确") + after;
      return wrong > 0
        ? `${digits(all)} 个棋盘中有 ${digits(wrong)} 个不正确${after}`
        : `${digits(all)} 个棋盘全部正确${after}`;
    },
    onBoard: (number) => (number === null ? "**当前棋盘：**" : `**第 ${digits(number)} 个棋盘：**`),
    boardOf: (file, number, status) =>
      `第 ${digits(number)} 个：${status}${file === null ? "" : `（${file}）`}`,
    listed: (count) => `列出了其中 ${count} 个。`,
    correct: (standard) =>
      standard ? "这就是分治算法得到的覆盖。" : "这是合法的覆盖，但不是分治算法得到的那一种。",
    sentence: (clause) => `${clause}。`,
    outlined: "最先出错的是框出的棋盘。",
    whichDefect: (click) => `从棋盘上看不出特殊方格，**请${click}真正的那一格**。`,
    isProgram:
      "这看起来是程序，而不是它的输出。\n“检查”读取的是程序的输出。“编程”可以直接运行其中的递归函数，有错时还会指出是哪一行。",
    watchCall: "观看这次调用",
    compare: "显示分治法的放法",
    strict: (size, defect) => `必须是特殊方格在 ${defect} 的 ${size} 棋盘`,
    board: "棋盘",
    status: { correct: "正确", wrong: "错误", unreadable: "无法识别" },
    tally: (correct, count) => `${count} 个中有 ${correct} 个正确`,
    faults: "错误",
    more: (count) => `另有 ${digits(count)} 处`,
  },
};

export type Strings = typeof en;
addStrings(en, zh);
