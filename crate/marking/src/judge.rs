//! What is wrong with one run.

use serde::Serialize;
use tromino_check::{Answer, Expected, Reading, Unreadable, Verdict, check, check_due};
use tromino_core::Tiling;
use tromino_interpreter::Ending;

use crate::runner::{End, Finished};

/// Why a run fails.
#[derive(Clone, Debug)]
pub enum Fault {
    TimedOut,
    Flooded,
    Killed(String),
    /// With a status other than 0, and no board.
    Exited(i32),
    /// The interpreter knows the line.
    Ended(Ending),
    Unreadable(Unreadable),
    /// The verdict on its board has the cause.
    WrongBoard,
    SeveralBoards,
    /// The board is right, but not in the reading that the program's others are held to.
    OtherLabels,
}

/// A fault's name in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Code {
    WrongBoard,
    NoBoard,
    Crash,
    Timeout,
    TooMuchOutput,
}

impl Fault {
    pub fn code(&self) -> Code {
        match self {
            Self::TimedOut => Code::Timeout,
            Self::Flooded => Code::TooMuchOutput,
            Self::Killed(_) | Self::Exited(_) | Self::Ended(_) => Code::Crash,
            Self::Unreadable(cause) if !matches!(cause, Unreadable::OneLabel) => Code::NoBoard,
            _ => Code::WrongBoard,
        }
    }
}

pub struct Judged {
    pub fault: Option<Fault>,
    /// On the board that it printed, if it ran to an end.
    pub verdict: Option<Verdict>,
    /// Whether it printed a board, or at least some rows of one.
    pub has_rows: bool,
}

/// A run passes if it prints a correct tiling of the board, and is not killed.
pub fn judge(finished: &Finished, board: Tiling, reading: Option<Reading>) -> Judged {
    let Answer { outcome, has_others } = check_due(&finished.output, board, reading);
    let has_rows = !matches!(
        outcome,
        Err(Unreadable::Empty | Unreadable::NoBoard | Unreadable::EmptyCase { .. })
    );
    let ended = |otherwise| Some(finished.ending.clone().map_or(otherwise, Fault::Ended));
    let fault = match (&finished.end, &outcome) {
        (End::TimedOut, _) => Some(Fault::TimedOut),
        (End::Flooded, _) => Some(Fault::Flooded),
        (End::Killed(signal), _) => ended(Fault::Killed(signal.clone())),
        (End::Refused, _) => ended(Fault::TimedOut),
        (&End::Exited(status), Err(_)) if status != 0 => ended(Fault::Exited(status)),
        (_, Err(cause)) => Some(Fault::Unreadable(*cause)),
        (_, Ok(verdict)) if verdict.cause.is_some() => Some(Fault::WrongBoard),
        (_, Ok(_)) => has_others.then_some(Fault::SeveralBoards),
    };
    let was_cut =
        fault.as_ref().is_some_and(|it| !matches!(it.code(), Code::WrongBoard | Code::NoBoard));
    Judged { fault, verdict: outcome.ok().filter(|_| !was_cut), has_rows }
}

pub fn has_sound_board(output: &str) -> bool {
    boards_in(output).iter().flatten().any(|board| board.problems.is_empty())
}

/// A program may show its board several times before it is done.
pub fn last_board(output: &str) -> Option<Verdict> {
    let mut last = None;
    check(output, Expected::default(), &mut |outcome| {
        last = outcome.ok().or(last.take());
        true
    });
    last
}

/// The first few things that the checker finds in an output. More would tell nothing new.
pub fn boards_in(output: &str) -> Vec<Result<Verdict, Unreadable>> {
    boards_as(output, Expected::default())
}

pub fn boards_as(output: &str, expected: Expected) -> Vec<Result<Verdict, Unreadable>> {
    let mut found = Vec::new();
    check(output, expected, &mut |outcome| {
        found.push(outcome);
        found.len() < 3
    });
    found
}
