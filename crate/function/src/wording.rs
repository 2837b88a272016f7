//! Every sentence about a function, in English and Chinese. The page and the command both use them.

use std::fmt;

use serde::Serialize;
use tromino_check::{Lang, say};
use tromino_core::shown::{excerpt, harmless};
use tromino_interpreter::{Ending, Location, Problem};

use crate::{
    board::Storage,
    event::Place,
    fault::{Fault, Finding, Misplaced, Part},
    find::Setting,
    untested::{NotTested, Reason},
    verdict::{Failure, Outcome, Terms, Verdict},
};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Sentence {
    pub headline: String,
    pub detail: String,
}

impl Sentence {
    /// A line end stands between the headline and its detail.
    pub fn new(text: &str) -> Self {
        let (headline, detail) = text.split_once('\n').unwrap_or((text, ""));
        Self { headline: headline.into(), detail: detail.into() }
    }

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
fn subject(lang: Lang, Location { line, .. }: Location) -> String {
    if line == 0 {
        say!(lang, "The start", "初始调用")
    } else {
        say!(lang, "Line {line}", "第 {line} 行")
    }
}

impl Verdict {
    pub fn sentence(&self, lang: Lang) -> Sentence {
        match &self.outcome {
            &Outcome::Correct(setting) => correct(lang, setting, self.passed(), self.passes.len()),
            Outcome::Wrong(failure) => failure.sentence(lang),
            Outcome::Unsupported(not_tested) => not_tested.sentence(lang),
        }
    }
}

fn correct(lang: Lang, setting: Setting, passed: usize, all: usize) -> Sentence {
    let headline = if passed == all {
        say!(
            lang,
            "The function is right on all {all} boards.",
            "递归函数在全部 {all} 个棋盘上都正确。"
        )
    } else {
        say!(
            lang,
            "The function is right on the {passed} of {all} boards that could be tested.",
            "{all} 个棋盘中有 {passed} 个可以测试，递归函数在这些棋盘上都正确。"
        )
    };
    let rest = say!(
        lang,
        "The others were not tested, as the code has no room for them or is written for another size.",
        "其余的棋盘没有测试，因为数组装不下，或者代码只针对别的大小。"
    );
    let how = match setting {
        Setting::Program | Setting::Alone { is_fragment: true, .. } => String::new(),
        Setting::FixedInput => say!(
            lang,
            "No input could choose the board, so the arguments of the first call were replaced.",
            "无法通过输入指定每个棋盘，所以直接替换了初始调用的参数。"
        ),
        Setting::Alone { .. } => {
            say!(lang, "The rest of the program was not run.", "程序的其余部分没有运行。")
        }
    };
    let supplied = matches!(setting, Setting::Alone { supplies_board: true, .. });
    let supplied =
        supplied.then(|| say!(lang, "Its board was supplied.", "棋盘数组是这里补上的。"));
    let parts = [(passed < all).then_some(rest), Some(how), supplied].into_iter().flatten();
    let detail = parts.fold(String::new(), |all, part| lang.join(&all, &part));
    Sentence { headline, detail: detail.trim_start().into() }
}

impl Failure {
    pub fn sentence(&self, lang: Lang) -> Sentence {
        self.finding.sentence(lang, &self.terms)
    }
}

impl Finding {
    /// The headline names the likelier line.
    pub(crate) fn sentence(&self, lang: Lang, terms: &Terms) -> Sentence {
        let text = fault(lang, &self.fault, &subject(lang, self.line), terms);
        let Some((Location { line, .. }, part)) = &self.second else { return Sentence::new(&text) };
        let more = match part {
            Part::Guard => say!(
                lang,
                "The last test before it is on line {line}.",
                "此前的最后一个判断在第 {line} 行。"
            ),
            Part::Helper => say!(lang, "Line {line} has a part in it.", "这与第 {line} 行有关。"),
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
            Part::Slip => {
                say!(lang, "Line {line} probably has the mistake.", "错误很可能出在第 {line} 行。")
            }
            Part::Operand(name) => {
                let name = excerpt(name);
                say!(
                    lang,
                    "It uses {name}, which got its value on line {line}.",
                    "它用到的 {name} 是在第 {line} 行赋值的。"
                )
            }
            Part::LastStatement => say!(
                lang,
                "The last thing that it did is on line {line}.",
                "返回前最后执行的是第 {line} 行。"
            ),
            Part::Array(name)
                if matches!(self.fault, Fault::Crash(Problem::IndexOutside { .. })) =>
            {
                let name = excerpt(name);
                say!(
                    lang,
                    "Line {line} probably makes {name} too small.",
                    "第 {line} 行的 {name} 很可能开得太小。"
                )
            }
            Part::Array(name) => {
                let name = excerpt(name);
                say!(
                    lang,
                    "Line {line}, where {name} is made, probably has the mistake.",
                    "错误很可能出在创建 {name} 的第 {line} 行。"
                )
            }
            Part::Shared(name) => {
                let name = excerpt(name);
                say!(
                    lang,
                    "Line {line} changed {name} in a later call, as all the calls share it.",
                    "所有调用共用 {name}，更深的调用在第 {line} 行改动了它。"
                )
            }
            Part::Origin(name) => {
                let name = excerpt(name);
                say!(
                    lang,
                    "Line {line} probably gives {name} the wrong value.",
                    "第 {line} 行给 {name} 的值很可能不对。"
                )
            }
        };
        match self.cause() {
            Some(_) => Sentence { headline: more, detail: Sentence::new(&text).joined(lang) },
            None => Sentence::new(&lang.join(&text, &more)),
        }
    }
}

/// How a run ended, with its line as the headline.
pub fn ending_sentence(lang: Lang, ending: &Ending, at: Location) -> Sentence {
    let line = if at.line > 0 { subject(lang, at) } else { say!(lang, "The code", "代码") };
    let headline = match ending {
        Ending::DoesNotCompile(_) => say!(lang, "{line} does not compile.", "{line}无法编译。"),
        Ending::Crashed(_) => say!(lang, "{line} crashes.", "{line}运行出错。"),
        Ending::DependsOnMachine(_) => {
            say!(lang, "{line} depends on the machine.", "{line}的结果取决于机器。")
        }
        Ending::PassedLimit(_) => say!(lang, "{line} passes a limit.", "{line}超出了限制。"),
        _ => say!(lang, "{line} cannot be run here.", "{line}无法在这里运行。"),
    };
    let detail = ending.diagnostic().map_or(String::new(), |it| problem(lang, &it.problem));
    let excuse = say!(lang, "The code may well be right.", "代码未必有错。");
    let excuse = if let Ending::CannotRun(_) = ending { &excuse } else { "" };
    Sentence { headline, detail: lang.join(&detail, excuse) }
}

/// The interpreter's clause, as a sentence.
fn problem(lang: Lang, problem: &Problem) -> String {
    let sentence = problem.sentence();
    let (mut en, zh) = (harmless(&sentence.en), harmless(&sentence.zh));
    let is_own_word = !matches!(problem, Problem::Lossy { .. } | Problem::Exception { .. });
    if let Some(first) = en.get_mut(..1).filter(|_| is_own_word) {
        first.make_ascii_uppercase();
    }
    if en.ends_with('?') { say!(lang, "{en}", "{zh}") } else { say!(lang, "{en}.", "{zh}。") }
}

fn fault(lang: Lang, fault: &Fault, line: &str, Terms { base, names }: &Terms) -> String {
    let named = |&(at, value): &(usize, i64)| {
        format!("{} = {value}", names.get(at).map_or("?".into(), |it| excerpt(it)))
    };
    match *fault {
        Fault::NotAQuadrant { caller, ref given, .. } => {
            let arguments = given.iter().map(named).collect::<Vec<_>>().join(", ");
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
        Fault::WrongHole { quadrant, due, given } => {
            let (quadrant, due, given) = (lang.quadrant(quadrant), At(due), At(given));
            say!(
                lang,
                "{line} hands on the wrong hole.\nThe {quadrant} quadrant's hole is {due}, but this call says {given}.",
                "{line}传错了特殊方格。\n{quadrant}角子棋盘的特殊方格是 {due}，这次调用传入的却是 {given}。",
            )
        }
        Fault::WrongSquare { place, why } => misplaced(lang, line, At(place), why),
        Fault::MixedLabels { place, ref label, ref other } => {
            let (place, label, other) = (At(place), excerpt(label), excerpt(other));
            say!(
                lang,
                "{line} gives one piece two labels.\nIt writes {label} on {place}, but another square of that piece has {other}.",
                "{line}让一块骨牌有了两个编号。\n它在 {place} 写入 {label}，而这块骨牌的另一格是 {other}。",
            )
        }
        Fault::SharedLabel { place, ref label, other } => {
            let (place, label, other) = (At(place), excerpt(label), At(other));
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
        Fault::Storage(Storage::SharedRows) => say!(
            lang,
            "{line} writes in every row at once.\nAll rows of the board are one and the same list, as after [[0] * n] * n. Each row needs a list of its own.",
            "{line}同时写入了每一行。\n棋盘的各行其实是同一个列表，[[0] * n] * n 就会这样。每一行都需要单独创建。",
        ),
        Fault::Storage(Storage::Copied) => say!(
            lang,
            "{line} writes on a copy of the board.\nEach call has a board of its own, so its pieces never reach the caller. In C++, put & before the parameter's name.",
            "{line}写入的是棋盘的副本。\n每次调用都有自己的棋盘，骨牌传不回调用者。在 C++ 中，请在参数名前加上 &。",
        ),
        Fault::Crash(ref cause) => {
            let cause = problem(lang, cause);
            say!(lang, "{line} crashes.\n{cause}", "{line}运行出错。\n{cause}")
        }
        Fault::WrongStart(at, value) => {
            let argument = named(&(at, value));
            say!(
                lang,
                "{line} starts the function on the wrong board.\nIt hands over {argument}. With the right number there, the function passes.",
                "{line}的初始调用传错了参数。\n它传入 {argument}。换成正确的数，递归函数就能通过。",
            )
        }
        Fault::WrongOutput => say!(
            lang,
            "{line} probably has the mistake.\nThe program prints a wrong board, and one small change on that line puts it right.",
            "错误很可能出在{line}。\n程序输出的棋盘不对，在这一行稍作改动就能改正。",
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

impl NotTested {
    pub fn sentence(&self, lang: Lang) -> Sentence {
        let line = subject(lang, self.at);
        Sentence::new(&match &self.reason {
            Reason::Ended(ending) => return ending_sentence(lang, ending, self.at),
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
                "{line} begins a function whose pieces cannot be followed.\nOnly those that it writes as board[row][col], or prints as a row, a column and a gap, are seen here.",
                "{line}的函数放置的骨牌无法跟踪。\n这里只能看到用 board[row][col] 写入的骨牌，或按行、列、缺口输出的骨牌。",
            ),
            Reason::NoStart => say!(
                lang,
                "{line} begins a function whose start was not found.\nIt may be right or wrong. Give the first call yourself, in terms of row, col, size and k.",
                "{line}的函数无法确定该如何调用。\n它可能对，也可能错。请用 row、col、size 和 k 写出初始调用。",
            ),
            Reason::Blank => say!(
                lang,
                "{line} has a blank.\nReplace ___ with an expression.",
                "{line}还有空没填。\n请把 ___ 换成表达式。"
            ),
            Reason::SetElsewhere(name) => {
                let name = excerpt(name);
                say!(
                    lang,
                    "{line} needs {name}, which the rest of the program sets.\nThat was not set for each board, so the function may be right or wrong.",
                    "{line}需要 {name}，而它由程序的其余部分赋值。\n它没有随每个棋盘改变，所以无法判断函数的对错。",
                )
            }
        })
    }
}
