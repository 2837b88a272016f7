// Write. In a sentence, a line end closes the headline. Verdicts and faults are worded by the core.

import { digits } from "./numbers";
import { addStrings } from "./strings";

const en = {
  write: {
    file: "File",
    yourFiles: "Your files",
    taskFiles: "Tasks",
    origins: { link: "Opened code", paste: "Pasted code", disk: "File", class: "Submission" },
    edited: (file: string): string => `${file}, edited`,
    tasks: {
      example: "The textbook's code",
      blanks: "Fill in the blanks",
      bug: "Find the bug",
      own: "Your own code",
    },
    editor: "Your code. Press Escape to leave it.",
    start: "First call",
    startIsFound: "found when the code runs",
    another: "Another",
    startAgain: "Start again",
    undo: "Undo",
    redo: "Redo",
    openFile: "Open a file",
    save: "Save",
    saveToDisk: "Save to disk",
    remove: "Remove from the list",
    notStored: "This browser will not store this file, so closing the page would lose it.",
    saveNow: "Save it",
    banner: {
      earlierWork: "This file has earlier work in it.",
      startAfresh: "Set it aside and start afresh",
      setAside: (file: string): string => `The earlier work is in the list, as “${file}”.`,
      conflict: (file: string): string =>
        `Another tab has changed this file too, so your text is now “${file}”.`,
      removed: (file: string): string => `“${file}” was removed.`,
      putBack: "Put it back",
      added: (count: number): string => `The ${count} files are in the list above the code.`,
    },
    /** CodeMirror's own words, which are English. */
    phrases: {} as Record<string, string>,
    helps: {
      hint: "Hint",
      answer: "Show the answer",
      reveal: "Show the line",
    },
    keys: {
      tab: "Indent, or go to the next blank",
      outdent: "Outdent",
      comment: "Comment lines out, or in",
      find: "Find and replace",
      leave: "Leave the code",
    },
    position: (call: number, calls: number): string => `Call ${digits(call)} of ${digits(calls)}`,
    maps: "The defects that pass",
    aboutMaps: (click: string): string =>
      `Each square is a defect, and a pink one fails. ${click} one to watch that run.`,
    map: (size: string, passed: number, all: number): string =>
      `${size}: ${passed} of ${all} defects pass`,

    begin:
      "Write the function, or paste a whole program.\nThe sub-board's top-left square is (tr, tc), and its hole is (dr, dc). Write each piece's number into Board. The code runs as you type.",
    pressPlay: "Press Play to watch it run, or change the code and see what happens.",
    addMain: "Make it a whole program, and its input and output are tested too.",
    program: "program",
    console: {
      input: "Input",
      output: "Output",
      format: "The judge's format",
      anyFormat: "Any format",
      same: "✓ It matches the judge's answer",
      differs: (line: number, due: string): string =>
        due ? `Line ${line} should be “${due}”` : `The judge's answer ends before line ${line}`,
      notRun: "Only the function is run on this board.",
    },
    cut: "This run has too many steps to show them all. Choose a smaller board.",
    findIt: (passed: number, all: number): string =>
      `This function has a bug. Can you find it?\nIt passes ${passed} of ${all} boards. Press Play or Back to see where this board goes wrong, and mend the line.`,
    thisBoardPasses: (passed: number, all: number, click: string): string =>
      `This board comes out right, but others do not.\nThe code passes ${passed} of ${all} boards. ${click} a pink square in a small map to open one that fails.`,

    ask: {
      write: (quadrant: string): string => `Which square of the ${quadrant} quadrant?`,
      call: (quadrant: string): string => `Which call covers the ${quadrant} quadrant?`,
      test: (quadrant: string): string => `When is the hole in the ${quadrant} quadrant?`,
    },
    why: {
      write: (hole: string): string =>
        `The hole is elsewhere, at ${hole}, so this quadrant gets a square of the dashed centre piece. `,
      call: (_hole: string): string =>
        "The call takes the quadrant's first row and column, and then its hole. ",
      test: (hole: string): string =>
        `On this board the hole is at ${hole}, but the test must work wherever it is. `,
    },
    hints: {
      write:
        "Take the quadrant's square that touches the centre of the board. The rulers give the names of its row and its column.",
      call: "The top half starts at row tr, and the bottom half at tr + s. Columns go the same way. The hole is the square that was just covered.",
      test: "The bottom half starts at row tr + s, and the right half at column tc + s. Compare dr with one, and dc with the other.",
    },
    askOnLine: {
      write: (line: number): string => `Which square should line ${line} cover?`,
      call: (line: number): string => `What should line ${line} hand on?`,
      test: (line: number): string => `What should line ${line} test?`,
      other: (line: number): string => `What belongs in the blank on line ${line}?`,
    },
    typeOver: (click: string): string => `${click} a box on the lit line, and type.`,

    glossary: [
      "**tr**, **tc**: the first row and column",
      "**dr**, **dc**: the hole, or the defect",
      "**s**: half of **size**; **t**: the piece's number",
    ],
    green: "Green: left to a recursive call",
    corner: (top: string, left: string): string => ` In this call, ${top} and ${left}.`,
    goOn: "Next, cover the centre.\nEach quadrant without the hole gets one square of the centre piece: write the piece's number there, into Board. Then call the function on every quadrant.",
    wellDone: {
      example: "",
      blanks: "Every blank works. Next, try “Find the bug”. ",
      bug: "You have mended it, and “Another” plants a new bug. ",
      own: "",
    },
    mapKey: "Pink defects fail.",

    step: {
      start: "The first call gets the whole board.",
      set: (line: number, values: string): string => `Line ${line} sets ${values}.`,
      test: (line: number, holds: boolean): string => `The test on line ${line} is ${holds}.`,
      write: (line: number, label: string, square: string): string =>
        `Line ${line} writes ${label} on ${square}.`,
      call: (line: number, quadrant: string | null): string =>
        `Line ${line} ${quadrant ? `hands on the ${quadrant} quadrant` : "calls the function again"}.`,
      firstCall: (line: number): string => `Line ${line} calls the function.`,
      read: (line: number): string => `Line ${line} reads the input.`,
      print: (line: number): string => `Line ${line} prints.`,
      return: (line: number): string => `The call returns at line ${line}.`,
      halt: (line: number): string => `The run stops on line ${line}.`,
      current: (size: string, corner: string, hole: string | null): string =>
        `This call is on ${size}, from ${corner}.${hole ? ` It was told that its hole is ${hole}.` : ""}`,
      handed: (size: string, corner: string, hole: string | null): string =>
        `The new call is on ${size}, from ${corner}.${hole ? ` It is told that its hole is ${hole}.` : ""}`,
    },

    record: {
      title: (file: string): string => `Lab record: ${file}`,
      run: (size: string, defect: string): string =>
        `A run on ${size}, with its defect at ${defect}`,
      more: (lines: number): string => `It printed ${lines} more lines.`,
      calls: "The calls that this code makes",
      columns: ["k", "board", "calls", "÷ the last"],
      notRun: "not run",
    },

    sheet: {
      title: "Trace the function",
      key: "Trace the function: answer key",
      call: "call",
      task: (size: string, defect: string, hasBlanks: boolean): string =>
        `${hasBlanks ? "Fill in the blanks. Then run" : "Run"} this code by hand on the ${size} board with its defect at ${defect}. Write each label on its square, and the arguments of the first calls in the table.`,
      noKey: "This code does not run to its end, so the board and the table are not filled in.",
    },
  },
};

