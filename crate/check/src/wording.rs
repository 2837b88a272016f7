//! The checker's codes as clauses in English and Chinese, for the command and the page alike.

use tromino_core::Square;

use crate::{
    Bug, Cause, Departure, Fault, Lang, MAX_CHECK_BOARDS, MAX_CHECK_BYTES, MAX_CHECK_K,
    MAX_CHECK_LINES, Problem, Reading, Unreadable, Verdict, say,
};

/// The language, and the number of the first row and column.
#[derive(Clone, Copy)]
pub struct Voice {
    pub lang: Lang,
    pub base: u32,
}

impl From<Lang> for Voice {
    /// The command counts from 1.
    fn from(lang: Lang) -> Self {
        Self { lang, base: 1 }
    }
}

fn size(k: u32) -> String {
    format!("{0} × {0}", 1u64 << k)
}

impl Voice {
    pub fn position(self, Square { row, col }: Square) -> String {
        say!(self.lang, "row {}, column {}", "第 {} 行第 {} 列", row + self.base, col + self.base)
    }

    pub fn pair(self, Square { row, col }: Square) -> String {
        format!("({}, {})", row + self.base, col + self.base)
    }

    pub fn reading(self, reading: Reading) -> String {
        match reading {
            Reading::Numbers => say!(self.lang, "numbers", "骨牌编号"),
            Reading::Orientations => say!(self.lang, "orientations", "骨牌方向"),
            Reading::Colours => say!(self.lang, "colours", "颜色"),
            Reading::Pieces => say!(self.lang, "pieces", "骨牌列表"),
        }
    }

    /// The board's size, its defect, how it was read, and its snapshots.
    pub fn summary(self, verdict: &Verdict) -> String {
        let lang = self.lang;
        let defect = verdict.defect.map(|square| self.position(square)).map(|at| {
            match verdict.defect_certain {
                true => say!(lang, ", defect at {at}", "，特殊方格在{at}"),
                false => say!(lang, ", defect perhaps at {at}", "，特殊方格可能在{at}"),
            }
        });
        let reading = say!(lang, ", read as {}", "，按{}解读", self.reading(verdict.reading));
        let snapshots = match verdict.snapshots {
            0 => String::new(),
            1 => say!(lang, ", after 1 snapshot", "，此前的 1 个中间状态不作评判"),
            count => say!(lang, ", after {count} snapshots", "，此前的 {count} 个中间状态不作评判"),
        };
        [size(verdict.k), defect.unwrap_or_default(), reading, snapshots].concat()
    }

