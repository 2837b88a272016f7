//! One run of a program, and what is wrong with it.

use std::{io, process::ExitStatus, time::Duration};

use serde::Serialize;
use tromino_check::{
    self as check, Cause, Departure, Expected, MAX_CHECK_BYTES, Reading, Unreadable, Verdict,
};
use tromino_core::{Square, Tiling};

use super::{
    convention::Convention,
    process::{Desk, End, Finished, Limits},
    program::Program,
};

/// A program together with the time it gets.
#[derive(Clone, Copy)]
pub struct Runner<'a> {
    pub program: &'a Program,
    pub timeout: Duration,
}

impl Runner<'_> {
    /// `given` has its values filled in, for a board of at most 2^k × 2^k.
    pub fn run(self, desk: &mut Desk, given: &Convention, k: u32) -> io::Result<Finished> {
        // Room for colours, and for a picture of a small board after every piece.
        let output = MAX_CHECK_BYTES.min((1 << 20) + (32 << (2 * k)));
        let mut command = self.program.command();
        command.args(&given.args);
        desk.run(command, &given.stdin, Limits { time: self.timeout, output })
    }
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Code {
    WrongBoard,
    NoBoard,
    Crash,
    Timeout,
    TooMuchOutput,
}

pub struct Judged {
    /// Why the run fails, if it does.
    pub failure: Option<(Code, String)>,
    /// On the first board that it printed.
    pub verdict: Option<Verdict>,
}

/// The first few things that the checker finds in an output. More would tell nothing new.
pub fn boards_in(output: &[u8], expected: Expected) -> Vec<Result<Verdict, Unreadable>> {
    let mut found = Vec::new();
    check::check(output, expected, &mut |outcome| {
        found.push(outcome);
        found.len() < 3
    });
    found
}

/// A run passes if it prints one correct tiling of the board, and is not killed.
pub fn judge(finished: &Finished, board: Tiling, reading: Option<Reading>) -> Judged {
    let failed = |code, message: String| Judged { failure: Some((code, message)), verdict: None };
    let status = match finished.end {
        End::TimedOut => {
            return failed(Code::Timeout, "it was still running when its time was up".into());
        }
        End::Flooded => {
            return failed(
                Code::TooMuchOutput,
                "it printed far more than a board, and was stopped".into(),
            );
        }
        End::Exited(status) if was_killed(status) => {
            return failed(Code::Crash, format!("it crashed ({status})"));
        }
        End::Exited(status) => status,
    };
    let expected = Expected { k: Some(board.k()), defect: Some(board.defect()), reading };
    let (mut verdicts, mut unreadable) = (Vec::new(), None);
    for outcome in boards_in(&finished.output, expected) {
        match outcome {
            Ok(verdict) => verdicts.push(verdict),
            Err(cause) => unreadable = unreadable.or(Some(cause)),
        }
    }
    // A few rows of a board that cannot be read may look like a smaller one.
    verdicts.retain(|verdict| unreadable.is_none() || verdict.k == board.k());
    let failure = match (&verdicts[..], unreadable) {
        ([], _) if !status.success() => {
            Some((Code::Crash, format!("it stopped without a board ({status})")))
        }
        ([], Some(cause @ Unreadable::OneLabel)) => Some((Code::WrongBoard, cause.to_string())),
        ([], cause) => Some((Code::NoBoard, cause.unwrap_or(Unreadable::NoBoard).to_string())),
        ([first, ..], _) if first.cause.is_some() => {
            first.cause.map(|cause| (Code::WrongBoard, explain(first, cause)))
        }
        ([_], None) => None,
        ([_], Some(cause)) => Some((Code::WrongBoard, format!("beside a correct board, {cause}"))),
        _ => Some((Code::WrongBoard, "it printed more than one board".into())),
    };
    Judged { failure, verdict: verdicts.into_iter().next() }
}

/// Where no call went wrong, the first fault says more than the cause does.
fn explain(verdict: &Verdict, cause: Cause) -> String {
    match (cause.departure, verdict.problems.first().map(|first| (first.fault, first.square))) {
        (Departure::Surplus, Some((fault, Some(Square { row, col })))) => {
            format!("row {}, column {}: {fault}", row + 1, col + 1)
        }
        (Departure::Surplus | Departure::Request, Some((fault, _))) => fault.to_string(),
        _ => cause.to_string(),
    }
}

/// On Unix a signal leaves no code. On Windows an exception leaves one of these.
fn was_killed(status: ExitStatus) -> bool {
    status
        .code()
        .is_none_or(|code| cfg!(windows) && (0xC000_0000..0xD000_0000).contains(&(code as u32)))
}
