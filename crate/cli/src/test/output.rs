//! Where the marks go: standard output, a workbook, and a file of feedback for each program.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use tromino_check::say;
use tromino_marking::{
    Mark, Status, Untested,
    class::{Class, Submission},
    report::{
        self, Cell, Row, Sheet,
        totals::{self, Statuses},
    },
};

use super::{Test, save, sheet};
use crate::failure::Failure;

/// All that is kept of a mark, which is made on another thread.
pub struct Entry {
    statuses: Statuses,
    lacks_compiler: bool,
    printed: Vec<u8>,
    cells: Vec<Cell>,
    feedback: String,
}

impl Entry {
    /// A program that is tested `alone` gets its whole report, and not a line.
    pub fn new(mark: &Mark, test: &Test, alone: bool) -> Self {
        let lang = test.lang.get();
        let (row, mut printed) = (Row::new(mark, lang), Vec::new());
        let written = match (test.json, test.csv, alone) {
            (true, ..) => write_json(&mut printed, &row),
            (_, true, _) => sheet::write_csv(&mut printed, row.csv_cells(lang)),
            (.., true) => report::write(&mut printed, mark, lang),
            _ => row.write_line(&mut printed, lang),
        };
        written.expect("BUG: a Vec takes any write");
        Self {
            statuses: Statuses { program: mark.status(), function: mark.function_status() },
            lacks_compiler: matches!(mark.program, Some(Err(Untested::MissingCompiler(_)))),
            printed,
            cells: row.cells(lang),
            feedback: report::feedback(mark, lang),
        }
    }
}

pub struct Output<'a> {
    test: &'a Test,
    /// A closed pipe must not turn wrong programs into status 0, so testing goes on regardless.
    printed: io::Result<()>,
    marks: Sheet,
    statuses: Vec<Statuses>,
    exit_status: u8,
}

impl<'a> Output<'a> {
    /// Marking may take minutes, so a file that must not or cannot be written is found out first.
    pub fn start(test: &'a Test) -> Result<Self, Failure> {
        let lang = test.lang.get();
        if let Some(path) = &test.xlsx {
            let is_input = |input: &Path| {
                path.canonicalize().is_ok_and(|it| input.canonicalize().ok() == Some(it))
            };
            let is_empty = path.metadata().map_or(true, |it| it.is_file() && it.len() == 0);
            let is_marks = path.is_file() && sheet::holds_marks(path);
            if !(is_empty || is_marks) || test.programs.iter().any(|input| is_input(input)) {
                let why = say!(
                    lang,
                    "it is not a workbook of marks, so it is not replaced; give --xlsx a new name, such as marks.xlsx",
                    "它不是成绩表，所以不会被覆盖；请给 --xlsx 一个新的文件名，例如 marks.xlsx"
                );
                return Err(cannot_write(test, path, why));
            }
            save::draft(path, &[]).map_err(|error| cannot_write(test, path, error))?;
        }
        if let Some(path) = &test.feedback {
            fs::create_dir_all(path).map_err(|error| cannot_write(test, path, error))?;
        }
        let (marks, statuses) = (Sheet::of_marks(lang), Vec::new());
        Ok(Self { test, printed: Ok(()), marks, statuses, exit_status: 0 })
    }

    /// The stream takes the colours out again for a pipe, and under NO_COLOR.
    fn print(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
        if self.printed.is_ok() {
            let out = &mut anstream::stdout();
            self.printed = write(out).and_then(|()| out.flush());
        }
    }

    pub fn add(&mut self, submission: &Submission, entry: Entry) -> Result<(), Failure> {
        let test = self.test;
        if test.csv && self.statuses.is_empty() {
            self.print(|out| sheet::write_csv_header(out, test.lang.get()));
        }
        self.print(|out| out.write_all(&entry.printed));
        self.marks.rows.push(entry.cells);
        let has_failed = entry.statuses.program != Status::Correct;
        self.statuses.push(entry.statuses);
        let status = if entry.lacks_compiler { 2 } else { u8::from(has_failed) };
        self.exit_status = self.exit_status.max(status);
        let Some(folder) = &test.feedback else { return Ok(()) };
        save::add(folder, &submission.report, entry.feedback.as_bytes())
            .map_err(|error| cannot_write(test, &folder.join(&submission.report), error))
    }

    /// Gives the exit status.
    pub fn finish(mut self, class: &Class, alone: bool) -> Result<u8, Failure> {
        let (test, lang) = (self.test, self.test.lang.get());
        let statuses = std::mem::take(&mut self.statuses);
        if !alone && (test.json || test.csv) {
            // A script reads the rows, so this is for whoever ran it.
            let _ = totals::write(&mut io::stderr(), class, &statuses, lang);
        } else if !alone {
            self.print(|out| totals::write(out, class, &statuses, lang));
        }
        if let Some(path) = &test.xlsx {
            let sheets = [self.marks, Sheet::of_passed_over(&class.passed_over, lang)];
            let bytes =
                sheet::workbook(&sheets).map_err(|error| cannot_write(test, path, error))?;
            save::replace(path, &bytes).map_err(|error| cannot_write(test, path, error))?;
        }
        match self.printed.map_err(Failure::Write) {
            Err(failure) if !failure.is_closed_pipe() => Err(failure),
            _ => Ok(self.exit_status),
        }
    }
}

/// JSON escapes the first set of control codes, but terminals obey a second set too.
fn write_json(out: &mut dyn Write, row: &Row) -> io::Result<()> {
    let escape = |c: char| if c.is_control() { format!("\\u{:04x}", c as u32) } else { c.into() };
    writeln!(out, "{}", serde_json::to_string(row)?.chars().map(escape).collect::<String>())
}

fn cannot_write(test: &Test, path: &Path, error: impl std::fmt::Display) -> Failure {
    Failure::Input(say!(
        test.lang.get(),
        "cannot write {}: {error}",
        "无法写入 {}：{error}",
        path.display()
    ))
}
