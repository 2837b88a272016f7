//! Every sentence about a function, in English and Chinese. The page and the command both use them.

use std::fmt;

use serde::Serialize;
use tromino_check::{Lang, say};
use tromino_core::shown::excerpt;

use crate::{
    board::Place,
    fault::{Fault, Finding, Misplaced, Part},
    obstacle::{Obstacle, Reason, Wanted},
    read::{MAX_NESTING, MAX_SOURCE_BYTES},
    verdict::{Outcome, boards},
};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Sentence {
    pub headline: String,
    pub detail: String,
}

impl Sentence {
    pub fn joined(&self, lang: Lang) -> String {
        lang.join(&self.headline, &self.detail)
    }
}

/// A place, as `(1, 2)`.
struct At(Place);

impl fmt::Display for At {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.0[0], self.0[1])
    }
}

/// The subject of a headline.
pub(crate) fn subject(lang: Lang, line: u32) -> String {
    if line == 0 {
        say!(lang, "The start", "初始调用")
    } else {
        say!(lang, "Line {line}", "第 {line} 行")
    }
}

/// A headline and its detail. In each language's text, a line end stands between them.
pub(crate) fn sentence(text: &str) -> Sentence {
    let (headline, detail) = text.split_once('\n').unwrap_or((text, ""));
    Sentence { headline: headline.into(), detail: detail.into() }
}

impl Outcome {
    pub fn sentence(&self, lang: Lang) -> Sentence {
        let count = boards().count();
        match self {
            Self::Correct => sentence(&say!(
                lang,
                "The function is right on all {count} boards.\nThe rest of the program was not run, so its input and output are not tested.",
                "递归函数在全部 {count} 个棋盘上都正确。\n程序的其余部分没有运行，所以输入和输出未经测试。",
            )),
            Self::Wrong(failure) => failure.finding.sentence(lang, failure.base),
            Self::Unsupported(obstacle) => obstacle.sentence(lang),
        }
    }
}

impl Finding {
    pub(crate) fn sentence(&self, lang: Lang, base: i64) -> Sentence {
        let text = fault(lang, &self.fault, &subject(lang, self.line), base);
        let Some((line, part)) = self.second else { return sentence(&text) };
        let more = match part {
            Part::Guard => say!(
                lang,
                "The run got there by the test on line {line}.",
                "程序是经过第 {line} 行的判断走到这里的。"
            ),
            Part::Helper => say!(
                lang,
                "It happens on line {line}, in a helper.",
                "这发生在辅助函数里的第 {line} 行。"
            ),
            Part::EarlierCall => {
                say!(lang, "The earlier call is on line {line}.", "上一次调用在第 {line} 行。")
            }
            Part::EarlierWrite => {
                say!(lang, "The earlier write is on line {line}.", "先前的那次写入在第 {line} 行。")
            }
            Part::FirstTest => say!(
                lang,
                "The first test, on line {line}, did not stop it.",
                "第 {line} 行的第一个判断没有让它停下。"
            ),
            Part::Mend => {
                say!(lang, "The slip is probably on line {line}.", "错误很可能出在第 {line} 行。")
            }
        };
        sentence(&lang.join(&text, &more))
    }
}