    /// What is wrong, with the label that it is wrong with. Like faults get the same words.
    pub fn problem(self, verdict: &Verdict, Problem { square, fault }: Problem) -> String {
        let lang = self.lang;
        let label =
            square.and_then(|square| verdict.label_at(square)).map(|label| label.to_string());
        let misplaced = |expected, slip: String| {
            say!(
                lang,
                "the defect should be at {}{slip}",
                "特殊方格应在{}{slip}",
                self.position(expected)
            )
        };
        match (fault, label.as_deref().unwrap_or("")) {
            (Fault::Unfilled, "") => say!(lang, "not covered by any piece", "没有被骨牌覆盖"),
            (Fault::Unfilled, label) => say!(
                lang,
                "not covered by any piece, and still {label}",
                "没有被骨牌覆盖，仍是 {label}"
            ),
            (Fault::StraySquare, label) => say!(
                lang,
                "label {label} does not match the piece around it",
                "标记 {label} 与它所在的骨牌不一致"
            ),
            (Fault::NotAnL, "") => {
                say!(lang, "these three squares do not form an L", "这三个方格没有构成 L 型")
            }
            (Fault::NotAnL, label) => say!(
                lang,
                "the squares with label {label} do not form an L of three",
                "标记为 {label} 的方格没有构成三格的 L 型"
            ),
            (Fault::LabelReused, label) => say!(
                lang,
                "label {label} is on more than one piece",
                "标记 {label} 用在了不止一块骨牌上"
            ),
            (Fault::LabelNotReused, label) => say!(
                lang,
                "label {label} is on one piece only; the others repeat",
                "标记 {label} 只用了一次，而其他标记都重复使用"
            ),
            (Fault::WrongOrientation, label) => say!(
                lang,
                "label {label} belongs to another orientation",
                "标记 {label} 属于另一个方向的骨牌"
            ),
            (Fault::DefectCovered, label) if verdict.defect_certain => say!(
                lang,
                "this is the defect, but label {label} covers it",
                "这是特殊方格，却被标记 {label} 盖住了"
            ),
            (Fault::DefectCovered, label) => say!(
                lang,
                "if this is the defect, label {label} covers it",
                "如果这是特殊方格，它就被标记 {label} 盖住了"
            ),
            (Fault::Overlap { line }, _) => say!(
                lang,
                "line {line} covers a square already covered",
                "输出第 {line} 行的骨牌盖住了已覆盖的方格"
            ),
            (Fault::OffBoard { line }, _) => say!(
                lang,
                "the piece on line {line} is not on the board",
                "输出第 {line} 行的骨牌超出了棋盘"
            ),
            (Fault::BadGap { line }, _) => say!(
                lang,
                "the last value on line {line} must be from 1 to 4",
                "输出第 {line} 行的最后一个数应在 1 到 4 之间"
            ),
            (Fault::WrongSize { expected, found }, _) => say!(
                lang,
                "the board is {}, but {} was asked for",
                "棋盘是 {}，但要求的是 {}",
                size(found),
                size(expected)
            ),
            (Fault::DefectSwapped { expected }, _) => misplaced(
                expected,
                say!(lang, ": row and column look swapped", "：行和列可能写反了"),
            ),
            (Fault::DefectFromZero { expected }, _) => misplaced(
                expected,
                say!(
                    lang,
                    ": it is one off both ways, as if counted from 0",
                    "：行列都差 1，可能是从 0 开始计数了"
                ),
            ),
            (Fault::DefectFromBottom { expected }, _) => misplaced(
                expected,
                say!(lang, ": rows look counted from the bottom", "：行号可能是从下往上数的"),
            ),
            (Fault::DefectFromBottomLeft { expected }, _) => misplaced(
                expected,
                say!(
                    lang,
                    ": row and column look mixed up with x and y from the bottom left",
                    "：可能把行、列与从左下角算起的 x、y 弄混了"
                ),
            ),
            (Fault::DefectElsewhere { expected }, _) => misplaced(expected, String::new()),
            (Fault::WrongReading { expected: Reading::Pieces }, _) => say!(
                lang,
                "this is a grid, but a list of pieces was asked for",
                "这是方格表，但要求的是骨牌列表"
            ),
            (Fault::WrongReading { .. }, _) => say!(
                lang,
                "this is a list of pieces, but a grid was asked for",
                "这是骨牌列表，但要求的是方格表"
            ),
        }
    }

    /// What went wrong in the recursion. A diagnosis that rests on a guessed defect begins with it.
    pub fn diagnosis(self, cause: Cause) -> String {
        let lang = self.lang;
        let diagnosis = match (cause.bug, cause.departure) {
            (Bug::StopsEarly, _) => say!(
                lang,
                "the recursion stops at 2 × 2, one level too early",
                "递归在 2 × 2 时就结束了，早了一层"
            ),
            (Bug::SharedCounter, _) => say!(
                lang,
                "the piece's number is read from a shared counter after inner calls have changed it",
                "骨牌编号取自共用的计数器，而内层调用已经改变了它"
            ),
            (Bug::QuadrantSkipped { quadrant }, _) => say!(
                lang,
                "the {} quadrant is never entered",
                "{}角的子棋盘从未被递归处理",
                lang.quadrant(quadrant)
            ),
            (Bug::OldHole { quadrant }, _) => say!(
                lang,
                "the call on the {} quadrant is handed the old hole, not the square just covered",
                "传给{}角子棋盘的仍是原来的特殊方格，而不是刚覆盖的那一格",
                lang.quadrant(quadrant)
            ),
            (Bug::OffByOne, _) => say!(
                lang,
                "the test for the hole's quadrant has <= where it needs <",
                "判断特殊方格在哪个子棋盘时，把 < 写成了 <="
            ),
            (_, Departure::Piece) => say!(
                lang,
                "a piece is not where the recursion puts it",
                "有一块骨牌不在分治法该放的位置"
            ),
            (_, Departure::Label) => say!(
                lang,
                "every piece is in its place, but a label is wrong",
                "骨牌的位置都对，但有标记不对"
            ),
            (_, Departure::Touching) => say!(
                lang,
                "every piece is in its place, but touching pieces share a label",
                "骨牌的位置都对，但相邻的骨牌用了相同的标记"
            ),
            (_, Departure::Surplus) => say!(
                lang,
                "every piece is in its place, but there is more",
                "骨牌的位置都对，但还有多余的内容"
            ),
            (_, Departure::Method) => {
                return say!(
                    lang,
                    "the board does not follow the recursion",
                    "这些骨牌不是按分治法放置的"
                );
            }
            (_, Departure::Request) => {
                return say!(
                    lang,
                    "the tiling is sound, but not the one asked for",
                    "覆盖本身没有错，但不是所要求的那一个"
                );
            }
        };
        let at = self.position(cause.defect);
        match cause.assumed {
            true => say!(
                lang,
                "if the defect is at {at}, {diagnosis}",
                "假如特殊方格在{at}，那么{diagnosis}"
            ),
            false => diagnosis,
        }
    }

