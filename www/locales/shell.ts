// The header and its dialogs.

import { digits } from "./numbers";
import { addStrings } from "./strings";

const en = {
  header: {
    mode: "Mode",
    more: "More",
    size: "Board size",
    smaller: "Smaller board",
    larger: "Larger board",
    allSizes: "Larger…",
    goTo: "Go to…",
    share: "Share",
    qrCode: "QR code",
    present: "Present",
    leavePresent: "Stop presenting",
  },

  goTo: {
    title: "Go to",
    fields: { row: "Defect row", col: "Defect column", step: "Step" },
    range: (least: bigint, most: bigint): string => `${least} to ${digits(most)}`,
    outOfRange: (least: bigint, most: bigint): string =>
      `This must be a whole number from ${least} to ${digits(most)}.`,
    go: "Go",
    zoom: "Go and zoom to the defect",
  },

  options: {
    title: "Options",
    labels: "Write on the pieces",
    labelKinds: { none: "Nothing", numbers: "Numbers", letters: "Letters" },
    colour: "Colour by",
    colourings: { orientation: "Orientation", level: "Level" },
    apart: "Quadrants of an open call",
    apartKinds: { 1: "Apart", 0: "Together" },
    base: "Count rows and columns from",
    baseOfCode: "Here they are counted as the code counts them.",
    theme: "Theme",
    themes: { light: "Light", dark: "Dark" },
  },

  help: {
    title: "Help",
    about: (click: string): string =>
      `${click} a square to move the defect, or drag it. Drag anywhere else to pan, and scroll or pinch to zoom. The thick outline is the current call, and the quadrants of its callers stand apart. A dot marks the hole of each board that is still to be covered.`,
    everywhere: "In every mode",
    space: "Space",
    arrows: "Arrows",
    shiftClick: "Shift + Click",
    play: "Play, pause",
    step: "Next, back",
    level: "Next level, previous level",
    ends: "Start, end",
    goToPiece: "Go to a piece's step",
    move: "Move the piece",
    rotate: "Rotate it",
    place: "Place it",
    remove: "Take a piece off",
    hint: "Hint",
    undo: "Undo, redo",
    defect: "Move the defect",
    zoom: "Zoom in, out, fit",
    pan: "Pan",
    present: "Present full screen",
    list: "This list",
  },

  notice: {
    badLink: (entries: string[]): string =>
      entries.length === 1
        ? `The link's ${entries} is not valid here, so the default is used.`
        : `The link's ${entries.join(", ")} are not valid here, so the defaults are used.`,
    solveSize: (size: string): string =>
      `Solve goes up to ${size}, so it shows a board of that size.`,
    unreadableFile: (name: string): string => `“${name}” could not be opened. Is it a folder?`,
    longSource: (kilobytes: number): string =>
      `That text was not put in the editor, which holds up to ${kilobytes} KB.`,
    longFile: (name: string, kilobytes: number): string =>
      `“${name}” was not opened, as the editor holds up to ${kilobytes} KB.`,
    binaryFile: {
      archive: (name: string): string =>
        `“${name}” is an archive. Unpack it and drop its sources, or drop it on Check to mark a class.`,
      document: (name: string): string => `“${name}” is a document. Copy its code, and paste that.`,
      picture: (name: string): string => `“${name}” is a picture. Paste the code as text.`,
      other: (name: string): string => `“${name}” is not text, so it was not opened.`,
    },
    missingFile:
      "This address names a file that is not in this browser. To pass code on, use the link in Share.",
    dismiss: "Dismiss",
  },
};

const zh: typeof en = {
  header: {
    mode: "模式",
    more: "更多",
    size: "棋盘大小",
    smaller: "缩小棋盘",
    larger: "扩大棋盘",
    allSizes: "更大…",
    goTo: "跳转…",
    share: "分享",
    qrCode: "二维码",
    present: "演示",
    leavePresent: "退出演示",
  },

  goTo: {
    title: "跳转",
    fields: { row: "特殊方格的行", col: "特殊方格的列", step: "步数" },
    range: (least, most) => `${least} 到 ${digits(most)}`,
    outOfRange: (least, most) => `应为 ${least} 到 ${digits(most)} 之间的整数。`,
    go: "跳转",
    zoom: "跳转并放大到特殊方格",
  },

  options: {
    title: "选项",
    labels: "骨牌上的标记",
    labelKinds: { none: "无", numbers: "编号", letters: "字母" },
    colour: "着色依据",
    colourings: { orientation: "方向", level: "层" },
    apart: "调用中的子棋盘",
    apartKinds: { 1: "分开", 0: "不分开" },
    base: "行列起始编号",
    baseOfCode: "此处的行列编号与代码一致。",
    theme: "主题",
    themes: { light: "浅色", dark: "深色" },
  },

  help: {
    title: "帮助",
    about: (click) =>
      `${click}任一方格可将它设为特殊方格，也可以直接拖动特殊方格。在别处拖动可平移，滚轮或双指可缩放。粗框是当前调用，尚未返回的调用其子棋盘彼此分开，圆点是各个待处理子棋盘的特殊方格。`,
    everywhere: "通用",
    space: "空格",
    arrows: "方向键",
    shiftClick: "Shift + 点击",
    play: "播放、暂停",
    step: "下一步、上一步",
    level: "下一层、上一层",
    ends: "开头、结尾",
    goToPiece: "跳到放这块骨牌的一步",
    move: "移动骨牌",
    rotate: "旋转骨牌",
    place: "放置骨牌",
    remove: "拿走骨牌",
    hint: "提示",
    undo: "撤销、重做",
    defect: "移动特殊方格",
    zoom: "放大、缩小、显示全盘",
    pan: "平移",
    present: "全屏演示",
    list: "显示本列表",
  },

  notice: {
    badLink: (entries) => `链接中的${entries.join("、")}在这里无效，已改用默认值。`,
    solveSize: (size) => `拼图最大支持 ${size}，因此显示这个大小的棋盘。`,
    unreadableFile: (name) => `无法打开“${name}”。它是文件夹吗？`,
    longSource: (kilobytes) => `文本太长，没有放进代码框。代码框最多容纳 ${kilobytes} KB。`,
    longFile: (name, kilobytes) => `没有打开“${name}”，代码框最多容纳 ${kilobytes} KB。`,
    binaryFile: {
      archive: (name) =>
        `“${name}”是压缩包。请先解压，再拖入其中的源文件；要批改全班作业，请把它拖到“检查”里。`,
      document: (name) => `“${name}”是文档。请复制其中的代码，再粘贴进来。`,
      picture: (name) => `“${name}”是图片。请以文本形式粘贴代码。`,
      other: (name) => `“${name}”不是文本文件，没有打开。`,
    },
    missingFile: "这个地址指向的文件不在本浏览器里。要把代码发给别人，请使用“分享”里的链接。",
    dismiss: "知道了",
  },
};

export type Strings = typeof en;
addStrings(en, zh);
