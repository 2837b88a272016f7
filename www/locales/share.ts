// Share, and the handouts.

import { digits, some } from "./numbers";
import { addStrings } from "./strings";

const en = {
  share: {
    link: "Link to this view",
    copyLink: "Copy link",
    qr: "QR code of the link",
    longForQr: "The link is too long for a QR code.",
    fromFile:
      "This page was opened from a file, so the link works only on this computer. To pass it on, save it for offline.",
    fromLoopback:
      "This page is served locally, so the link works only on this computer. To pass it on, save it for offline.",
    framed:
      "The page around this one may forbid saving and printing. If nothing happens, open the link in a tab of its own.",
    embed: "In slides and course pages",
    copyEmbed: "Copy iframe",
    files: "Files",
    offline: "Save for offline",
    png: "PNG picture",
    svg: "SVG picture",
    gif: "Animated GIF",
    makingGif: "Making the GIF",
    noGif: (size: string): string =>
      `A GIF shows the recursion on a board of up to ${size}, or the pieces that you placed.`,
    noDefect: "A handout needs the defect, and this board does not show which square that is.",
    enlarge: "Fill the screen",
    zoomForSvg: "Zoom in until the pieces show to save this board as SVG.",
    print: "Print",
    worksheet: "Worksheet",
    key: "Answer key",
    record: "Lab record",
    withMethod: "Tell the method on the worksheet",
    tooFine: (size: string): string => `Handouts go up to ${size}.`,
  },

  handout: {
    titles: {
      worksheet: "Cover the board",
      key: "Cover the board: answer key",
      record: "Lab record",
    },
    name: "Name",
    anyTask: (size: string, defects: number): string =>
      `Cover this ${size} board with L-shaped pieces of three squares, without overlaps.${defects > 0 ? " Leave the crossed squares uncovered." : ""}`,
    anyQuestion: "If it cannot be done, say why.",
    anyAnswer: (count: number): string => `Here is one way, with ${some(count, "piece")}.`,
    noAnswer: (reason: string): string => `This board cannot be covered. ${reason}`,
    task: (size: string, row: number, col: number): string =>
      `This ${size} board has a defect in row ${row}, column ${col}. Cover every other square with L-shaped pieces of three squares, without overlaps.`,
    method:
      "Split the board into four quadrants. Draw one piece at the centre, so that each quadrant has exactly one square taken. Do the same in each quadrant. Number the pieces as you go.",
    question: "How many pieces did you use? How many would a board with twice the side need?",
    answer: (count: bigint): string =>
      `The recursion uses ${some(count, "piece")}, numbered here in the order it places them. Twice the side needs 4\u00A0×\u00A0${count}\u00A0+\u00A01\u00A0=\u00A0${digits(4n * count + 1n)}.`,
  },
};

const zh: typeof en = {
  share: {
    link: "当前画面的链接",
    copyLink: "复制链接",
    qr: "链接的二维码",
    longForQr: "链接太长，无法生成二维码。",
    fromFile: "本页是从文件打开的，链接只在这台电脑上有效。要发给别人，请保存离线版。",
    fromLoopback: "本页由本机提供，链接只在这台电脑上有效。要发给别人，请保存离线版。",
    framed: "外层网页可能禁止保存和打印。如果没有反应，请在新标签页中打开上面的链接。",
    embed: "嵌入幻灯片或课程网页",
    copyEmbed: "复制 iframe",
    files: "文件",
    offline: "保存离线版",
    png: "PNG 图片",
    svg: "SVG 图片",
    gif: "GIF 动图",
    makingGif: "正在生成 GIF",
    noGif: (size) => `GIF 可以演示分治法（最大 ${size}），或你亲手放下的骨牌。`,
    noDefect: "从这个棋盘看不出哪一格是特殊方格，所以无法生成练习单和答案。",
    enlarge: "全屏显示",
    zoomForSvg: "放大到能看见骨牌，才能把这个棋盘保存为 SVG。",
    print: "打印",
    worksheet: "练习单",
    key: "参考答案",
    record: "实验记录",
    withMethod: "在练习单上写出方法",
    tooFine: (size) => `最大可打印 ${size} 的棋盘。`,
  },

  handout: {
    titles: { worksheet: "棋盘覆盖", key: "棋盘覆盖：参考答案", record: "实验记录" },
    name: "姓名",
    anyTask: (size, defects) =>
      `请用三格的 L 型骨牌覆盖这个 ${size} 棋盘，骨牌不能重叠。${defects > 0 ? "打叉的方格不用覆盖。" : ""}`,
    anyQuestion: "如果无法覆盖，请说明理由。",
    anyAnswer: (count) => `图中是一种覆盖方法，共用 ${count} 块骨牌。`,
    noAnswer: (reason) => `这个棋盘无法覆盖。${reason}`,
    task: (size, row, col) =>
      `这个 ${size} 棋盘的特殊方格在第 ${row} 行第 ${col} 列。请用三格的 L 型骨牌覆盖其余所有方格，骨牌不能重叠。`,
    method:
      "把棋盘分成四个子棋盘，在中心画一块骨牌，使每个子棋盘恰有一个特殊方格。再对每个子棋盘照此办理，并按顺序给骨牌编号。",
    question: "你用了多少块骨牌？边长加倍的棋盘需要多少块？",
    answer: (count) =>
      `分治算法共用 ${digits(count)} 块骨牌，图中按放置顺序编号。边长加倍需要 4 × ${count} + 1 = ${digits(4n * count + 1n)} 块。`,
  },
};

export type Strings = typeof en;
addStrings(en, zh);
