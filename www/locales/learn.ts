// Learn. In a page's text the first line is its headline, and each further line is a paragraph.
// {Click} becomes the word for a click or a tap.

import { addStrings } from "./strings";

const en = {
  learn: {
    pages: "Pages",
    back: "Back",
    next: "Next",
    position: (page: number, count: number): string => `${page} / ${count}`,
    showAnswer: "Show the answer",
    goOn: "Show the answer or run the page, and then turn it",
    pickUp: "Pick up the piece, so that the arrows move it",
    board: "Board",
    replay: "Play again",
    onePiece: "One piece",
    dive: "Zoom in to the defect",
    surface: "Zoom out",
    covered:
      "**Covered!** Five pieces did it. Does it work on every board like this, however large?",
    stuck: (how: string): string => `**Stuck.** The rest cannot be covered now. ${how}`,
    notYet:
      "**Not yet.** The piece must take one square from each of the three empty quadrants. Where do they meet?",
    placed:
      "**That is the whole trick.** One piece at the centre, and every quadrant has exactly one square taken. A taken square is called a **hole**.",
    onwards: {
      predict: "the next piece",
      solve: "any board",
      write: "the function",
      check: "your output",
    },
    notShared: "The link opens this page as it starts, without your answer, pieces or choice.",
    subBoard: "Size of the sub-board",
    slide: "Move the sub-board",
  },

  lesson: {
    puzzle: {
      kicker: "The puzzle",
      text: "Cover the board\nOne square is broken: the **defect**. Cover all the others with **trominoes**: L-shaped pieces of three squares. A colour only shows which way a piece is turned.",
    },
    count: {
      kicker: "The count",
      text: "Pieces come in threes\nOn a 4\u00A0×\u00A04 board, five pieces cover 16 − 1 = 15 squares. Doubling the side gives 63, then 255. For a side of 2ᵏ it is 4ᵏ\u00A0−\u00A01, always a multiple of 3.",
      question: "So can 1,024\u00A0×\u00A01,024 be covered?",
      answers: [
        {
          text: "Yes, by the count",
          why: "**The count is not enough.** A count can mislead: this little board has 9 squares, yet no three pieces cover it. We need a method.",
        },
        {
          text: "The count cannot tell",
          why: "**Right.** A count can mislead: this little board has 9 squares, yet no three pieces cover it. We need a method.",
        },
      ],
    },
    smallest: {
      kicker: "The smallest case",
      text: "2\u00A0×\u00A02 is easy\nWherever the defect is, the other three squares make exactly one piece.\n**Try it.** {Click} another square to move the defect.",
    },
    split: {
      kicker: "The idea",
      text: "Split a big board in four\nThe **quadrant** with the defect is our puzzle again, only smaller. The other three are not: they have no square taken.\n**Where can one piece take a square from all three?**",
    },
    divide: {
      kicker: "Divide",
      text: "Four smaller copies of the same problem\nPull the quadrants apart. Each is a 4\u00A0×\u00A04 board with one **hole**, a square that needs no cover: the defect, or a dotted square of the centre piece.\n**Try it.** Drag the defect into another quadrant.",
    },
    again: {
      kicker: "Divide again",
      text: "The same trick, four times\nEach 4\u00A0×\u00A04 board gets a piece at its centre, with its missing corner towards the hole. Then it splits in four.\nNow there are sixteen 2\u00A0×\u00A02 boards, each with one hole.",
    },
    conquer: {
      kicker: "Conquer",
      text: "These you can already do\nA 2\u00A0×\u00A02 board with one hole takes exactly one piece. So all sixteen are covered.",
    },
    combine: {
      kicker: "Combine",
      text: "Slide them back together\nThe three squares of each centre piece meet again, and the whole board is covered.\nThat is **divide and conquer**: turn a problem into smaller copies of itself, solve those, and join the answers.",
    },
    proof: {
      kicker: "Why it always works",
      text: "Each size leans on the last\n2\u00A0×\u00A02 works with its hole anywhere. One piece turns 4\u00A0×\u00A04 into four of those, so 4\u00A0×\u00A04 works too. Then 8\u00A0×\u00A08 does, then 16\u00A0×\u00A016, for ever. This is **induction**.",
      question: "Which hole may be anywhere, not just in a corner?",
      answers: [
        {
          text: "The one it came with",
          why: "**Right.** One quadrant of this 16\u00A0×\u00A016 board keeps the old hole. So each smaller size must work with a hole anywhere.",
        },
        {
          text: "The three dotted ones",
          why: "**Look again.** The dotted holes are always in corners. The old one may be anywhere, so each smaller size must allow that.",
        },
      ],
    },
    code: {
      kicker: "The code",
      text: "A function that calls itself\nThis is **recursion**. The framed board is running, and its caller waits for it to return. A 2\u00A0×\u00A02 board leaves four 1\u00A0×\u00A01 holes, with nothing to do.",
    },
    coordinates: {
      kicker: "Rows and columns",
      text: "Where is the centre?\nA call knows its top-left square, row **tr** and column **tc**, and half its side, **s**.\n**At which row does the top half end, and at which does the bottom half start?** Drag the framed sub-board to test your answer.",
    },
    cost: {
      kicker: "The cost",
      text: "Four times the calls on each level\nA side of 2ᵏ takes T(k)\u00A0=\u00A04T(k\u00A0−\u00A01)\u00A0+\u00A01 pieces. Colour now shows the level.",
      conclusion: "That is O(4ᵏ). **No method can do better:** every piece must be placed.",
    },
    billion: {
      kicker: "Huge boards",
      text: "A billion squares a side\nThis board is split 30 times over. From afar, each square is a huge block of them, and each L is a great many real pieces.\nZoom in anywhere: it is the same picture at every scale.",
    },
    others: {
      kicker: "Beyond",
      text: "There are other ways\nUp to 4\u00A0×\u00A04, a board can be covered in only one way. This 8\u00A0×\u00A08 board has 30,355.\nOur method finds one of them without ever trying a wrong piece.",
      choices: ["Another way", "Our method"],
    },
    beyond: {
      kicker: "Beyond",
      text: "What about other sizes?\nThey cannot be halved again and again. On 5\u00A0×\u00A05 only the green defects work. The mathematicians Chu and Johnsonbaugh proved that any defect works if the side is neither 5 nor a multiple of 3.",
      choices: ["5\u00A0×\u00A05", "7\u00A0×\u00A07"],
    },
  },
};

