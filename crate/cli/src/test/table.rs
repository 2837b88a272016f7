//! A line for each program: as JSON, as CSV, or for people. Squares count from 1 here.

use std::io::{self, Write};

use serde::Serialize;
use tromino_core::Quadrant;

use super::{
    mark::Mark,
    program::Unusable,
    run::Code,
    text::{flat, one_line},
};

#[derive(Serialize)]
pub struct Row<'a> {
    program: &'a str,
    status: &'static str,
    /// The template that it was given.
    input: Option<String>,
    /// Whether that went in its arguments.
    arguments: bool,
    passed: usize,
    total: usize,
    suspect: Option<Quadrant>,
    smallest: Option<Failing<'a>>,
    /// Why it could not be tested.
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<&'a str>,
    notes: &'a [String],
}

#[derive(Serialize)]
struct Failing<'a> {
    k: u32,
    defect: [u32; 2],
    input: String,
    code: Code,
    message: &'a str,
    /// The last line of its standard error, which names an exception.
    #[serde(skip)]
    last_error: Option<&'a str>,
}

pub fn quadrant_name(quadrant: Quadrant) -> &'static str {
    ["top-left", "top-right", "bottom-left", "bottom-right"][quadrant as usize]
}

impl<'a> From<&'a Mark> for Row<'a> {
    fn from(mark: &'a Mark) -> Self {
        let tested = mark.outcome.as_ref().ok();
        let smallest =
            tested.and_then(|tested| Some((tested.smallest.as_ref()?, &tested.convention)));
        Self {
            program: &mark.name,
            status: if tested.is_none() {
                "error"
            } else if mark.status() == 0 {
                "correct"
            } else {
                "wrong"
            },
            input: tested.map(|tested| tested.convention.template()),
            arguments: tested.is_some_and(|tested| tested.convention.is_by_arguments()),
            passed: tested.map_or(0, |tested| tested.passed),
            total: mark.total,
            suspect: smallest.and_then(|(smallest, _)| smallest.suspect),
            smallest: smallest.map(|(smallest, convention)| Failing {
                k: smallest.board.k(),
                defect: [smallest.board.defect().row + 1, smallest.board.defect().col + 1],
                input: convention.input_for(smallest.board),
                code: smallest.code,
                message: &smallest.message,
                last_error: smallest.errors.lines().last().filter(|_| smallest.code == Code::Crash),
            }),
            message: mark
                .outcome
                .as_ref()
                .err()
                .map(|(Unusable::MissingCompiler(why) | Unusable::Other(why))| &why[..]),
            notes: tested.map_or(&[], |tested| &tested.notes),
        }
    }
}

impl Row<'_> {
    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        // JSON escapes the first set of control codes, but terminals obey a second set too.
        let json = serde_json::to_string(self)?;
        let escaped = json
            .chars()
            .map(|c| if c.is_control() { format!("\\u{:04x}", c as u32) } else { c.into() });
        writeln!(out, "{}", escaped.collect::<String>())
    }

    fn cause(&self) -> String {
        flat(&match &self.smallest {
            Some(Failing { message, last_error: Some(error), .. }) => format!("{message}: {error}"),
            Some(Failing { message, .. }) => (*message).into(),
            None => self.message.unwrap_or("").into(),
        })
    }

    /// The byte-order mark is how Excel knows that names are in UTF-8.
    pub fn write_csv_header(out: &mut dyn Write) -> io::Result<()> {
        out.write_all("\u{FEFF}".as_bytes())?;
        let names = [
            "program",
            "status",
            "passed",
            "total",
            "smallest failing input",
            "cause",
            "suspect",
            "notes",
        ];
        write_cells(out, names.map(String::from))
    }

    pub fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        write_cells(
            out,
            [
                one_line(self.program),
                self.status.into(),
                self.passed.to_string(),
                self.total.to_string(),
                self.smallest.as_ref().map_or(String::new(), |smallest| flat(&smallest.input)),
                self.cause(),
                self.suspect.map_or("", quadrant_name).into(),
                self.notes.join(" "),
            ],
        )
    }

    /// The name comes after the columns that line up, since its width on screen is unknown.
    pub fn write_line(&self, out: &mut dyn Write) -> io::Result<()> {
        let style = if self.status == "correct" { super::report::GOOD } else { super::report::BAD };
        let width = self.total.to_string().len();
        write!(
            out,
            "{style}{:7}{style:#} {:width$} of {}  {}",
            self.status,
            self.passed,
            self.total,
            one_line(self.program)
        )?;
        match &self.smallest {
            Some(smallest) => writeln!(out, ": on \"{}\", {}", flat(&smallest.input), self.cause()),
            None if self.message.is_some() => {
                writeln!(out, ": {}", self.cause().chars().take(240).collect::<String>())
            }
            None => writeln!(out),
        }
    }
}

/// A spreadsheet takes a cell that starts with one of `=+-@` for a formula, unless `'` comes first.
fn write_cells(out: &mut dyn Write, cells: [String; 8]) -> io::Result<()> {
    let as_text = |cell: String| {
        if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
    };
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out);
    writer.write_record(cells.map(as_text))?;
    writer.flush()
}
