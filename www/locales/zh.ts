import type { Locale } from "./index";
import { digits } from "./numbers";

export const zh: Locale = {
  name: "中文",
  tag: "zh-CN",
  title: "Tromino：用棋盘覆盖学分治",
  noWasm:
    "无法加载 WebAssembly，Tromino 需要它来覆盖棋盘。请使用新版 Chrome、Edge、Firefox 或 Safari，并确认没有禁用 WebAssembly。",
  close: "关闭",
  copied: "已复制",
  copyFailed: "浏览器不允许复制",
  quadrant: { tl: "左上", tr: "右上", bl: "左下", br: "右下" },

  header: {
    mode: "模式",
    modes: { watch: "观看", predict: "预测", solve: "拼图", check: "检查" },
    board: "棋盘",
    size: "棋盘大小",
    smaller: "缩小棋盘",
    larger: "扩大棋盘",
    goTo: "跳转…",
    present: "演示",
    leavePresent: "退出演示",
  },

  board: {
    name: (size, defect) => `${size} 棋盘，特殊方格在 ${defect}`,
    defectAt: (place) => `特殊方格 ${place}`,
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
    level: (level, k) => (level === 0 ? `共 ${k} 层` : `第 ${level} 层，共 ${k} 层`),
  },

  hole: (isDefect) => (isDefect ? "特殊方格" : "已覆盖方格"),

  say: {
    start: "**点击任意方格**，把它设为特殊方格，再按**播放**，用 L 型骨牌覆盖其余方格。",
    enter: (size, quadrant, hole, taken) =>
      quadrant === null
        ? `从**整个 ${size} 棋盘**开始。它恰有一个不用覆盖的方格：${hole} 处的特殊方格。`
        : `进入**${quadrant}角**的 ${size} 子棋盘。它恰有一个${taken} ${hole}：问题相同，规模更小。`,
    split: (size, half, quadrant, taken) =>
      `把 ${size} 棋盘分成四个 ${half} 子棋盘，只有**${quadrant}角**的子棋盘含有${taken}。骨牌该放在哪里？`,
    place: (size, quadrant, taken) =>
      `这个 ${size} 棋盘的${taken}位于**${quadrant}角**的子棋盘中。在中心放一块骨牌，其余三个子棋盘就各有一个已覆盖方格。`,
    base: (quadrant, taken) =>
      `这个 2\u00A0×\u00A02 棋盘的${taken}在**${quadrant}角**，一块骨牌正好填满。四个 1\u00A0×\u00A01 子棋盘都无需再覆盖：这是**递归出口**。`,
    returned: (size, count) =>
      `这个 ${size} 棋盘已用 ${digits(count)} 块骨牌**覆盖完毕**，本次调用返回。`,
    resumed: (size, quadrant) => `回到 ${size} 棋盘，循环接着处理**${quadrant}**子棋盘。`,
    levelEnd: (level, boards, size) =>
      `**第 ${level} 层**完成，剩下 ${digits(boards)} 个 ${size} 子棋盘，每个恰有一格不用再覆盖：问题相同，规模更小。`,
    rush: "每个棋盘的做法都一样：**在中心放一块骨牌**，再依次处理四个子棋盘。",
    rushLevel: (level, size) => `**第 ${level} 层**：在每个 ${size} 子棋盘的中心放一块骨牌。`,
    finished: (count) =>
      `**覆盖完成！**共用 ${digits(count)} 块 L 型骨牌。换一个方格试试，同样能覆盖。`,
  },

  tabs: {
    title: "讲解",
    code: "代码",
    tree: "递归树",
    proof: "证明",
    output: "输出",
    fold: "收起面板",
    unfold: "展开面板",
  },

  code: {
    notation: "代码语言",
    notations: { pseudo: "伪代码", cpp: "C++", python: "Python" },
    listing: "程序",
    copy: "复制",
    recursion: {
      enter: "覆盖(棋盘, 已覆盖方格):",
      base: "  若棋盘是 1 × 1: 返回",
      split: "  把棋盘分成四个子棋盘",
      place: "  在中心放一块骨牌，缺口朝向已覆盖方格",
      recurse: "  对每个子棋盘: 覆盖(子棋盘, 它的已覆盖方格)",
      return: "  返回",
    },
    loop: {
      start: "本层 = [整个棋盘]",
      repeat: "对每一层:",
      enter: "  对本层的每个棋盘:",
      split: "    把棋盘分成四个子棋盘",
      place: "    在中心放一块骨牌，缺口朝向已覆盖方格",
      level: "  本层 = 分出的所有子棋盘",
    },
    finish: "完成这个子棋盘",
    toCaller: "返回上层调用",
    lineByLine: "逐行执行",
    stack: "调用栈",
    path: "从整个棋盘出发的路径",
    emptyStack: "空：棋盘已覆盖完毕。",
    wholeBoard: "整个棋盘",
    depth: (calls) => ` · 共 ${calls} 层`,
    hole: (place, taken) => `${taken} ${place}`,
  },

  tree: {
    title: "递归树",
    status: { finished: "已完成", active: "执行中", started: "已开始", waiting: "等待中" },
  },

  proof: {
    claim: "**命题：**恰有一个特殊方格的 2ᵏ × 2ᵏ 棋盘总能用 L 型骨牌覆盖。",
    base: "**归纳基础（k = 1）：**无论特殊方格在哪里，其余三格正好是一块骨牌。",
    step: "**归纳步骤：**假设命题对 k − 1 成立。把棋盘一分为四，一个子棋盘含特殊方格；在中心放一块骨牌，其余三个各有一格被覆盖，把它看作该子棋盘的特殊方格。由归纳假设，四个子棋盘都能覆盖。",
    pieces: "**骨牌数：**每一层是上一层的四倍：",
    work: "**时间复杂度：**T(k) = 4T(k − 1) + O(1)，解得 T(k) = O(4ᵏ)，与方格数成正比。",
  },

  output: {
    format: "格式",
    input: "输入",
    set: "设置棋盘",
    copyInput: "复制输入",
    text: "程序的输出",
    copy: "复制输出",
    download: "下载",
    hints: {
      letters: "先是数据组数，每组为 k、行、列，从 1 开始计数。",
      numbers: "k、列、行，从 1 开始计数。注意列在前。",
      shapes: "k、列、行，从 0 开始计数。注意列在前。",
      textbook: "边长、行、列，从 0 开始计数。",
      pieces: "k、行、列，从 1 开始计数，同洛谷 P1228。",
    },
    firstOf: (cases) => `共 ${digits(cases)} 组数据，棋盘显示第一组。`,
    onlyDownload: (size) => `最大显示 ${size} 的文本，这个棋盘请下载查看。`,
    tooLarge: (size) => `最大可下载 ${size} 的棋盘。tromino 命令可输出到 k = 14。`,
    error: ({ line, fault }) => {
      if (fault.code === "surplus") return `第 ${line} 行：多了一个值“${fault.value}”。`;
      const name = { cases: "数据组数", k: "k ", side: "边长", row: "行号", col: "列号" }[
        fault.field
      ];
      const kind = fault.field === "side" ? " 2 的幂" : "整数";
      const range = `${digits(fault.min)} 到 ${digits(fault.max)} 之间的${kind}`;
      return fault.code === "missing"
        ? `第 ${line} 行：缺少${name}，应为 ${range}。`
        : `第 ${line} 行：${name}是“${fault.value}”，应为 ${range}。`;
    },
  },

  pieces: {
    title: "你的骨牌",
    orientation: "方向",
    rotate: "旋转",
    place: "放置",
    remove: "移除",
    byMouse: "点击方格，把骨牌的拐角放在那里。按 R 或右键旋转。",
    byTouch: "点一下方格预览，再点一下放置。",
    cursor: (place, gap, covered) =>
      covered ? `${place}，已覆盖` : `拐角在 ${place}，缺口在${gap}`,
  },

  predict: {
    first: "现在由你来执行算法。**第一块骨牌放在哪里？**转好方向，再放下。",
    ask: "**算法会把下一块骨牌放在哪里？**转好方向，再放下。",
    feedback: {
      right: "**正确！**下一块放在哪里？",
      shown: "就是这里：放在中心，缺口朝向已覆盖方格。**试试下一块。**",
      "sub-board": "**还没轮到这个子棋盘。**算法接下来处理哪一个？",
      centre: "棋盘选对了，但骨牌**不在它的中心**。",
      gap: "位置在中心，但**缺口要朝向已覆盖方格**。",
    },
    whereHint: (size) => `下一次调用处理**框出的 ${size} 棋盘**。`,
    howHint: "把它一分为四。**哪三个子棋盘还没有已覆盖方格？**",
    finished: (right, total) =>
      total === 0
        ? "**棋盘已覆盖完毕。**重新开始，自己放一遍吧。"
        : `**棋盘覆盖完毕！**${digits(total)} 块骨牌中，你一次放对了 ${digits(right)} 块。`,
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

  solve: {
    start: "**覆盖特殊方格以外的所有方格**，怎么放都可以。",
    remaining: (count) => `**还差 ${count} 块。**点已放的骨牌可以把它拿走。`,
    solved: (standard) =>
      standard
        ? "**成功！**这正是分治算法得到的覆盖。"
        : "**成功！**这和分治算法得到的覆盖不同，但同样正确。",
    blocked: {
      edge: "这块骨牌会**超出棋盘**。",
      defect: "这块骨牌会**盖住特殊方格**。",
      piece: "这块骨牌会与别的骨牌**重叠**。",
    },
    open: "**可以**，当前局面仍能完成。",
    cleared: "棋盘变了，骨牌已清空。按**撤销**可以一并恢复。",
    stuck: (undo) => `当前局面**无法完成**。撤回最后 ${undo} 块后即可完成。`,
    hinted: (place, gap) => `试试图中这一块：**拐角在 ${place}**，缺口在${gap}。这样放可以完成。`,
    ways: digits,
    waysMeaning: () => "种完成方法",
    assess: "还能完成吗？",
    hint: "提示",
    finish: "帮我完成",
    undo: "撤销",
    redo: "重做",
    clear: "清空",
  },

  check: {
    start: "**粘贴程序的输出**，或把文件拖到这里。内容不会离开你的浏览器。",
    box: "你的程序的输出",
    placeholder: "2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5",
    pasted: "粘贴的文本",
    tooLongToShow: (name) => `${name}：内容太长，不在此显示。`,
    chooseFile: "选择文件",
    example: "试一个例子",
    strict: (size, defect) => `必须是特殊方格在 ${defect} 的 ${size} 棋盘`,
    board: "棋盘",
    boardOf: (number, count, status) => `第 ${number} 个，共 ${count} 个：${status}`,
    status: { correct: "正确", wrong: "错误", unreadable: "无法识别" },
    tally: (correct, count) => `${count} 个中有 ${correct} 个正确`,
    truncated: (count) => `只检查了前 ${count} 个棋盘。`,
    correct: (standard) =>
      standard
        ? "**正确。**这就是分治算法得到的覆盖。"
        : "**正确。**这是合法的覆盖，但不是分治算法得到的那一种。",
    wrong: (count) => `**不正确：**这个棋盘有 ${digits(count)} 处错误。`,
    cannotRead: (cause) => `**无法识别。**${cause}`,
    summary: (size, defect, reading) =>
      `${size}${defect ? `，特殊方格在 ${defect}` : ""}，按${reading}解读。`,
    readings: {
      numbers: "骨牌编号",
      orientations: "骨牌方向",
      colours: "颜色",
      pieces: "骨牌列表",
    },
    faults: "错误",
    more: (count) => `另有 ${digits(count)} 处`,
    fault: (fault, place) => {
      switch (fault.code) {
        case "unfilled":
          return "这个方格没有被覆盖。";
        case "stray-square":
          return "这个方格的标记与它所在的骨牌不一致。";
        case "not-an-l":
          return "带这个标记的方格没有构成三格的 L 型。";
        case "label-reused":
          return "这个标记用在了不止一块骨牌上。";
        case "label-not-reused":
          return "这个标记只用了一次，而其他标记都重复使用。";
        case "wrong-orientation":
          return "这块骨牌用了另一个方向的标记。";
        case "overlap":
          return `第 ${fault.line} 行的骨牌盖住了已覆盖的方格。`;
        case "off-board":
          return `第 ${fault.line} 行的骨牌超出了棋盘。`;
        case "bad-gap":
          return `第 ${fault.line} 行的最后一个数应在 1 到 4 之间。`;
        case "wrong-size":
          return `棋盘的 k = ${fault.found}，但要求 k = ${fault.expected}。`;
        case "defect-swapped":
          return `特殊方格应在 ${place(fault.expected)}：行和列可能写反了。`;
        case "defect-from-zero":
          return `特殊方格应在 ${place(fault.expected)}：行列都差 1，可能是从 0 开始计数了。`;
        case "defect-from-bottom":
          return `特殊方格应在 ${place(fault.expected)}：行号可能是从下往上数的。`;
        case "defect-elsewhere":
          return `特殊方格应在 ${place(fault.expected)}。`;
      }
    },
    unreadable: (cause) => {
      switch (cause.code) {
        case "empty":
          return "文本是空的。";
        case "no-board":
          return "文本中没有找到棋盘。";
        case "bad-shape":
          return `从第 ${cause.line} 行起有 ${cause.rows} 行，每行 ${cause.width} 个值；棋盘应是边长为 2、4、8、16 等的正方形。`;
        case "ragged-row":
          return `第 ${cause.line} 行有 ${cause.values} 个值，而相邻各行有 ${cause.width} 个。`;
        case "one-label":
          return "整个棋盘只有一种标记：要么没有放骨牌，要么无法区分骨牌。";
        case "board-too-large":
          return "最大可读取 2,048 × 2,048 的棋盘，这个棋盘更大。";
        case "file-too-large":
          return "最大可读取 64 MiB 的文件，这个文件更大。";
      }
    },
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
    base: "行列起始编号",
    theme: "主题",
    themes: { light: "浅色", dark: "深色" },
  },

  share: {
    title: "分享",
    link: "当前画面的链接",
    copyLink: "复制链接",
    qr: "链接的二维码",
    fromFile: "本页是从文件打开的，链接只在这台电脑上有效。要发给别人，请保存离线版。",
    fromLoopback: "本页由本机提供，链接只在这台电脑上有效。要发给别人，请保存离线版。",
    embed: "嵌入幻灯片或课程网页",
    copyEmbed: "复制 iframe",
    files: "文件",
    offline: "保存离线版",
    png: "PNG 图片",
    svg: "SVG 图片",
    zoomForSvg: "放大到能看见骨牌，才能把这个棋盘保存为 SVG。",
    print: "打印",
    worksheet: "练习单",
    key: "参考答案",
    tooFine: (size) => `最大可打印 ${size} 的棋盘。`,
  },

  handout: {
    titles: { worksheet: "棋盘覆盖", key: "棋盘覆盖：参考答案" },
    name: "姓名",
    task: (size, row, col) =>
      `这个 ${size} 棋盘的特殊方格在第 ${row} 行第 ${col} 列。请用三格的 L 型骨牌覆盖其余所有方格，骨牌不能重叠。`,
    method:
      "把棋盘分成四个子棋盘，在中心画一块骨牌，使每个子棋盘恰有一格被占。再对每个子棋盘照此办理，并按顺序给骨牌编号。",
    question: "你用了多少块骨牌？边长加倍的棋盘需要多少块？",
    answer: (count) =>
      `分治算法共用 ${digits(count)} 块骨牌，图中按放置顺序编号。边长加倍需要 4 × ${count} + 1 = ${digits(4n * count + 1n)} 块。`,
  },

  help: {
    title: "帮助",
    about:
      "点击任一方格可将它设为特殊方格，也可以直接拖动特殊方格。在别处拖动可平移，滚轮或双指可缩放。棋盘上，圆点表示当前子棋盘的已覆盖方格，圆圈表示这块骨牌新覆盖的三个方格。棋盘获得焦点时，可以使用下列按键。",
    placing: "预测和拼图",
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
    place: "放置、移除",
    undo: "撤销、重做",
    defect: "移动特殊方格",
    zoom: "放大、缩小、显示全盘",
    pan: "平移",
    present: "全屏演示",
    list: "显示本列表",
  },

  notice: {
    badLink: (entries) => `链接中的${entries.join("、")}在这里无效，已改用默认值。`,
    checking: "文本较长，正在检查，可能需要几秒钟…",
    solveSize: "拼图最大支持 16 × 16，棋盘已改为这个大小。",
    unreadableFile: (name) => `无法打开“${name}”。它是文件夹吗？`,
    dismiss: "知道了",
  },
};
