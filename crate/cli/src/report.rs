//! One verdict of `tromino check`, as JSON or for people. Squares count from 1 here.

use std::io::{self, Write};

use serde::Serialize;
use tromino_core::check::{Problem, Reading, Unreadable, Verdict};

const PROBLEMS_IN_JSON: usize = 100;
const PROBLEMS_IN_TEXT: usize = 10;

#[derive(Serialize)]
pub struct Entry<'a> {
    file: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<u32>,
    #[serde(flatten)]
    outcome: Outcome,
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
enum Outcome {
    Correct(Board),
    Wrong(Board),
    Unreadable(Message),
}

#[derive(Serialize)]
struct Board {
    reading: Reading,
    k: u32,
    defect: Option<[u32; 2]>,
    standard: bool,
    problem_count: usize,
    problems: Vec<Located>,
}

#[derive(Serialize)]
struct Located {
    row: Option<u32>,
    col: Option<u32>,
    #[serde(flatten)]
    message: Message,
}

#[derive(Serialize)]
struct Message {
    code: String,
    message: String,
}

impl Message {
    fn new(fault: impl Serialize + ToString) -> Self {
        Self { code: name(&fault), message: fault.to_string() }
    }
}

/// The name that the core gives a reading or a fault.
fn name(value: impl Serialize) -> String {
    let json = serde_json::to_value(value).expect("BUG: codes are plain data");
    json.get("code").unwrap_or(&json).as_str().expect("BUG: codes are strings").into()
}

impl<'a> Entry<'a> {
    pub fn judged(file: &'a str, number: u32, verdict: &Verdict) -> Self {
        let locate = |&Problem { square, fault }: &Problem| Located {
            row: square.map(|square| square.row + 1),
            col: square.map(|square| square.col + 1),
            message: Message::new(fault),
        };
        let board = Board {
            reading: verdict.reading,
            k: verdict.k,
            defect: verdict.defect.map(|square| [square.row + 1, square.col + 1]),
            standard: verdict.standard,
            problem_count: verdict.problems.len(),
            problems: verdict.problems.iter().take(PROBLEMS_IN_JSON).map(locate).collect(),
        };
        let outcome =
            if board.problem_count == 0 { Outcome::Correct(board) } else { Outcome::Wrong(board) };
        Self { file, board: Some(number), outcome }
    }

    pub fn unreadable(file: &'a str, board: Option<u32>, cause: Unreadable) -> Self {
        Self { file, board, outcome: Outcome::Unreadable(Message::new(cause)) }
    }

    pub fn cannot_open(file: &'a str, error: &io::Error) -> Self {
        let message = Message { code: "cannot-open".into(), message: error.to_string() };
        Self { file, board: None, outcome: Outcome::Unreadable(message) }
    }

    pub fn status(&self) -> u8 {
        match self.outcome {
            Outcome::Correct(_) => 0,
            Outcome::Wrong(_) => 1,
            Outcome::Unreadable(_) => 2,
        }
    }

    pub fn write(&self, out: &mut impl Write, json: bool) -> io::Result<()> {
        if json {
            serde_json::to_writer(&mut *out, self)?;
            return writeln!(out);
        }
        // A student chose the file's name, so the terminal must not obey it.
        write!(out, "{}", self.file.replace(char::is_control, "\u{FFFD}"))?;
        if let Some(board) = self.board {
            write!(out, ", board {board}")?;
        }
        match &self.outcome {
            Outcome::Unreadable(cause) => writeln!(out, ": unreadable: {}", cause.message),
            Outcome::Correct(board) => {
                let but = if board.standard { "" } else { "but not " };
                writeln!(out, ": correct, {but}the recursive tiling ({})", board.summary())
            }
            Outcome::Wrong(board) => {
                writeln!(out, ": wrong ({})", board.summary())?;
                board.write_problems(out)
            }
        }
    }
}

impl Board {
    fn summary(&self) -> String {
        let defect = self.defect.map(|[row, col]| format!(", defect at row {row}, column {col}"));
        format!("k = {}{}, read as {}", self.k, defect.unwrap_or_default(), name(self.reading))
    }

    fn write_problems(&self, out: &mut impl Write) -> io::Result<()> {
        for Located { row, col, message } in self.problems.iter().take(PROBLEMS_IN_TEXT) {
            let square = row.zip(*col).map(|(row, col)| format!("row {row}, column {col}: "));
            writeln!(out, "  {}{}", square.unwrap_or_default(), message.message)?;
        }
        match self.problem_count.saturating_sub(PROBLEMS_IN_TEXT) {
            0 => Ok(()),
            more => writeln!(out, "  and {more} more"),
        }
    }
}
