//! One run of a program, and what is wrong with it.

use std::{io, process::ExitStatus, time::Duration};

use serde::Serialize;
use tromino_check::{
    self as check, Cause, Departure, Expected, Lang, MAX_CHECK_BYTES, Reading, Unreadable, Verdict,
    Voice,
};
use tromino_core::Tiling;

use super::{
    convention::Convention,
    process::{Desk, End, Finished, Limits},
    program::Program,
};
use crate::encoding::Encoding;

/// A program together with the time it gets.
#[derive(Clone, Copy)]
pub struct Runner<'a> {
    pub program: &'a Program,
    pub timeout: Duration,
    pub encoding: Encoding,
}

impl Runner<'_> {
    /// `given` has its values filled in, for a board of at most 2^k × 2^k.
    pub fn run(self, desk: &mut Desk, given: &Convention, k: u32) -> io::Result<Finished> {
        // Room for colours, and for a picture of a small board after every piece.
        let output = MAX_CHECK_BYTES.min((1 << 20) + (32 << (2 * k)));
        let mut command = self.program.command();
        command.args(&given.args);
        desk.run(command, &given.stdin, Limits { time: self.timeout, output }, self.encoding)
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
pub fn boards_in(output: &str, expected: Expected) -> Vec<Result<Verdict, Unreadable>> {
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
    let check::Answer { outcome, has_others } = check::check_due(&finished.output, board, reading);
    let voice = Voice::from(Lang::En);
    let failure = match &outcome {
        Err(_) if !status.success() => {
            Some((Code::Crash, format!("it stopped without a board ({status})")))
        }
        Err(cause @ Unreadable::OneLabel) => Some((Code::WrongBoard, voice.unreadable(*cause))),
        Err(cause) => Some((Code::NoBoard, voice.unreadable(*cause))),
        Ok(verdict @ Verdict { cause: Some(cause), .. }) => {
            Some((Code::WrongBoard, explain(verdict, *cause, voice)))
        }
        Ok(_) => has_others.then(|| (Code::WrongBoard, "it printed more than one board".into())),
    };
    Judged { failure, verdict: outcome.ok() }
}

/// Where no call went wrong, the first fault says more than the cause does.
fn explain(verdict: &Verdict, cause: Cause, voice: Voice) -> String {
    let first = verdict.problems[0];
    match (cause.departure, first.square) {
        (Departure::Surplus, Some(square)) => {
            format!("{}: {}", voice.position(square), voice.problem(verdict, first))
        }
        (Departure::Surplus | Departure::Request, _) => voice.problem(verdict, first),
        _ => voice.cause(cause),
    }
}

/// On Unix a signal leaves no code. On Windows an exception leaves one of these.
fn was_killed(status: ExitStatus) -> bool {
    status
        .code()
        .is_none_or(|code| cfg!(windows) && (0xC000_0000..0xD000_0000).contains(&(code as u32)))
}