    /// The first wrong call, and the piece that it owed.
    pub fn wrong_call(self, cause: Cause) -> Option<String> {
        let (lang, call) = (self.lang, cause.call?);
        let mut squares = cause.due?.squares();
        squares.sort_unstable();
        let [a, b, c] = squares.map(|square| self.pair(square));
        let (size, origin, hole) =
            (size(call.side().ilog2()), self.position(call.origin()), self.position(call.hole()));
        Some(match cause.assumed {
            true => say!(
                lang,
                "the first wrong call would then be on the {size} board at {origin}, with a piece due on {a}, {b} and {c}",
                "这样的话，最先出错的是左上角在{origin}的 {size} 棋盘，骨牌应放在 {a}、{b} 和 {c}"
            ),
            false => say!(
                lang,
                "the first wrong call is on the {size} board at {origin}: its hole is at {hole}, so a piece was due on {a}, {b} and {c}",
                "最先出错的是左上角在{origin}的 {size} 棋盘：它的特殊方格在{hole}，所以骨牌应放在 {a}、{b} 和 {c}"
            ),
        })
    }

    /// The diagnosis and the call, as one clause.
    pub fn cause(self, cause: Cause) -> String {
        let diagnosis = self.diagnosis(cause);
        self.wrong_call(cause).map_or(diagnosis.clone(), |call| {
            say!(self.lang, "{diagnosis}; {call}", "{diagnosis}；{call}")
        })
    }

    pub fn unreadable(self, cause: Unreadable) -> String {
        let lang = self.lang;
        let values = |count| match count {
            1 => say!(lang, "1 value", "1 个值"),
            _ => say!(lang, "{count} values", "{count} 个值"),
        };
        match cause {
            Unreadable::Empty => say!(lang, "the text is empty", "文本是空的"),
            Unreadable::NoBoard => {
                say!(lang, "there is no board in the text", "文本中没有找到棋盘")
            }
            Unreadable::BadShape { line, rows, width } => say!(
                lang,
                "from line {line} there are {rows} rows of {}, but a board is square, with a side of 2, 4, 8, 16 and so on",
                "从第 {line} 行起有 {rows} 行，每行 {}，而棋盘应是边长为 2、4、8、16 等的正方形",
                values(width)
            ),
            Unreadable::RaggedRow { line, values: count, width } => say!(
                lang,
                "line {line} has {}, but the rows around it have {width}",
                "第 {line} 行有 {}，而相邻各行有 {width} 个",
                values(count)
            ),
            Unreadable::PartOfBoard { line } => say!(
                lang,
                "line {line} looks like part of a board, but no whole board is there",
                "第 {line} 行像是棋盘的一部分，但那里没有完整的棋盘"
            ),
            Unreadable::EmptyCase { line } => say!(
                lang,
                "the heading on line {line} has no board under it",
                "第 {line} 行的标题下面没有棋盘"
            ),
            Unreadable::TooManyLabels => say!(
                lang,
                "the board has far more labels than it has room for pieces",
                "棋盘上的标记种类远多于能放下的骨牌数"
            ),
            Unreadable::TooManyBoards => say!(
                lang,
                "a text is read up to {MAX_CHECK_BOARDS} boards, and this one has more",
                "一次最多读取 {MAX_CHECK_BOARDS} 个棋盘，这里的更多"
            ),
            Unreadable::TooManyLines => say!(
                lang,
                "a text is read up to {MAX_CHECK_LINES} lines, and this one has more",
                "一次最多读取 {MAX_CHECK_LINES} 行，这里的更多"
            ),
            Unreadable::OneLabel => say!(
                lang,
                "one label is on the whole board: nothing was placed, or pieces cannot be told apart",
                "整个棋盘只有一种标记：要么没有放骨牌，要么无法区分骨牌"
            ),
            Unreadable::NotUtf8 => say!(
                lang,
                "the board's labels are not in UTF-8; choose the file's encoding, such as GBK, in the page or with --encoding",
                "棋盘上的标记不是 UTF-8 编码；请在页面里或用 --encoding 选择文件的编码，例如 GBK"
            ),
            Unreadable::BoardTooLarge => say!(
                lang,
                "boards are read up to {}, and this one is larger",
                "最大可读取 {} 的棋盘，这个棋盘更大",
                size(MAX_CHECK_K)
            ),
            Unreadable::FileTooLarge => say!(
                lang,
                "a text is read up to {} MiB, and this one is larger",
                "最多读取 {} MiB 的文本，这里的更大",
                MAX_CHECK_BYTES >> 20
            ),
        }
    }
}