fn fault(lang: Lang, fault: &Fault, line: &str, base: i64) -> String {
    match *fault {
        Fault::NotAQuadrant { caller, ref arguments } => {
            let (side, corner) = (
                caller.side(),
                At([caller.origin().row, caller.origin().col].map(|at| i64::from(at) + base)),
            );
            say!(
                lang,
                "{line} hands on something that is not a quadrant.\nIt says {arguments}, which is no quadrant of the {side} × {side} sub-board at {corner}.",
                "{line}传入的子棋盘不对。\n它传入 {arguments}，这不是左上角在 {corner} 的 {side} × {side} 棋盘的四个子棋盘之一。",
            )
        }
        Fault::QuadrantTwice { quadrant } => {
            let quadrant = lang.quadrant(quadrant);
            say!(
                lang,
                "{line} enters the {quadrant} quadrant a second time.\nEach quadrant needs one call.",
                "{line}第二次进入了{quadrant}角子棋盘。\n每个子棋盘只需要调用一次。"
            )
        }
        Fault::WrongHole { quadrant, due, ref given } => {
            let (quadrant, due) = (lang.quadrant(quadrant), At(due));
            say!(
                lang,
                "{line} hands on the wrong hole.\nThe {quadrant} quadrant's hole is {due}, but this call says {given}.",
                "{line}传错了特殊方格。\n{quadrant}角子棋盘的特殊方格是 {due}，这次调用传入的却是 {given}。",
            )
        }
        Fault::WrongSquare { place, why } => misplaced(lang, line, At(place), why),
        Fault::MixedLabels { place, label, other } => {
            let place = At(place);
            say!(
                lang,
                "{line} gives one piece two labels.\nIt writes {label} on {place}, but another square of that piece has {other}.",
                "{line}让一块骨牌有了两个编号。\n它在 {place} 写入 {label}，而这块骨牌的另一格是 {other}。",
            )
        }
        Fault::SharedLabel { place, label, other } => {
            let (place, other) = (At(place), At(other));
            say!(
                lang,
                "{line} gives two pieces the same label.\nIt writes {label} on {place}, and the piece on {other} already has {label}.",
                "{line}让两块骨牌用了同一个编号。\n它在 {place} 写入 {label}，而 {other} 上的骨牌已经是 {label}。",
            )
        }
        Fault::SquareSkipped { quadrant, place } => {
            let (quadrant, place) = (lang.quadrant(quadrant), At(place));
            say!(
                lang,
                "{line} enters a quadrant whose square is left uncovered.\nThe centre piece must cover {place} in the {quadrant} quadrant, but the call returns without that.",
                "{line}进入的子棋盘少盖了一格。\n中心的骨牌应当盖住{quadrant}角子棋盘的 {place}，但调用返回时还没有盖上。",
            )
        }
        Fault::SquareLeft { side, place } => {
            let place = At(place);
            say!(
                lang,
                "{line} returns before the work is done.\nThe call on {side} × {side} has not yet covered {place}.",
                "{line}返回时还有方格没盖。\n这次 {side} × {side} 的调用没有盖住 {place}。"
            )
        }
        Fault::QuadrantLeft { side, quadrant } => {
            let quadrant = lang.quadrant(quadrant);
            say!(
                lang,
                "{line} returns before the work is done.\nThe call on {side} × {side} has not yet entered its {quadrant} quadrant.",
                "{line}返回时还有子棋盘没处理。\n这次 {side} × {side} 的调用没有进入{quadrant}角子棋盘。",
            )
        }
        Fault::SplitsOneSquare => say!(
            lang,
            "{line} splits a 1 × 1 board.\nSuch a board is all hole, so its call must return at once.",
            "{line}还在分割 1 × 1 的棋盘。\n这样的棋盘只有特殊方格，调用应当立即返回。",
        ),
        Fault::TooDeep { calls } => say!(
            lang,
            "{line} recurses without reaching a base case.\nThe run was stopped {calls} calls deep, which this board cannot need.",
            "{line}的递归没有到达出口。\n调用深度到 {calls} 层时运行被终止，这个棋盘用不了这么多层。",
        ),
        Fault::TooMuchWork => say!(
            lang,
            "{line} was still running when the run was stopped.\nIt took over a hundred times the usual work, so a loop probably never ends.",
            "{line}在运行被终止时仍未结束。\n它的运算量已超过通常的一百倍，很可能有死循环。",
        ),
        Fault::Unset { ref name } => {
            let name = excerpt(name);
            say!(
                lang,
                "{line} uses {name} before it has a value.\nAssign it first. In Python, a function changes an outer variable only if it declares that global or nonlocal.",
                "{line}在 {name} 赋值之前就使用了它。\n请先赋值。在 Python 中，函数要先声明 global 或 nonlocal，才能修改外面的变量。",
            )
        }
        Fault::DivisionByZero => say!(lang, "{line} divides by zero.\n", "{line}除以了零。\n"),
        Fault::FractionAsIndex => say!(
            lang,
            "{line} uses a fraction as an index.\nAn index must be a whole number. In Python, / gives a fraction and // gives a whole number.",
            "{line}把小数用作了下标。\n下标必须是整数。在 Python 中，/ 得到小数，// 才得到整数。",
        ),
        Fault::OutsideRow => say!(
            lang,
            "{line} uses an index that is outside its array.\n",
            "{line}的下标超出了数组的范围。\n"
        ),
    }
}

