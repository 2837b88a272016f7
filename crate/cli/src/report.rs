//! One verdict of `tromino check`, as JSON or for people. Squares count from 1 here.

use std::io::{self, Write};

use serde::Serialize;
use tromino_check::{Bug, Cause, Problem, Reading, Unreadable, Verdict};
use tromino_core::{Square, Tiling, text::harmless};

const PROBLEMS_IN_JSON: usize = 100;
const GROUPS_IN_TEXT: usize = 10;
const SQUARES_IN_GROUP: usize = 6;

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

#[derive(Default, Serialize)]
struct Board {
    /// `None` for a board that is missing.
    reading: Option<Reading>,
    k: u32,
    defect: Option<[u32; 2]>,
    standard: bool,
    problem_count: usize,
    problems: Vec<Located>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<Explanation>,
    /// How many unfinished states of the board came before it.
    #[serde(skip_serializing_if = "Option::is_none")]
    snapshots: Option<u32>,
    #[serde(skip)]
    groups: Vec<Group>,
}

#[derive(Serialize)]
struct Explanation {
    #[serde(flatten)]
    message: Message,
    call: Option<Call>,
}

#[derive(Serialize)]
struct Call {
    row: u32,
    col: u32,
    side: u32,
}

impl Explanation {
    fn new(cause: Cause) -> Self {
        let call = cause.call.map(|call| {
            let [row, col] = from_one(call.origin());
            Call { row, col, side: call.side() }
        });
        Self { message: Message { code: name(cause.bug), message: cause.to_string() }, call }
    }
}

/// Like faults, which people get on one line.
struct Group {
    message: String,
    count: usize,
    /// The first few.
    squares: Vec<[u32; 2]>,
}

/// The first few groups. A fault is like another if it has the same code and label.
fn groups(verdict: &Verdict) -> Vec<Group> {
    let mut groups: Vec<(Problem, Group)> = Vec::new();
    for &problem in &verdict.problems {
        let index = groups.iter().position(|&(first, _)| verdict.are_alike(first, problem));
        let index = index.unwrap_or(groups.len());
        if index == groups.len() && index < GROUPS_IN_TEXT {
            let message = verdict.describe(problem);
            groups.push((problem, Group { message, count: 0, squares: Vec::new() }));
        }
        if let Some((_, group)) = groups.get_mut(index) {
            group.count += 1;
            if group.count <= SQUARES_IN_GROUP {
                group.squares.extend(problem.square.map(from_one));
            }
        }
    }
    groups.into_iter().map(|(_, group)| group).collect()
}

fn from_one(square: Square) -> [u32; 2] {
    [square.row + 1, square.col + 1]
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
        let board = Board::new(verdict);
        let outcome =
            if board.problem_count == 0 { Outcome::Correct(board) } else { Outcome::Wrong(board) };
        Self { file, board: Some(number), outcome }
    }

    /// A board after the last that the judge's input asks for.
    pub fn surplus(file: &'a str, number: u32, verdict: &Verdict, asked: u32) -> Self {
        let message = format!("this board is one too many: the input asks for {asked}");
        let board = Board::new(verdict).miscounted("surplus-board", message);
        Self { file, board: Some(number), outcome: Outcome::Wrong(board) }
    }

    /// A board that the judge's input asks for, and that was not printed.
    pub fn missing(file: &'a str, number: u32, case: Tiling) -> Self {
        let board =
            Board { k: case.k(), defect: Some(from_one(case.defect())), ..Board::default() };
        let board = board.miscounted("missing-board", "the output ends without this board".into());
        Self { file, board: Some(number), outcome: Outcome::Wrong(board) }
    }

    pub fn unreadable(file: &'a str, board: Option<u32>, cause: Unreadable) -> Self {
        Self { file, board, outcome: Outcome::Unreadable(Message::new(cause)) }
    }

    pub fn cannot_open(file: &'a str, error: &io::Error) -> Self {
        let message = Message { code: "cannot-open".into(), message: harmless(&error.to_string()) };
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
        write!(out, "{}", harmless(self.file))?;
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
    fn new(verdict: &Verdict) -> Self {
        let locate = |&problem @ Problem { square, fault }: &Problem| Located {
            row: square.map(|square| square.row + 1),
            col: square.map(|square| square.col + 1),
            message: Message { code: name(fault), message: verdict.describe(problem) },
        };
        Self {
            reading: Some(verdict.reading),
            k: verdict.k,
            defect: verdict.defect.map(from_one),
            standard: verdict.standard,
            problem_count: verdict.problems.len(),
            problems: verdict.problems.iter().take(PROBLEMS_IN_JSON).map(locate).collect(),
            cause: verdict.cause.map(Explanation::new),
            snapshots: Some(verdict.snapshots).filter(|&count| count > 0),
            groups: groups(verdict),
        }
    }

    /// Puts first a fault that concerns the number of boards, and not their squares.
    fn miscounted(mut self, code: &str, message: String) -> Self {
        self.cause.get_or_insert_with(|| Explanation {
            message: Message {
                code: name(Bug::FirstWrongCall),
                message: "the program does not print one board for each case".into(),
            },
            call: None,
        });
        self.groups.insert(0, Group { message: message.clone(), count: 1, squares: Vec::new() });
        let message = Message { code: code.into(), message };
        self.problems.insert(0, Located { row: None, col: None, message });
        self.problems.truncate(PROBLEMS_IN_JSON);
        self.problem_count += 1;
        self
    }

    fn summary(&self) -> String {
        let defect = self.defect.map(|[row, col]| format!(", defect at row {row}, column {col}"));
        let reading = self.reading.map(|reading| format!(", read as {}", name(reading)));
        let side = 1 << self.k;
        let snapshots = self
            .snapshots
            .map(|count| format!(", after {count} snapshot{}", if count == 1 { "" } else { "s" }));
        let details: String = [defect, reading, snapshots].into_iter().flatten().collect();
        format!("{side} × {side}{details}")
    }

    fn write_problems(&self, out: &mut impl Write) -> io::Result<()> {
        if let Some(cause) = &self.cause {
            writeln!(out, "  cause: {}", cause.message.message)?;
        }
        for Group { message, count, squares } in &self.groups {
            match squares[..] {
                [] => writeln!(out, "  {message}")?,
                [[row, col]] => writeln!(out, "  row {row}, column {col}: {message}")?,
                _ => {
                    let list: Vec<_> = squares.iter().map(|[r, c]| format!("({r}, {c})")).collect();
                    let rest = if *count > list.len() { ", …" } else { "" };
                    writeln!(out, "  {count} squares, at {}{rest}: {message}", list.join(", "))?;
                }
            }
        }
        match self.problem_count - self.groups.iter().map(|group| group.count).sum::<usize>() {
            0 => Ok(()),
            more => writeln!(out, "  and {more} more"),
        }
    }
}
