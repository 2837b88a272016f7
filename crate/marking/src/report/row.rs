//! A line for each program: as JSON, as the cells of a sheet, or for people. Squares count from 1 here.

use std::io::{self, Write};

use serde::Serialize;
use tromino_check::{Lang, say};
use tromino_core::{Quadrant, shown::harmless};

use super::{Cell, function::Summary};
use crate::{
    judge::Code,
    mark::{Mark, Status},
    program::Tested,
    text::flat,
};

const LONGEST_CAUSE: usize = 280;
const LONGEST_QUOTE: usize = 60;

#[derive(Serialize)]
pub struct Row {
    program: String,
    pub status: Status,
    /// The template that it was given.
    input: Option<String>,
    /// Whether that went in its arguments.
    arguments: bool,
    passed: usize,
    total: usize,
    suspect: Option<Quadrant>,
    smallest: Option<Failing>,
    /// Why it could not be tested.
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    notes: Vec<String>,
    /// What a teacher most needs to know about a program that does not pass.
    #[serde(skip)]
    pub(super) cause: String,
    /// At most two, the likelier first.
    lines: Vec<u32>,
    function: Option<Summary>,
    files: Vec<String>,
    #[serde(skip)]
    found_in: Option<String>,
}

#[derive(Serialize)]
struct Failing {
    k: u32,
    defect: [u32; 2],
    input: String,
    code: Code,
    message: String,
}

impl Row {
    pub fn new(mark: &Mark, lang: Lang) -> Self {
        let row = Self::of_program(mark, lang);
        let Some(function) = row.function.as_ref().filter(|_| mark.program.is_none()) else {
            return row;
        };
        // Only the function was run, so the row speaks of that.
        let is_tested = function.status != "unsupported";
        let smallest = function.smallest.map(|smallest| Failing {
            k: smallest.k,
            defect: smallest.defect,
            input: format!(
                "size = {}, row = {}, col = {}",
                1 << smallest.k,
                smallest.defect[0] - 1,
                smallest.defect[1] - 1
            ),
            code: Code::WrongBoard,
            message: function.message.clone(),
        });
        Self {
            cause: if row.status == Status::Correct {
                String::new()
            } else {
                flat(&function.message)
            },
            passed: function.passed,
            message: (!is_tested).then(|| function.message.clone()),
            smallest,
            ..row
        }
    }

    fn of_program(mark: &Mark, lang: Lang) -> Self {
        let tested = mark.tested();
        let smallest = tested.and_then(|tested| Some((tested.smallest.as_ref()?, tested)));
        let message = mark.program.as_ref().and_then(|program| match program {
            Ok(tested) => (!tested.has_printed).then(|| cause_of(tested, lang)),
            Err(untested) => Some(untested.clause(lang)),
        });
        let line = mark.failure().filter(|_| mark.leads_with_line() || mark.fault.is_some());
        let cause = line.map(|failure| failure.sentence(lang).joined(lang)).or(message.clone());
        Self {
            program: mark.name.clone(),
            status: mark.status(),
            input: tested.map(|tested| tested.convention.template()),
            arguments: tested.is_some_and(|tested| tested.convention.is_by_arguments()),
            passed: tested.map_or(0, Tested::passed),
            total: mark.total,
            suspect: smallest.and_then(|(smallest, _)| smallest.suspect),
            smallest: smallest.map(|(smallest, tested)| {
                let (failure, board) = (&smallest.failure, smallest.failure.board);
                Failing {
                    k: board.k(),
                    defect: [board.defect().row + 1, board.defect().col + 1],
                    input: tested.convention.input_for(board),
                    code: failure.fault.code(),
                    message: tested.other_input(lang).unwrap_or_else(|| failure.clause(lang)),
                }
            }),
            cause: flat(&cause.or(tested.map(|tested| cause_of(tested, lang))).unwrap_or_default()),
            message,
            notes: mark.notes(lang),
            lines: mark.lines().iter().map(|at| at.line).collect(),
            function: mark.function.as_ref().map(|judged| Summary::new(judged, lang)),
            files: mark.paths.clone(),
            found_in: mark.found_note(lang),
        }
    }

    pub fn cells(&self, lang: Lang) -> Vec<Cell> {
        self.cells_with(|code| status_word(code, lang), lang)
    }