fn misplaced(lang: Lang, line: &str, place: At, why: Misplaced) -> String {
    match why {
        Misplaced::OffBoard => say!(
            lang,
            "{line} writes off the board.\nThere is no square {place}.",
            "{line}写到了棋盘外面。\n棋盘上没有 {place} 这一格。"
        ),
        Misplaced::OnDefect => say!(
            lang,
            "{line} covers the defect.\nIt writes on {place}, which must stay uncovered.",
            "{line}盖住了特殊方格。\n它写入了 {place}，而这一格不能覆盖。"
        ),
        Misplaced::Again => say!(
            lang,
            "{line} covers a square twice.\nIt writes on {place}, which is already covered.",
            "{line}重复覆盖了一格。\n它写入了 {place}，而这一格已经盖过了。"
        ),
        Misplaced::NotCentre(due) => {
            let [a, b, c] = due.map(At);
            say!(
                lang,
                "{line} covers the wrong square.\nIt writes on {place}, but this call's piece belongs on {a}, {b} and {c}.",
                "{line}盖错了方格。\n它写入了 {place}，而这次调用的骨牌应当盖住 {a}、{b} 和 {c}。",
            )
        }
        Misplaced::InNoPiece => say!(
            lang,
            "{line} writes a square that ends up in no right piece.\nThe labels around {place} do not make an L of its own.",
            "{line}写入的方格最后不属于任何正确的骨牌。\n{place} 附近的编号没有组成单独的 L 型。",
        ),
    }
}