const zh: typeof en = {
  learn: {
    pages: "页面",
    back: "上一页",
    next: "下一页",
    position: (page, count) => `${page} / ${count}`,
    showAnswer: "显示答案",
    goOn: "先显示答案或运行本页，再翻页",
    pickUp: "拿起骨牌，之后用方向键移动",
    board: "棋盘",
    replay: "再看一遍",
    onePiece: "放一块",
    dive: "放大到特殊方格",
    surface: "显示全盘",
    covered: "**覆盖成功！**共用 5 块骨牌。棋盘再大，也一定能覆盖吗？",
    stuck: (how) => `**走不通了。**剩下的方格已无法覆盖。${how}`,
    notYet: "**还不对。**这块骨牌要在三个空的子棋盘中各盖住一格。它们在哪里会合？",
    placed:
      "**关键就在这一步。**在会合处放一块骨牌，被它盖住的方格就可以看作各子棋盘的**特殊方格**。",
    onwards: { predict: "下一块放哪里", solve: "任意棋盘", write: "递归函数", check: "你的输出" },
    notShared: "链接打开的是本页的初始状态，不含你的回答、骨牌或选择。",
    subBoard: "子棋盘的大小",
    slide: "移动子棋盘",
  },

  lesson: {
    puzzle: {
      kicker: "问题描述",
      text: "棋盘覆盖问题\n棋盘中恰有一个方格与众不同，称为**特殊方格**。请用 L 型骨牌覆盖其余所有方格。骨牌可以旋转，但不得重叠。",
    },
    count: {
      kicker: "先数一数",
      text: "每块骨牌占三格\n设棋盘的边长为 2ᵏ，即 2、4、8、16……则待覆盖的方格有 4ᵏ − 1 个，总是 3 的倍数。",
      question: "由此能断定 1,024\u00A0×\u00A01,024 的棋盘可以覆盖吗？",
      answers: [
        {
          text: "能",
          why: "**这只是必要条件。**图中 3\u00A0×\u00A03 棋盘有 9 格，也是 3 的倍数，却无法覆盖，不妨一试。我们还需要一种方法。",
        },
        {
          text: "不能",
          why: "**对，这只是必要条件。**图中 3\u00A0×\u00A03 棋盘有 9 格，却无法覆盖，不妨一试。我们还需要一种方法。",
        },
      ],
    },
    smallest: {
      kicker: "从最简单的情形入手",
      text: "2\u00A0×\u00A02 棋盘只需一块骨牌\n无论特殊方格在哪里，其余三格恰好构成一个 L 型。\n**试一试：**{Click}别的方格，移动特殊方格。",
    },
    split: {
      kicker: "算法思想",
      text: "把大棋盘一分为四\n含特殊方格的**子棋盘**与原问题相同，只是规模更小。其余三个却没有特殊方格。\n**一块骨牌放在哪里，能让它们也各有一个？**",
    },
    divide: {
      kicker: "分解",
      text: "四个规模更小的相同问题\n把子棋盘拉开来看：每个都是 4\u00A0×\u00A04 棋盘，都恰有一格不用覆盖，即原来的特殊方格或带圆点的方格。\n**试一试：**把特殊方格拖到另一个子棋盘里。",
    },
    again: {
      kicker: "继续分解",
      text: "对每个子棋盘如法炮制\n在每个 4\u00A0×\u00A04 棋盘的中心放一块骨牌，缺口朝向它的特殊方格，再一分为四。\n于是得到 16 个 2\u00A0×\u00A02 棋盘，各有一个特殊方格。",
    },
    conquer: {
      kicker: "求解",
      text: "子问题已经小到可以直接求解\n每个 2\u00A0×\u00A02 棋盘恰好放一块骨牌，16 个子问题全部解决。",
    },
    combine: {
      kicker: "合并",
      text: "拼回原来的棋盘\n中心骨牌的三个方格重新连在一起，整个棋盘覆盖完毕。\n这就是**分治法**：把问题分解为规模更小的相同问题，分别求解，再合并结果。",
    },
    proof: {
      kicker: "正确性",
      text: "用数学归纳法证明\n特殊方格在任意位置时，2\u00A0×\u00A02 棋盘都能覆盖。放一块骨牌，4\u00A0×\u00A04 棋盘就化为四个这样的问题，所以也能覆盖。依此类推，8\u00A0×\u00A08、16\u00A0×\u00A016……都能覆盖。",
      question: "归纳假设为什么必须说“任意位置”？",
      answers: [
        {
          text: "因为原有的特殊方格",
          why: "**对。**新增的三个总在角上，而原有的那个可能位于子棋盘的任何位置。",
        },
        {
          text: "因为新增的特殊方格",
          why: "**再看一看。**新增的三个总在角上；位置不确定的是原有的那个。",
        },
      ],
    },
    code: {
      kicker: "算法描述",
      text: "写成递归函数\n粗框内是正在执行的调用，上一层调用等它返回后再继续。2\u00A0×\u00A02 棋盘放好骨牌后，四个 1\u00A0×\u00A01 子棋盘无需再覆盖，递归结束。",
    },
    coordinates: {
      kicker: "行与列",
      text: "中心在哪里？\n每次调用都知道左上角的行号 **tr**、列号 **tc**，以及边长的一半 **s**。\n**上半部分到哪一行为止？下半部分从哪一行开始？**拖动框出的子棋盘，检验你的答案。",
    },
    cost: {
      kicker: "复杂度分析",
      text: "每一层的调用次数是上一层的 4 倍\n边长为 2ᵏ 时要用 T(k)\u00A0=\u00A04T(k\u00A0−\u00A01)\u00A0+\u00A01 块骨牌。图中颜色表示层次。",
      conclusion: "解得 T(k)\u00A0=\u00A0O(4ᵏ)。骨牌总要全部放下，所以它是**渐近最优**的。",
    },
    billion: {
      kicker: "任意规模",
      text: "边长十亿的棋盘\n这个棋盘要分解 30 层。远看时每一格都代表一大片方格，每个 L 型又由更小的 L 型拼成。\n随处放大看看：各个尺度上的图案都一样。",
    },
    others: {
      kicker: "拓展",
      text: "覆盖方案并不唯一\n4\u00A0×\u00A04 及更小的棋盘只有一种方案，而图中的 8\u00A0×\u00A08 棋盘有 30,355 种。\n分治法不必试探和回溯，就能直接构造出其中一种。",
      choices: ["另一种方案", "分治法的方案"],
    },
    beyond: {
      kicker: "拓展",
      text: "边长不是 2 的幂呢？\n5\u00A0×\u00A05 棋盘的特殊方格必须在绿色位置。Chu 和 Johnsonbaugh 证明：只要 n 不是 5，也不是 3 的倍数，无论特殊方格在哪里，n\u00A0×\u00A0n 棋盘都能覆盖。",
      choices: ["5\u00A0×\u00A05", "7\u00A0×\u00A07"],
    },
  },
};

export type Strings = typeof en;
addStrings(en, zh);
