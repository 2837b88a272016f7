//! Where the marks go: standard output, a workbook, and a file of feedback for each program.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

use tromino_check::say;
use tromino_marking::{
    Mark,
    report::{self, Cells, Row},
};

use super::{
    Test,
    names::{Names, file_name},
    sheet,
};
use crate::failure::Failure;

pub struct Output<'a> {
    test: &'a Test,
    /// Whether standard output gets the whole report, and not a line.
    in_full: bool,
    /// A closed pipe must not turn wrong programs into status 0, so testing goes on regardless.
    printed: io::Result<()>,
    rows: Vec<Cells>,
    files: Names,
}

impl<'a> Output<'a> {
    /// Marking takes minutes, so a file that cannot be written is found out first.
    pub fn start(test: &'a Test, in_full: bool) -> Result<Self, Failure> {
        if let Some(path) = &test.feedback {
            fs::create_dir_all(path).map_err(|error| cannot_write(test, path, error))?;
        }
        if let Some(path) = &test.xlsx {
            File::options()
                .append(true)
                .create(true)
                .open(path)
                .map_err(|error| cannot_write(test, path, error))?;
        }
        let printed = if test.csv {
            sheet::write_csv_header(&mut io::stdout(), test.lang.get())
        } else {
            Ok(())
        };
        Ok(Self { test, in_full, printed, rows: Vec::new(), files: Names::default() })
    }

    pub fn add(&mut self, mark: &Mark) -> Result<(), Failure> {
        let (test, lang) = (self.test, self.test.lang.get());
        let row = Row::new(mark, lang);
        self.rows.push(row.cells(lang));
        if self.printed.is_ok() {
            // It takes the colours out again for a pipe, and under NO_COLOR.
            let out = &mut anstream::stdout();
            let printed = match (test.json, test.csv, self.in_full) {
                (true, ..) => write_json(out, &row),
                (_, true, _) => sheet::write_csv(out, row.cells(lang)),
                (.., true) => report::write(out, mark, lang),
                _ => row.write_line(out, lang),
            };
            self.printed = printed.and_then(|()| out.flush());
        }
        let Some(folder) = &test.feedback else { return Ok(()) };
        let path = folder.join(
            self.files
                .claim(&format!("{}.txt", file_name(mark.name.trim_start_matches(['.', '/'])))),
        );
        let written = File::create(&path)
            .and_then(|file| report::write(&mut anstream::StripStream::new(file), mark, lang));
        written.map_err(|error| cannot_write(test, &path, error))
    }

    pub fn finish(self) -> Result<(), Failure> {
        if let Some(path) = &self.test.xlsx {
            let written = sheet::write_xlsx(path, &self.rows, self.test.lang.get());
            written.map_err(|error| cannot_write(self.test, path, error))?;
        }
        match self.printed.map_err(Failure::Write) {
            Err(failure) if !failure.is_closed_pipe() => Err(failure),
            _ => Ok(()),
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
