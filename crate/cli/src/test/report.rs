//! The full report on one program, for the student who wrote it. Squares count from 1 here.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use tromino_check::{Lang, Verdict, say};
use tromino_core::{Order, Size, Square, Tiling, shown::harmless};

use super::{
    mark::{Mark, Smallest, Tested},
    program::Unusable,
    run::Code,
    suite::EVERY_DEFECT_K,
};

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const HEADING: Style = Style::new().bold();
/// Two boards that are wider than this together go one under the other.
const WIDEST: usize = 100;

pub fn write(out: &mut dyn Write, mark: &Mark, lang: Lang) -> io::Result<()> {
    if let Some(outcome) = &mark.outcome {
        write_program(out, mark, outcome)?;
    }
    let Some(function) = &mark.function else { return Ok(()) };
    if mark.outcome.is_some() {
        writeln!(
            out,
            "\n{HEADING}{}{HEADING:#}",
            say!(lang, "Its function alone", "只看递归函数")
        )?;
    }
    function.write(out, lang)
}

fn write_program(
    out: &mut dyn Write,
    mark: &Mark,
    outcome: &Result<Tested, Unusable>,
) -> io::Result<()> {
    let name = harmless(&mark.name);
    let tested = match outcome {
        Ok(tested) => tested,
        Err(Unusable::MissingCompiler(why) | Unusable::Other(why)) => {
            return writeln!(out, "{name}: {BAD}not tested{BAD:#}, as {why}");
        }
    };
    let Tested { convention, found, passed, smallest, notes } = tested;
    let way = if convention.is_by_arguments() { "as arguments" } else { "on standard input" };
    let verb = if *found { "takes" } else { "was given" };
    writeln!(
        out,
        "{name} {verb} \"{}\" {way}.",
        harmless(&convention.template().replace('\n', "\\n"))
    )?;
    let (style, verdict) = if mark.status() == 0 { (GOOD, "Correct") } else { (BAD, "Wrong") };
    writeln!(out, "{style}{verdict}{style:#}: {passed} of {} boards pass.", mark.total)?;
    for note in notes {
        writeln!(out, "{note}")?;
    }
    let Some(smallest) = smallest else { return Ok(()) };
    let (side, Square { row, col }) = (smallest.board.side(), smallest.board.defect());
    writeln!(
        out,
        "\n{HEADING}The smallest failure{HEADING:#} is {side} × {side} with its defect at row {}, column {}. Its input is:",
        row + 1,
        col + 1
    )?;
    convention
        .input_for(smallest.board)
        .lines()
        .try_for_each(|line| writeln!(out, "{}", harmless(line)))?;
    write_failure(out, smallest)
}

fn write_failure(out: &mut dyn Write, smallest: &Smallest) -> io::Result<()> {
    let Smallest { board, code, message, verdict, errors, suspect, same_size } = smallest;
    if let Some(verdict) =
        verdict.as_ref().filter(|verdict| verdict.k.max(board.k()) <= EVERY_DEFECT_K)
    {
        write_boards(out, *board, verdict)?;
    }
    writeln!(out, "\n{HEADING}Cause:{HEADING:#} {message}.")?;
    if *code != Code::WrongBoard && !errors.is_empty() {
        writeln!(out, "Its standard error ends with:")?;
        errors.lines().try_for_each(|line| writeln!(out, "  {line}"))?;
    }
    if board.k() <= EVERY_DEFECT_K {
        write_map(out, board.k(), same_size, Lang::En)?;
    }
    if let Some(quadrant) = suspect {
        writeln!(
            out,
            "\n{HEADING}Look at{HEADING:#} the code for the {} quadrant: most wrong squares are there.",
            Lang::En.quadrant(*quadrant)
        )?;
    }
    let due = verdict.as_ref().and_then(|verdict| verdict.cause?.due);
    let step = due.and_then(|piece| board.number_at(piece.elbow, Order::Depth).ok());
    let (what, Square { row, col }) =
        (if step.is_some() { "that call" } else { "this board" }, board.defect());
    writeln!(out, "\nTo watch {what}, add this to the page's address:")?;
    writeln!(out, "#k={}&row={}&col={}&step={}", board.k(), row + 1, col + 1, step.unwrap_or(0))
}

/// A board's lines, and how wide they are on screen. A `!` marks a fault where there is no colour.
fn grid(title: &str, k: u32, cell: impl Fn(Square) -> (String, bool)) -> (Vec<String>, usize) {
    let cells: Vec<_> = Size::of_k(k).squares().map(cell).collect();
    let width = cells.iter().map(|(label, _)| label.chars().count()).max().unwrap_or(0);
    let whole = title.len().max((width + 1) << k);
    let padding = " ".repeat(whole - ((width + 1) << k));
    let shown = |(label, faulty): &(String, bool)| {
        if *faulty { format!("{BAD}{label:>width$}!{BAD:#}") } else { format!("{label:>width$} ") }
    };
    let rows = cells.chunks(1 << k).map(|row| row.iter().map(shown).collect::<String>() + &padding);
    ([format!("{title:whole$}")].into_iter().chain(rows).collect(), whole)
}

fn write_boards(out: &mut dyn Write, board: Tiling, verdict: &Verdict) -> io::Result<()> {
    let (printed, left) = grid("It printed (! is a fault):", verdict.k, |square| {
        // A list of pieces has no labels, so its pieces are shown by their letters.
        let letter =
            || verdict.cover.piece_at(square).map_or('.', |piece| piece.gap.letter().into()).into();
        let label =
            verdict.label_at(square).map_or_else(letter, |label| harmless(&label.to_string()));
        (label, verdict.problems.iter().any(|problem| problem.square == Some(square)))
    });
    let (right, right_width) = grid("A right board:", board.k(), |square| {
        (board.number_at(square, Order::Depth).expect("BUG: it is on the board").to_string(), false)
    });
    let lines: Vec<_> = if printed.len() == right.len() && left + right_width < WIDEST {
        printed.iter().zip(&right).map(|(printed, right)| format!("{printed}    {right}")).collect()
    } else {
        [printed, vec![String::new()], right].concat()
    };
    writeln!(out)?;
    lines.iter().try_for_each(|line| writeln!(out, "{}", line.trim_end()))
}

pub fn write_map(
    out: &mut dyn Write,
    k: u32,
    runs: &[(Tiling, bool)],
    lang: Lang,
) -> io::Result<()> {
    let side = 1 << k;
    let title = say!(
        lang,
        "Each defect of {side} × {side} (. passes, X fails):",
        "{side} × {side} 上的每个特殊方格（. 通过，X 不通过）："
    );
    writeln!(out, "\n{title}")?;
    for square in Size::of_k(k).squares() {
        match runs.iter().find(|(board, _)| board.defect() == square) {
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
