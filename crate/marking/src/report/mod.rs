//! The full report on one program, for the student who wrote it. Squares count from 1 here.

mod function;
mod row;
mod sheet;
mod table;
pub mod totals;

use std::io::{self, Write};

use anstream::adapter::strip_str;
use anstyle::{AnsiColor, Style};
pub use row::Row;
pub use sheet::{Cell, Sheet};
pub use table::Marked;
use tromino_check::{Lang, Verdict, Voice, say};
use tromino_core::{Order, Size, Square, Tiling, shown::harmless};

use crate::{
    judge::Code,
    mark::{Mark, Status},
    program::{Failure, Origin, Smallest, Tested},
    suite::EVERY_DEFECT_K,
};

const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();
const HEADING: Style = Style::new().bold();
/// Two boards that are wider than this together go one under the other.
const WIDEST: usize = 100;

/// Writes a line in the report's language.
macro_rules! tell {
    ($out:expr, $($words:tt)*) => {
        writeln!($out, "{}", say!($($words)*))
    };
}

/// The report without colours, for a file.
pub fn feedback(mark: &Mark, lang: Lang) -> String {
    let mut report = Vec::new();
    write(&mut report, mark, lang).expect("BUG: a Vec takes any write");
    strip_str(&String::from_utf8_lossy(&report)).collect()
}

pub fn write(out: &mut dyn Write, mark: &Mark, lang: Lang) -> io::Result<()> {
    let name = harmless(&mark.name);
    match &mark.program {
        None => {
            mark.found_note(lang).iter().try_for_each(|note| writeln!(out, "{note}"))?;
            return function::write(out, mark, lang);
        }
        Some(Ok(tested)) => write_result(out, mark, tested, lang)?,
        Some(Err(untested)) => {
            let why =
                untested.clause(lang).split('\n').map(harmless).collect::<Vec<_>>().join("\n");
            tell!(
                out,
                lang,
                "{name}: {BAD}not tested{BAD:#}, as {why}",
                "{name}：{BAD}未能测试{BAD:#}，因为{why}"
            )?;
        }
    }
    let leads_with_function = mark.leads_with_line() && mark.fault.is_none();
    if mark.tested().is_none_or(|tested| tested.own_convention.is_none()) {
        mark.notes(lang).iter().try_for_each(|note| writeln!(out, "{note}"))?;
    }
    if let Some((failure, _)) = &mark.fault {
        writeln!(out, "\n{}", failure.sentence(lang).joined(lang))?;
    }
    if mark.fault.is_some()
        || mark.function.as_ref().is_some_and(|it| it.verdict.outcome.lines() != mark.lines())
    {
        function::quote(out, &mark.files, &mark.lines())?;
    }
    if leads_with_function {
        write_function(out, mark, lang)?;
        tell!(
            out,
            lang,
            "\n{HEADING}The whole program{HEADING:#}",
            "\n{HEADING}整个程序{HEADING:#}"
        )?;
    }
    mark.tested().into_iter().try_for_each(|tested| write_failure(out, tested, lang))?;
    if leads_with_function { Ok(()) } else { write_function(out, mark, lang) }
}

fn write_function(out: &mut dyn Write, mark: &Mark, lang: Lang) -> io::Result<()> {
    if mark.function.is_some() {
        tell!(
            out,
            lang,
            "\n{HEADING}Its function alone{HEADING:#}",
            "\n{HEADING}只看递归函数{HEADING:#}"
        )?;
    }
    function::write(out, mark, lang)
}