impl Obstacle {
    pub fn sentence(&self, lang: Lang) -> Sentence {
        let line = subject(lang, self.line);
        let outside = |what: String| {
            say!(
                lang,
                "{line} uses {what}, which cannot be run here.\nThe code may well be right. Check what the whole program prints instead.",
                "{line}用到了{what}，这里无法运行。\n代码未必有错，可以改为检查整个程序的输出。",
            )
        };
        sentence(&match &self.reason {
            Reason::TooLong => {
                let size = MAX_SOURCE_BYTES >> 10;
                say!(
                    lang,
                    "The source is too long.\nAt most {size} KB can be read.",
                    "源代码太长。\n最多只能读取 {size} KB。"
                )
            }
            Reason::TooDeep => say!(
                lang,
                "{line} is nested too deeply.\nThe limit is {MAX_NESTING} levels.",
                "{line}嵌套太深。\n最多只能嵌套 {MAX_NESTING} 层。"
            ),
            Reason::TooLarge => say!(
                lang,
                "{line} needs more room than there is here.\nThere are too many expressions, variables or array elements.",
                "{line}超出了这里的容量。\n表达式、变量或数组元素太多。"
            ),
            Reason::TooSlow => say!(
                lang,
                "The function is too slow to be run on every board.\nIt passed those that were run.",
                "函数太慢，无法在所有棋盘上运行。\n已经运行的棋盘都通过了。"
            ),
            Reason::NoFunction => say!(
                lang,
                "No recursive function was found.\nIt must be in C, C++, Java or Python, and call itself.",
                "没有找到递归函数。\n它应当用 C、C++、Java 或 Python 编写，并且调用自己。"
            ),
            Reason::NoBoard => say!(
                lang,
                "{line} begins a function that fills no board.\nOnly a function that writes its pieces into a two-dimensional array can be run here.",
                "{line}的函数没有填写棋盘。\n这里只能运行把骨牌写进二维数组的函数。",
            ),
            Reason::TwoBoards => {
                outside(say!(lang, "more than one two-dimensional array", "不止一个二维数组"))
            }
            Reason::NoStart => say!(
                lang,
                "{line} begins a function whose start was not found.\nIt may be right or wrong. Give the first call yourself, in terms of row, col, size and k.",
                "{line}的函数无法确定该如何调用。\n它可能对，也可能错。请用 row、col、size 和 k 写出初始调用。",
            ),
            Reason::Expected { wanted, found } => expected(lang, &line, *wanted, &excerpt(found)),
            Reason::FullWidth { found, meant } => say!(
                lang,
                "{line} has a full-width “{found}”.\nA Chinese input method types that. Code needs the half-width “{meant}”.",
                "{line}有全角符号“{found}”。\n这是中文输入法打出来的，代码里要用半角的“{meant}”。",
            ),
            Reason::Undecoded => say!(
                lang,
                "{line} has a name that is not UTF-8.\nChoose the file's encoding, such as GBK: under the code in the page, or with --encoding.",
                "{line}有一个名字不是 UTF-8 编码。\n请选择文件的编码，例如 GBK：在页面里代码的下方选择，或使用 --encoding。",
            ),
            Reason::Unclosed => say!(
                lang,
                "{line} opens a function that is never closed.\nA “}}” is missing.",
                "{line}开始的函数没有结束。\n少了一个“}}”。"
            ),
            Reason::Indentation => say!(
                lang,
                "{line} has the wrong indentation.\nA block must be indented under its “:”, and all its lines alike.",
                "{line}的缩进不对。\n“:”下面的语句块要缩进，而且各行要对齐。"
            ),
            Reason::UnknownName(name) => {
                let name = excerpt(name);
                say!(
                    lang,
                    "{line} uses the unknown name “{name}”.\nNo declaration of it was found in this source.",
                    "{line}用到了未知的名字“{name}”。\n源代码里没有找到它的声明。"
                )
            }
            Reason::Arguments { name, wanted, found } => {
                let name = excerpt(name);
                say!(
                    lang,
                    "{line} has the wrong number of arguments.\n{name} takes {wanted}, and is given {found}.",
                    "{line}的参数个数不对。\n{name} 需要 {wanted} 个，这里给了 {found} 个。"
                )
            }
            Reason::Blank => say!(
                lang,
                "{line} has a blank.\nReplace ___ with an expression.",
                "{line}还有空没填。\n请把 ___ 换成表达式。"
            ),
            Reason::Pointer => outside(say!(lang, "a pointer or a reference", "指针或引用")),
            Reason::Copy => say!(
                lang,
                "{line} takes a copy of a vector, which cannot be run here.\nWhat is written to a copy does not reach the caller. Put & before its name.",
                "{line}按值传入了 vector，这里无法运行。\n写入副本的内容不会传回调用者，请在参数名前加上 &。",
            ),
            Reason::Member(name) => {
                outside(say!(lang, "the member “.{}”", "成员“.{}”", excerpt(name)))
            }
            Reason::Text => outside(say!(lang, "a string", "字符串")),
            Reason::Word(word) => outside(format!("“{}”", excerpt(word))),
            Reason::Value => outside(say!(
                lang,
                "a value that is too large or is not a number",
                "过大的数或不是数的值"
            )),
            Reason::SetElsewhere(name) => {
                let name = excerpt(name);
                say!(
                    lang,
                    "{line} needs {name}, which the rest of the program sets.\nThat part is not run, so the function may be right or wrong.",
                    "{line}需要 {name}，而它由程序的其余部分赋值。\n那一部分不会运行，所以无法判断函数的对错。",
                )
            }
            Reason::Approximated(word) => say!(
                lang,
                "{line} uses “{word}” in a way that is not run exactly here.\nThe function failed, but that could be the cause, so it may still be right.",
                "{line}的“{word}”在这里不能完全照原样运行。\n函数没有通过，但原因可能就在于此，它未必有错。",
            ),
        })
    }
}

fn expected(lang: Lang, line: &str, wanted: Wanted, found: &str) -> String {
    let wanted = match wanted {
        Wanted::Sign(sign) => format!("“{sign}”"),
        Wanted::Name => say!(lang, "a name", "一个名字"),
        Wanted::Value => say!(lang, "a value", "一个值"),
        Wanted::Variable => say!(lang, "a variable", "一个变量"),
        Wanted::Type => say!(lang, "a type", "一个类型"),
        Wanted::LineEnd => say!(lang, "a new line", "换行"),
    };
    if found.is_empty() {
        say!(
            lang,
            "{line} cannot be read.\nIt ends where {wanted} was expected.",
            "{line}无法读懂。\n这一行的末尾应当是{wanted}。"
        )
    } else {
        say!(
            lang,
            "{line} cannot be read.\nBefore “{found}”, {wanted} was expected.",
            "{line}无法读懂。\n“{found}”前面应当是{wanted}。"
        )
    }
}
