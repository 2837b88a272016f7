// A class in Check. Why a row fails or was not tested comes from the core, as it does in the command.

import { digits, some } from "./numbers";
import { addStrings } from "./strings";

type Tally = { correct: number; wrong: number; error: number };

const en = {
  marks: {
    about: (name: string, clause: string): string =>
      name ? `${name}: ${clause}` : clause.charAt(0).toUpperCase() + clause.slice(1),
    opening: "opening…",
    stopped: "stopped",
    empty: "nothing to mark",
    unopened: "not opened",
    needsWorker:
      "This browser could not open the class. If the page is inside another, open it in a tab of its own.",
    progress: (done: number, all: number): string => `${digits(done)} of ${digits(all)} marked`,
    tally: ({ correct, wrong, error }: Tally): string =>
      `${digits(correct)} right, ${digits(wrong)} wrong, ${digits(error)} not tested`,
    private: "Nothing leaves this browser.",
    alone: ({ correct, wrong }: Tally): string =>
      `Of those not tested, the function is right in ${digits(correct)} and wrong in ${digits(wrong)}. Nothing leaves this browser.`,
    stop: "Stop",
    goOn: "Go on",
    close: "Close the class",
    saveMarks: "Save the marks",
    saveFeedback: "Save the feedback",
    fileNames: {
      marks: (name: string): string => `${name || "class"}-marks.xlsx`,
      feedback: (name: string): string => `${name || "class"}-feedback.zip`,
    },
    notSaved: (cause: string): string => `The file could not be made: ${cause}`,
    garbled: (encoding: string): string => `Some names or files are not ${encoding}. Read them as:`,
    readAs: (encoding: string): string => `Read as ${encoding}. Or read as:`,
    passedOver: (count: number): string =>
      `${some(count, "other file")} ${count === 1 ? "was" : "were"} passed over`,
    skipped: (path: string, files: number, reason: string): string =>
      `${path}${files > 1 ? ` (${digits(files)} files)` : ""}: ${reason}`,
    table: "Marks",
    columns: ["Submission", "Program", "Function", "Why"],
    program: {
      correct: (): string => "✓ right",
      wrong: (passed: number, total: number): string => `✗ ${passed} of ${total}`,
      error: (): string => "not tested",
    },
    function: {
      correct: (): string => "✓ right",
      wrong: (line: number | null): string => (line ? `✗ line ${line}` : "✗ wrong"),
      error: (): string => "not tested",
    },
    input: (input: string): string => `Input ${input}.`,
    passes: (passed: number, total: number): string => `It passes ${passed} of ${total} boards.`,
  },
};

const zh: typeof en = {
  marks: {
    about: (name, clause) => (name ? `${name}：${clause}` : clause),
    opening: "正在打开…",
    stopped: "已停止",
    empty: "没有可批改的作业",
    unopened: "没有打开",
    needsWorker: "浏览器无法打开这批作业。如果本页嵌在别的网页里，请在单独的标签页中打开。",
    progress: (done, all) => `已批改 ${digits(done)} / ${digits(all)}`,
    tally: ({ correct, wrong, error }) =>
      `正确 ${digits(correct)} 份，错误 ${digits(wrong)} 份，未测试 ${digits(error)} 份`,
    private: "所有内容都不会离开这个浏览器。",
    alone: ({ correct, wrong }) =>
      `未测试的作业中，递归函数正确 ${digits(correct)} 份，错误 ${digits(wrong)} 份。所有内容都不会离开这个浏览器。`,
    stop: "停止",
    goOn: "继续",
    close: "关闭这批作业",
    saveMarks: "保存成绩",
    saveFeedback: "保存评语",
    fileNames: {
      marks: (name) => `${name || "作业"}-成绩.xlsx`,
      feedback: (name) => `${name || "作业"}-评语.zip`,
    },
    notSaved: (cause) => `无法生成文件：${cause}`,
    garbled: (encoding) => `有些文件名或文件不是 ${encoding} 编码。改用：`,
    readAs: (encoding) => `已按 ${encoding} 读取。也可改用：`,
    passedOver: (count) => `另有 ${digits(count)} 个文件被略过`,
    skipped: (path, files, reason) =>
      `${path}${files > 1 ? `（${digits(files)} 个文件）` : ""}：${reason}`,
    table: "成绩",
    columns: ["作业", "程序", "递归函数", "原因"],
    program: {
      correct: () => "✓ 正确",
      wrong: (passed, total) => `✗ ${passed} / ${total}`,
      error: () => "未测试",
    },
    function: {
      correct: () => "✓ 正确",
      wrong: (line) => (line ? `✗ 第 ${line} 行` : "✗ 错误"),
      error: () => "未测试",
    },
    input: (input) => `输入是 ${input}。`,
    passes: (passed, total) => `通过了 ${total} 个棋盘中的 ${passed} 个。`,
  },
};

export type Strings = typeof en;
addStrings(en, zh);
