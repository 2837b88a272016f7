// Words that several parts of the page share.

import { digits } from "./numbers";
import { addStrings } from "./strings";

const en = {
  modes: {
    learn: "Learn",
    watch: "Watch",
    predict: "Predict",
    solve: "Solve",
    write: "Write",
    check: "Check",
  },
  openInWrite: "Open in Write",
  notUtf8: "This file is not UTF-8. Read it as",
  name: "English",
  shortName: "EN",

  tag: "en",

  title: "Tromino: divide and conquer on a board",

  noStart: "Tromino could not start. Use a current Chrome, Edge, Firefox or Safari.",
  noWasm:
    "Tromino could not load WebAssembly, which it needs to tile the board. Use a current Chrome, Edge, Firefox or Safari, and check that WebAssembly is not switched off.",

  working: "Working…",
  click: "Click",
  tap: "Tap",
  close: "Close",

  copied: "Copied",

  copyFailed: "Copying was blocked",

  quadrant: { tl: "top-left", tr: "top-right", bl: "bottom-left", br: "bottom-right" },

  board: {
    name: (size: string, defects: string[]): string =>
      `${size} board${defects.length === 0 ? "" : ` with ${defects.length === 1 ? "its defect" : "defects"} at ${defects.join(", ")}`}`,
    defectAt: (square: string): string => `Defect ${square}`,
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
    offScreen: { call: "The current call is off screen.", piece: "The new piece is off screen." },
    findCall: "Show it",
  },

  pieces: {
    title: "Your piece",
    orientation: "Orientation",
    rotate: "Rotate",
    place: "Place",
    remove: "Remove",
    hint: "Hint",
    how: (touch: boolean): string =>
      touch
        ? "Drag over three squares to draw a piece."
        : "Drag over three squares to draw a piece, or click to place it. Press R to turn it.",
    takeOff: (touch: boolean): string =>
      touch ? "Tap a placed piece twice to take it off." : "Click a placed piece to take it off.",
    stray: "That is not an L.\nDrag over three squares that turn a corner.",
    cursor: (square: string, gap: string, covered: boolean): string =>
      covered ? `${square}, covered` : `Elbow at ${square}, gap ${gap}`,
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
    level: (level: number, k: number): string => `Level ${level} of ${k}`,
  },
};

const zh: typeof en = {
  modes: {
    learn: "学习",
    watch: "观看",
    predict: "预测",
    solve: "拼图",
    write: "编程",
    check: "检查",
  },
  openInWrite: "在“编程”中打开",
  notUtf8: "这个文件不是 UTF-8 编码。改用",
  name: "中文",
  shortName: "中文",

  tag: "zh-CN",

  title: "Tromino：用棋盘覆盖学分治",

  noStart: "Tromino 无法启动，请使用新版 Chrome、Edge、Firefox 或 Safari。",
  noWasm:
    "无法加载 WebAssembly，Tromino 需要它来覆盖棋盘。请使用新版 Chrome、Edge、Firefox 或 Safari，并确认没有禁用 WebAssembly。",

  working: "正在计算…",
  click: "点击",
  tap: "轻点",
  close: "关闭",

  copied: "已复制",

  copyFailed: "浏览器不允许复制",

  quadrant: { tl: "左上", tr: "右上", bl: "左下", br: "右下" },

  board: {
    name: (size, defects) =>
      `${size} 棋盘${defects.length > 0 ? `，特殊方格在 ${defects.join("、")}` : ""}`,
    defectAt: (square) => `特殊方格 ${square}`,
    piece: (number, level, letter, gap) =>
      `第 ${digits(number)} 块骨牌 · 第 ${level} 层 · 缺口在${gap}（${letter}）`,
    gap: (quadrant) => `缺口在${quadrant}`,
    coarse: (block) => `图中每格代表 ${digits(block)} × ${digits(block)} 个方格`,
    atLevel: (level, k) => ` · 当前在第 ${level} 层，共 ${k} 层`,
    legend: "图例",
    zoomIn: "放大",
    zoomOut: "缩小",
    fit: "显示全盘",
    follow: "跟随",
    offScreen: { call: "当前调用在画面之外。", piece: "刚放的骨牌在画面之外。" },
    findCall: "带我过去",
  },

  pieces: {
    title: "你的骨牌",
    orientation: "方向",
    rotate: "旋转",
    place: "放置",
    remove: "移除",
    hint: "提示",
    how: (touch) =>
      touch
        ? "划过三个方格，就能画出一块骨牌。"
        : "拖过三个方格可画出一块骨牌，也可以点击放置，按 R 旋转。",
    takeOff: (touch) => `${touch ? "轻点两次" : "点击"}已放的骨牌可以把它拿走。`,
    stray: "这不是 L 型。\n请划过拐一个弯的三个方格。",
    cursor: (square, gap, covered) =>
      covered ? `${square}，已覆盖` : `拐角在 ${square}，缺口在${gap}`,
  },

  playback: {
    title: "播放控制",
    start: "开头",
    back: "上一步",
    play: "播放",
    pause: "暂停",
    next: "下一步",
    end: "结尾",
    step: "步数",
    position: (step, count) => `已放 ${digits(step)} / ${digits(count)} 块`,
    order: "顺序",
    orders: { depth: "深度优先", level: "逐层" },
    speed: "速度",
    tenSeconds: "10 秒",
    previousLevel: "上一层",
    nextLevel: "下一层",
    level: (level, k) => `第 ${level} 层，共 ${k} 层`,
  },
};

export type Strings = typeof en;
addStrings(en, zh);
