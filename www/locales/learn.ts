// Learn. In a page's text the first line is its headline, and each further line is a paragraph.
// {Click} becomes the word for a click or a tap.

const en = {
  learn: {
    name: "Learn",
    pages: "Pages",
    back: "Back",
    next: "Next",
    position: (page: number, count: number): string => `${page} / ${count}`,
    turn: "Next page, previous page",
    pickUp: "Pick up the piece, so that the arrows move it",
    board: "Board",
    replay: "Play again",
    onePiece: "One piece",
    dive: "Zoom in to the defect",
    surface: "Zoom out",
    covered:
      "**Covered!** Five pieces did it. Does it work on every board like this, however large?",
    notYet:
      "**Not yet.** The piece must take one square from each of the three empty quadrants. Where do they meet?",
    placed:
      "**That is the whole trick.** One piece at the centre, and every quadrant has exactly one square taken. We call that square its **hole**.",
    onwards: { predict: "the next piece", solve: "any board", check: "your program" },
  },

  lesson: {
    puzzle: {
      kicker: "The puzzle",
      text: "Cover the board\nOne square is broken: the **defect**. Cover all the others with L-shaped pieces of three squares. Pieces may turn, but not overlap.",
    },
    count: {
      kicker: "The count",
      text: "Pieces come in threes\nOur boards have a side of 2, 4, 8, 16 and so on: 2ᵏ. That leaves 4ᵏ − 1 squares to cover, always a multiple of 3.",
      question: "So can 1,024\u00A0×\u00A01,024 be covered?",
      answers: [
        {
          text: "Yes, by the count",
          why: "**The count is not enough.** This 3\u00A0×\u00A03 board has 9 squares, a multiple of 3, yet no three pieces cover it. Try! We need a method.",
        },
        {
          text: "The count cannot tell",
          why: "**Right.** This 3\u00A0×\u00A03 board has 9 squares, a multiple of 3, yet no three pieces cover it. Try! We need a method.",
        },
      ],
    },
    smallest: {
      kicker: "The smallest case",
      text: "2\u00A0×\u00A02 is easy\nWherever the defect is, the other three squares make exactly one piece.\n**Try it.** {Click} another square to move the defect.",
    },
    split: {
      kicker: "The idea",
      text: "Split a big board in four\nThe **quadrant** with the defect is our puzzle again, only smaller. The other three are not: they have no square taken.\n**Where would one piece mend all three?**",
    },
    divide: {
      kicker: "Divide",
      text: "Four smaller copies of the same problem\nPull the quadrants apart. Each is a 4\u00A0×\u00A04 board with one **hole**, a square that needs no cover: the defect, or a dotted square of the centre piece.\n**Try it.** Drag the defect into another quadrant.",
    },
    again: {
      kicker: "Divide again",
      text: "The same trick, four times\nEach 4\u00A0×\u00A04 board gets a piece at its centre, with the gap facing its hole. Then it splits in four.\nNow there are sixteen 2\u00A0×\u00A02 boards, each with one hole.",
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
      question: "Why must we say “anywhere”?",
      answers: [
        {
          text: "For the old hole",
          why: "**Right.** The three new holes are in corners, but one quadrant keeps the old hole, wherever that is.",
        },
        {
          text: "For the new holes",
          why: "**Look again.** The three new holes are always in corners. It is the old hole that may be anywhere in its quadrant.",
        },
      ],
    },
    code: {
      kicker: "The code",
      text: "A function that calls itself\nIt finishes one quadrant before it starts the next, as the numbers show. It stops at 1\u00A0×\u00A01, which is all hole.",
    },
    cost: {
      kicker: "The cost",
      text: "One call for each piece\nEach level of splitting has four times the calls of the last. Here that is 1 + 4 + 16 + 64 = 85.",
      conclusion:
        "For a side of 2ᵏ, the time is T(k)\u00A0=\u00A04T(k\u00A0−\u00A01)\u00A0+\u00A0O(1), which grows as the 4ᵏ squares do. **No method can do better:** every piece must be placed.",
    },
    billion: {
      kicker: "Any size",
      text: "A billion squares a side\nThis board is split 30 times over. Each square you see is a huge block, and each L is made of smaller Ls.\nZoom in anywhere: it is the same picture at every scale.",
    },
    others: {
      kicker: "Beyond",
      text: "There are other ways\nUp to 4\u00A0×\u00A04, a board has only one tiling. This 8\u00A0×\u00A08 board has 30,355.\nThe recursion finds one of them without ever trying a wrong piece.",
      choices: ["Another tiling", "The recursion's"],
    },
    beyond: {
      kicker: "Beyond",
      text: "What about other sizes?\nOn 5\u00A0×\u00A05, only a defect on a green square works. Every other square board works with any defect, unless its side is a multiple of 3, as Chu and Johnsonbaugh proved.",
      choices: ["5\u00A0×\u00A05", "7\u00A0×\u00A07"],
    },
  },
};

const zh: typeof en = {
  learn: {
    name: "学习",
    pages: "页面",
    back: "上一页",
    next: "下一页",
    position: (page, count) => `${page} / ${count}`,
    turn: "下一页、上一页",
    pickUp: "拿起骨牌，之后用方向键移动",
    board: "棋盘",
    replay: "再看一遍",
    onePiece: "放一块",
    dive: "放大到特殊方格",
    surface: "显示全盘",
    covered: "**覆盖成功！**共用 5 块骨牌。棋盘再大，也一定能覆盖吗？",
    notYet: "**还不对。**这块骨牌要在三个空的子棋盘中各盖住一格。它们在哪里会合？",
    placed:
      "**关键就在这一步。**在会合处放一块骨牌，被它盖住的方格就可以看作各子棋盘的**特殊方格**。",
    onwards: { predict: "下一块放哪里", solve: "任意棋盘", check: "你的程序" },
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
      text: "写成递归函数\n程序做完一个子棋盘才做下一个，骨牌上的编号就是放置顺序。棋盘缩小到 1\u00A0×\u00A01 时，递归结束。",
    },
    cost: {
      kicker: "复杂度分析",
      text: "每次调用放一块骨牌\n每一层的调用次数是上一层的 4 倍。图中共 1 + 4 + 16 + 64 = 85 次。",
      conclusion:
        "边长为 2ᵏ 时，T(k)\u00A0=\u00A04T(k\u00A0−\u00A01)\u00A0+\u00A0O(1)，解得 T(k)\u00A0=\u00A0O(4ᵏ)。任何算法都得放下全部骨牌，所以它是**渐近最优**的。",
    },
    billion: {
      kicker: "任意规模",
      text: "边长十亿的棋盘\n这个棋盘要分解 30 层。图中每一格都代表一大片方格，每个 L 型又由更小的 L 型拼成。\n随处放大看看：各个尺度上的图案都一样。",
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

export const learn = { en, zh };