    /// In English, a script finds the codes of the JSON there.
    pub fn csv_cells(&self, lang: Lang) -> Vec<Cell> {
        if lang == Lang::En { self.cells_with(str::to_string, lang) } else { self.cells(lang) }
    }

    fn cells_with(&self, word: impl Fn(&str) -> String, lang: Lang) -> Vec<Cell> {
        let function = self.function.as_ref();
        let line = self.lines.first().or(function.and_then(|function| function.lines.first()));
        let score = |count| Cell::number((self.status != Status::Error).then_some(count as u32));
        let failing = self.smallest.as_ref().filter(|_| self.status != Status::Error);
        vec![
            Cell::text(&self.program),
            Cell::Text(word(self.status.code())),
            score(self.passed),
            score(self.total),
            Cell::text(&failing.map_or(String::new(), |smallest| flat(&smallest.input))),
            Cell::text(&self.cause),
            Cell::text(self.suspect.map_or("", |quadrant| lang.quadrant(quadrant))),
            Cell::text(&self.notes.join(" ")),
            Cell::Text(function.map_or(String::new(), |function| word(function.status))),
            Cell::number(line.copied()),
            Cell::text(&self.files.join("; ")),
        ]
    }

    /// The name comes after the columns that line up, since its width on screen is unknown.
    pub fn write_line(&self, out: &mut dyn Write, lang: Lang) -> io::Result<()> {
        let style = if self.status == Status::Correct { super::GOOD } else { super::BAD };
        let (status, name, Self { passed, total, .. }) =
            (status_word(self.status.code(), lang), harmless(&self.program), self);
        let width = total.to_string().len();
        let score = say!(lang, "{passed:width$} of {total}", "{passed:width$} / {total}");
        let score = if self.status == Status::Error { " ".repeat(score.len()) } else { score };
        let mut line = say!(
            lang,
            "{style}{status:10}{style:#} {score}  {name}",
            "{style}{status:　<3}{style:#} {score}  {name}"
        );
        let cause: String = self.cause.chars().take(LONGEST_CAUSE).collect();
        let function = self.function.as_ref().map(|function| flat(&function.message));
        let function =
            function.filter(|message| self.status != Status::Correct && *message != self.cause);
        line += &match self
            .smallest
            .as_ref()
            .map(|smallest| (flat(&smallest.input), &smallest.message))
        {
            _ if cause.is_empty() => String::new(),
            Some((input, message)) if self.input.is_some() && cause.starts_with(&flat(message)) => {
                say!(lang, ": on \"{input}\", {cause}", "：输入“{input}”时，{cause}")
            }
            _ => say!(lang, ": {cause}", "：{cause}"),
        };
        // Where the whole program has not passed, its function may say more.
        let function =
            function.map(|message| say!(lang, " [function: {message}]", "［递归函数：{message}］"));
        let found_in = self.found_in.as_ref().map(|note| say!(lang, " [{note}]", "［{note}］"));
        writeln!(out, "{line}{}{}", function.unwrap_or_default(), found_in.unwrap_or_default())
    }
}

/// Why a program that was run does not pass, with its own words where it printed no board.
fn cause_of(tested: &Tested, lang: Lang) -> String {
    let Some(smallest) = &tested.smallest else { return String::new() };
    if let Some(other_input) = tested.other_input(lang) {
        return other_input;
    }
    let cause = tested.why_untested(lang).unwrap_or_else(|| smallest.failure.clause(lang));
    let code = smallest.failure.fault.code();
    let start: String = flat(&smallest.printed).chars().take(LONGEST_QUOTE).collect();
    match smallest.errors.lines().last().filter(|_| code == Code::Crash) {
        Some(error) => say!(lang, "{cause} ({error})", "{cause}（{error}）"),
        None if code == Code::WrongBoard || start.is_empty() => cause,
        None => {
            say!(lang, "{cause}. Its output begins \"{start}\"", "{cause}。它的输出以“{start}”开头")
        }
    }
}

fn status_word(code: &str, lang: Lang) -> String {
    match code {
        "correct" => say!(lang, "correct", "正确"),
        "wrong" => say!(lang, "wrong", "错误"),
        _ => say!(lang, "not tested", "未测试"),
    }
}