const zh: typeof en = {
  write: {
    file: "文件",
    yourFiles: "你的文件",
    taskFiles: "任务",
    origins: { link: "打开的代码", paste: "粘贴的代码", disk: "文件", class: "作业" },
    edited: (file) => `${file}，已修改`,
    tasks: {
      example: "教材代码",
      blanks: "代码填空",
      bug: "找出错误",
      own: "自己写",
    },
    editor: "你的代码。按 Esc 键离开。",
    start: "初始调用",
    startIsFound: "代码能运行后会自动给出",
    another: "换一个",
    startAgain: "重新开始",
    undo: "撤销",
    redo: "重做",
    openFile: "打开文件",
    save: "保存",
    saveToDisk: "保存到电脑",
    remove: "从列表中移除",
    notStored: "浏览器无法保存这个文件，关闭页面后它会丢失。",
    saveNow: "立即保存",
    banner: {
      earlierWork: "这个文件里有以前写的内容。",
      startAfresh: "另存一份，从头开始",
      setAside: (file) => `以前的内容在列表里，名为“${file}”。`,
      conflict: (file) => `另一个标签页也修改了这个文件，你的内容已另存为“${file}”。`,
      removed: (file) => `已移除“${file}”。`,
      putBack: "恢复",
      added: (count) => `${count} 个文件都在代码上方的列表里。`,
    },
    phrases: {
      Find: "查找",
      Replace: "替换",
      next: "下一个",
      previous: "上一个",
      all: "全选",
      "match case": "区分大小写",
      regexp: "正则表达式",
      "by word": "全字匹配",
      replace: "替换",
      "replace all": "全部替换",
      close: "关闭",
      "current match": "当前匹配",
      "on line": "所在行",
      "replaced $ matches": "已替换 $ 处",
      "replaced match on line $": "已替换第 $ 行的匹配",
      "Go to line": "跳转到行",
      go: "跳转",
      "Control character": "控制字符",
      "Selection deleted": "已删除所选内容",
    },
    helps: { hint: "提示", answer: "显示答案", reveal: "指出错误行" },
    keys: {
      tab: "缩进，或跳到下一个空",
      outdent: "减少缩进",
      comment: "注释或取消注释",
      find: "查找和替换",
      leave: "离开代码框",
    },
    position: (call, calls) => `第 ${digits(call)} / ${digits(calls)} 次调用`,
    maps: "哪些特殊方格能通过",
    aboutMaps: (click) =>
      `每一格是特殊方格的一个位置，粉色表示不通过。${click}一格可以看那次执行过程。`,
    map: (size, passed, all) => `${size}：${all} 个位置中有 ${passed} 个通过`,

    begin:
      "写出递归函数，或者粘贴整个程序。\n子棋盘的左上角是 (tr, tc)，特殊方格是 (dr, dc)。把骨牌的编号写进 Board。代码会随着输入自动运行。",
    pressPlay: "按“播放”观看执行过程，或者改一改代码看看会怎样。",
    addMain: "把它补成完整的程序，输入和输出也会得到测试。",
    program: "主程序",
    console: {
      input: "输入",
      output: "输出",
      format: "评测格式",
      anyFormat: "任意格式",
      same: "✓ 与评测的答案一致",
      differs: (line, due) => (due ? `第 ${line} 行应为“${due}”` : `评测的答案没有第 ${line} 行`),
      notRun: "这个棋盘上只运行了递归函数。",
    },
    cut: "这次执行的步数太多，无法全部显示。请选小一点的棋盘。",
    findIt: (passed, all) =>
      `这个函数有错，你能找到吗？\n它只通过了 ${all} 个棋盘中的 ${passed} 个。按“播放”或“上一步”，看看棋盘从哪里开始出错，再改正那一行。`,
    thisBoardPasses: (passed, all, click) =>
      `这个棋盘是对的，但还有棋盘不对。\n代码通过了 ${all} 个棋盘中的 ${passed} 个。${click}小图里的粉色方格，可以打开出错的棋盘。`,

    ask: {
      write: (quadrant) => `${quadrant}角子棋盘要盖哪一格？`,
      call: (quadrant) => `怎样递归处理${quadrant}角子棋盘？`,
      test: (quadrant) => `特殊方格何时在${quadrant}角子棋盘里？`,
    },
    why: {
      write: (hole) => `特殊方格在 ${hole}，不在这里，所以虚线的中心骨牌要盖住它的一格。`,
      call: () => "调用时先给出子棋盘的起始行和起始列，再给出它的特殊方格。",
      test: (hole) => `这个棋盘的特殊方格在 ${hole}，但无论它在哪里，判断都要正确。`,
    },
    hints: {
      write: "取这个子棋盘里紧挨棋盘中心的那一格。标尺上写着它的行和列该怎么表示。",
      call: "上半部分从第 tr 行开始，下半部分从第 tr + s 行开始，列也一样。特殊方格就是刚盖上的那一格。",
      test: "下半部分从第 tr + s 行开始，右半部分从第 tc + s 列开始。把 dr 和 dc 分别与它们比较。",
    },
    askOnLine: {
      write: (line) => `第 ${line} 行应当盖哪一格？`,
      call: (line) => `第 ${line} 行应当传入什么？`,
      test: (line) => `第 ${line} 行应当判断什么？`,
      other: (line) => `第 ${line} 行的空应当填什么？`,
    },
    typeOver: (click) => `${click}高亮行里的方框，然后输入。`,

    glossary: [
      "**tr**、**tc**：起始行和起始列",
      "**dr**、**dc**：特殊方格的行和列",
      "**s**：**size** 的一半；**t**：骨牌编号",
    ],
    green: "绿色：已交给递归调用",
    corner: (top, left) => `这次调用中 ${top}，${left}。`,
    goOn: "接下来，盖住中心。\n不含特殊方格的三个子棋盘各要盖住一格：把骨牌的编号写进 Board 里的这几格，再对每个子棋盘递归调用。",
    wellDone: {
      example: "",
      blanks: "所有的空都填对了，接着可以试试“找出错误”。",
      bug: "错误改好了，按“换一个”可以再找一个。",
      own: "",
    },
    mapKey: "粉色的位置不通过。",

    step: {
      start: "第一次调用处理整个棋盘。",
      set: (line, values) => `第 ${line} 行令 ${values}。`,
      test: (line, holds) => `第 ${line} 行的条件${holds ? "成立" : "不成立"}。`,
      write: (line, label, square) => `第 ${line} 行在 ${square} 写入 ${label}。`,
      call: (line, quadrant) =>
        `第 ${line} 行${quadrant ? `递归处理${quadrant}角子棋盘` : "再次调用函数"}。`,
      firstCall: (line) => `第 ${line} 行调用递归函数。`,
      read: (line) => `第 ${line} 行读取输入。`,
      print: (line) => `第 ${line} 行输出。`,
      return: (line) => `这次调用在第 ${line} 行返回。`,
      halt: (line) => `运行停在了第 ${line} 行。`,
      current: (size, corner, hole) =>
        `当前调用处理从 ${corner} 开始的 ${size} 棋盘${hole ? `，传入的特殊方格是 ${hole}` : ""}。`,
      handed: (size, corner, hole) =>
        `新的调用处理从 ${corner} 开始的 ${size} 棋盘${hole ? `，传入的特殊方格是 ${hole}` : ""}。`,
    },

    record: {
      title: (file) => `实验记录：${file}`,
      run: (size, defect) => `一次运行：${size}，特殊方格在 ${defect}`,
      more: (lines) => `后面还有 ${lines} 行输出。`,
      calls: "这段代码实际的调用次数",
      columns: ["k", "棋盘", "调用次数", "与上一行之比"],
      notRun: "未运行",
    },

    sheet: {
      title: "跟踪递归函数",
      key: "跟踪递归函数：参考答案",
      call: "调用",
      task: (size, defect, hasBlanks) =>
        `${hasBlanks ? "先填空，再" : ""}在 ${size} 的棋盘上手工执行这段代码，特殊方格在 ${defect}。把编号写在方格里，并把前几次调用的参数填入表中。`,
      noKey: "这段代码不能运行到结束，所以棋盘和表格没有填写。",
    },
  },
};

export type Strings = typeof en;
addStrings(en, zh);