fn write_result(out: &mut dyn Write, mark: &Mark, tested: &Tested, lang: Lang) -> io::Result<()> {
    let (name, total, passed) = (harmless(&mark.name), mark.total, tested.passed());
    let input = tested.convention.quoted(lang);
    match tested.origin {
        Origin::Found => tell!(out, lang, "{name} takes {input}.", "{name} 读取{input}。"),
        Origin::Guessed if mark.status() != Status::Correct => tell!(
            out,
            lang,
            "{name} was given {input}, as a guess.",
            "按推测，给 {name} 的是{input}。"
        ),
        _ => tell!(out, lang, "{name} was given {input}.", "给 {name} 的是{input}。"),
    }?;
    match tested.why_untested(lang).map(|why| harmless(&why)) {
        Some(why) => tell!(
            out,
            lang,
            "{BAD}Not tested{BAD:#}, as {why}.",
            "{BAD}未能测试{BAD:#}，因为{why}。"
        ),
        None if mark.status() == Status::Correct => tell!(
            out,
            lang,
            "{GOOD}Correct{GOOD:#}: {passed} of {total} boards pass.",
            "{GOOD}正确{GOOD:#}：{total} 个棋盘全部通过。"
        ),
        None => tell!(
            out,
            lang,
            "{BAD}Wrong{BAD:#}: {passed} of {total} boards pass.",
            "{BAD}错误{BAD:#}：通过了 {total} 个棋盘中的 {passed} 个。"
        ),
    }
}

fn write_indented(out: &mut dyn Write, title: String, text: &str) -> io::Result<()> {
    if !text.is_empty() {
        writeln!(out, "{title}")?;
    }
    text.lines().try_for_each(|line| writeln!(out, "  {line}"))
}

fn write_failure(out: &mut dyn Write, tested: &Tested, lang: Lang) -> io::Result<()> {
    let cause = |out: &mut dyn Write, cause: &str| {
        tell!(
            out,
            lang,
            "\n{HEADING}Cause:{HEADING:#} {cause}.",
            "\n{HEADING}原因：{HEADING:#}{cause}。"
        )
    };
    let Some(smallest) = &tested.smallest else { return Ok(()) };
    if let Some(other_input) = tested.other_input(lang) {
        return cause(out, &other_input);
    }
    let Smallest { failure: failure @ Failure { board, fault, verdict }, printed, errors, .. } =
        smallest;
    let (side, at) = (board.side(), Voice::from(lang).position(board.defect()));
    match (tested.has_printed, tested.origin) {
        (false, _) => tell!(out, lang, "\nIts first input was:", "\n第一次给它的输入是："),
        (_, Origin::Guessed) => tell!(
            out,
            lang,
            "\n{HEADING}The smallest failure{HEADING:#} has this input:",
            "\n{HEADING}最小的出错棋盘{HEADING:#}的输入是："
        ),
        _ => tell!(
            out,
            lang,
            "\n{HEADING}The smallest failure{HEADING:#} is {side} × {side} with its defect at {at}. Its input is:",
            "\n{HEADING}最小的出错棋盘{HEADING:#}是 {side} × {side}，特殊方格在{at}。输入是："
        ),
    }?;
    tested
        .convention
        .input_for(*board)
        .lines()
        .try_for_each(|line| writeln!(out, "{}", harmless(line)))?;
    // Which board is the right one rests on how the program counts.
    let right = Some(*board).filter(|_| tested.origin != Origin::Guessed);
    match verdict {
        Some(verdict) if verdict.k.max(board.k()) <= EVERY_DEFECT_K => {
            write_boards(out, right, verdict, lang)?
        }
        Some(_) => {}
        None => write_indented(out, say!(lang, "Its output begins:", "它的输出开头是："), printed)?,
    }
    if tested.has_printed {
        cause(out, &failure.clause(lang))?;
    }
    if fault.code() != Code::WrongBoard {
        write_indented(
            out,
            say!(lang, "Its standard error ends with:", "它的标准错误输出结尾是："),
            errors,
        )?;
    }
    if !tested.has_printed || right.is_none() {
        Ok(())
    } else {
        write_pointers(out, smallest, &tested.passes, lang)
    }
}

