//! A line for each program: as JSON, as CSV, or for people. Squares count from 1 here.

use std::io::{self, Write};

use serde::Serialize;
use tromino_check::{Lang, say};
use tromino_core::{Quadrant, shown::harmless};

use super::{function::Summary, mark::Mark, program::Unusable, run::Code, text::flat};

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
    message: Option<String>,
    notes: &'a [String],
    function: Option<Summary<'a>>,
}

#[derive(Serialize)]
struct Failing<'a> {
    k: u32,
    defect: [u32; 2],
    input: String,
    code: Code,
    message: String,
    /// The last line of its standard error, which names an exception.
    #[serde(skip)]
    last_error: Option<&'a str>,
}

impl<'a> Row<'a> {
    pub fn new(mark: &'a Mark, lang: Lang) -> Self {
        let row = Self {
            function: mark.function.as_ref().map(|function| function.summary(lang)),
            ..Self::of_program(mark)
        };
        let Some(function) = row.function.as_ref().filter(|_| mark.outcome.is_none()) else {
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
            last_error: None,
        });
        Self {
            status: if is_tested { function.status } else { "error" },
            passed: function.passed,
            message: (!is_tested).then(|| function.message.clone()),
            smallest,
            ..row
        }
    }

    fn of_program(mark: &'a Mark) -> Self {
        let tested = mark.outcome.as_ref().and_then(|outcome| outcome.as_ref().ok());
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
                message: smallest.message.clone(),
                last_error: smallest.errors.lines().last().filter(|_| smallest.code == Code::Crash),
            }),
            message: match &mark.outcome {
                Some(Err(Unusable::MissingCompiler(why) | Unusable::Other(why))) => {
                    Some(why.clone())
                }
                _ => None,
            },
            function: None,
            notes: tested.map_or(&[], |tested| &tested.notes),
        }
    }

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
            Some(Failing { message, .. }) => message.clone(),
            None => self.message.clone().unwrap_or_default(),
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
            "function",
            "line",
        ];
        write_cells(out, names.map(String::from))
    }

    pub fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let function = self.function.as_ref();
        write_cells(
            out,
            [
                harmless(self.program),
                self.status.into(),
                self.passed.to_string(),
                self.total.to_string(),
                self.smallest.as_ref().map_or(String::new(), |smallest| flat(&smallest.input)),
                self.cause(),
                self.suspect.map_or("", |quadrant| Lang::En.quadrant(quadrant)).into(),
                self.notes.join(" "),
                function.map_or("", |function| function.status).into(),
                function
                    .and_then(|function| function.lines.first())
                    .map_or(String::new(), u32::to_string),
            ],
        )
    }

    /// The name comes after the columns that line up, since its width on screen is unknown.
    pub fn write_line(&self, out: &mut dyn Write, lang: Lang) -> io::Result<()> {
        let style = if self.status == "correct" { super::report::GOOD } else { super::report::BAD };
        let width = self.total.to_string().len();
        write!(
            out,
            "{style}{:7}{style:#} {:width$} of {}  {}",
            self.status,
            self.passed,
            self.total,
            harmless(self.program)
        )?;
        let (cause, function) = (self.cause(), self.function.as_ref());
        match &self.smallest {
            _ if cause.is_empty() => {}
            Some(smallest) if self.input.is_some() => {
                write!(out, ": on \"{}\", {cause}", flat(&smallest.input))?
            }
            _ => write!(out, ": {}", cause.chars().take(240).collect::<String>())?,
        }
        // Where the whole program has not passed, its function may say more.
        match function
            .filter(|function| self.status != "correct" && flat(&function.message) != cause)
        {
            Some(function) => writeln!(
                out,
                " [{}{}]",
                say!(lang, "function: ", "递归函数："),
                flat(&function.message)
            ),
            None => writeln!(out),
        }
    }
}

/// A spreadsheet takes a cell that starts with one of `=+-@` for a formula, unless `'` comes first.
fn write_cells(out: &mut dyn Write, cells: [String; 10]) -> io::Result<()> {
    let as_text = |cell: String| {
        if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
    };
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out);
    writer.write_record(cells.map(as_text))?;
    writer.flush()
}