/// Where to look next: the defects that fail, the quadrant, and the call in the page.
fn write_pointers(
    out: &mut dyn Write,
    smallest: &Smallest,
    passes: &[(Tiling, bool)],
    lang: Lang,
) -> io::Result<()> {
    let Smallest { failure: Failure { board, verdict, .. }, suspect, .. } = smallest;
    if board.k() <= EVERY_DEFECT_K {
        write_map(out, board.k(), passes, lang)?;
    }
    if let Some(quadrant) = suspect.map(|quadrant| lang.quadrant(quadrant)) {
        tell!(
            out,
            lang,
            "\n{HEADING}Look at{HEADING:#} the code for the {quadrant} quadrant: most wrong squares are there.",
            "\n{HEADING}请检查{HEADING:#}处理{quadrant}角子棋盘的代码：出错的方格大多在那里。"
        )?;
    }
    let due = verdict
        .as_ref()
        .filter(|verdict| verdict.k == board.k())
        .and_then(|verdict| verdict.cause?.due);
    let step = due.and_then(|piece| board.number_at(piece.elbow, Order::Depth).ok());
    match step {
        Some(_) => tell!(
            out,
            lang,
            "\nTo watch that call, add this to the page's address:",
            "\n把下面这行加在网页地址之后，可以观看这次调用："
        ),
        None => tell!(
            out,
            lang,
            "\nTo watch this board, add this to the page's address:",
            "\n把下面这行加在网页地址之后，可以观看这个棋盘："
        ),
    }?;
    let Square { row, col } = board.defect();
    writeln!(out, "#k={}&row={}&col={}&step={}", board.k(), row + 1, col + 1, step.unwrap_or(0))
}

/// A board's lines, and how wide they are on screen. A `!` marks a fault where there is no colour.
fn grid(title: &str, k: u32, cell: impl Fn(Square) -> (String, bool)) -> (Vec<String>, usize) {
    let cells: Vec<_> = Size::of_k(k).squares().map(cell).collect();
    let width = cells.iter().map(|(label, _)| label.chars().count()).max().unwrap_or(0);
    // A Chinese character takes two columns.
    let title_width = title.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum::<usize>();
    let whole = title_width.max((width + 1) << k);
    let padding = " ".repeat(whole - ((width + 1) << k));
    let shown = |(label, faulty): &(String, bool)| {
        if *faulty { format!("{BAD}{label:>width$}!{BAD:#}") } else { format!("{label:>width$} ") }
    };
    let rows = cells.chunks(1 << k).map(|row| row.iter().map(shown).collect::<String>() + &padding);
    (
        [title.to_string() + &" ".repeat(whole - title_width)].into_iter().chain(rows).collect(),
        whole,
    )
}

fn write_boards(
    out: &mut dyn Write,
    board: Option<Tiling>,
    verdict: &Verdict,
    lang: Lang,
) -> io::Result<()> {
    let (printed, left) = grid(
        &say!(lang, "It printed (! is a fault):", "它的输出（! 表示有错）："),
        verdict.k,
        |square| {
            // A list of pieces has no labels, so its pieces are shown by their letters.
            let letter = || {
                verdict.cover.piece_at(square).map_or('.', |piece| piece.gap.letter().into()).into()
            };
            let label =
                verdict.label_at(square).map_or_else(letter, |label| harmless(&label.to_string()));
            (label, verdict.problems.iter().any(|problem| problem.square == Some(square)))
        },
    );
    let right = board.map(|board| {
        let number =
            |square| board.number_at(square, Order::Depth).expect("BUG: it is on the board");
        grid(&say!(lang, "A right board:", "正确的棋盘："), board.k(), |square| {
            (number(square).to_string(), false)
        })
    });
    let (right, right_width) = right.unwrap_or_default();
    let lines: Vec<_> = if printed.len() == right.len() && left + right_width < WIDEST {
        printed.iter().zip(&right).map(|(printed, right)| format!("{printed}    {right}")).collect()
    } else {
        [printed, vec![String::new()], right].concat()
    };
    writeln!(out)?;
    lines.iter().try_for_each(|line| writeln!(out, "{}", line.trim_end()))
}

fn write_map(out: &mut dyn Write, k: u32, runs: &[(Tiling, bool)], lang: Lang) -> io::Result<()> {
    let side = 1 << k;
    let title = say!(
        lang,
        "Each defect of {side} × {side} (. passes, X fails):",
        "{side} × {side} 上的每个特殊方格（. 通过，X 不通过）："
    );
    writeln!(out, "\n{title}")?;
    for square in Size::of_k(k).squares() {
        match runs.iter().find(|(board, _)| board.k() == k && board.defect() == square) {
            Some((_, true)) => write!(out, " {GOOD}.{GOOD:#}"),
            Some((_, false)) => write!(out, " {BAD}X{BAD:#}"),
            None => write!(out, " ?"),
        }?;
        if square.col + 1 == side {
            writeln!(out)?;
        }
    }
    Ok(())
}
