//! Is this program output a correct tiling?
//!
//! `read` picks the boards out of the text around them. `judge` then lays pieces on an empty
//! [`Cover`](tromino_core::cover::Cover) as the labels say. A board is correct only if no square is left over,
//! so a mistake in reading can fail a good board but cannot pass squares that are not tiled.

#![allow(missing_docs, reason = "the crate serves the command and the page, and is no public API")]

mod cause;
mod grid;
mod judge;
mod label;
mod lang;
mod limits;
mod printed;
mod read;
mod unreadable;
mod verdict;
mod wording;

pub use cause::{Bug, Cause, Departure};
pub use judge::faults_of;
pub use lang::Lang;
pub use limits::{MAX_CHECK_BOARDS, MAX_CHECK_BYTES, MAX_CHECK_K, MAX_CHECK_LINES};
pub use unreadable::Unreadable;
pub use verdict::{Expected, Fault, Problem, Reading, Verdict};
pub use wording::Voice;

use tromino_core::Tiling;

/// Hands `report` a verdict on each board in a text, until it returns `false`.
/// A text with no board gets one call, with the cause.
pub fn check(
    text: &str,
    expected: Expected,
    report: &mut dyn FnMut(Result<Verdict, Unreadable>) -> bool,
) {
    check_each(text, &|_| expected, report);
}

/// As [`check`], for boards that answer different requests. `expected` is asked about each, from 0.
pub fn check_each(
    text: &str,
    expected: &dyn Fn(usize) -> Expected,
    report: &mut dyn FnMut(Result<Verdict, Unreadable>) -> bool,
) {
    if text.len() > MAX_CHECK_BYTES {
        report(Err(Unreadable::FileTooLarge));
        return;
    }
    let text = read::clean(text);
    match read::boards(&text) {
        Err(cause) => drop(report(Err(cause))),
        Ok(boards) => {
            for (nth, found) in boards.enumerate() {
                let verdict = found.and_then(|(board, snapshots)| {
                    Ok(Verdict { snapshots, ..judge::judge(board, expected(nth))? })
                });
                if !report(verdict) {
                    return;
                }
            }
        }
    }
}

/// What a run has printed for the one board that was asked for.
pub struct Answer {
    pub outcome: Result<Verdict, Unreadable>,
    /// Whether there is also a sound board of that size with another defect.
    pub has_others: bool,
}

/// Looks for one known board, so no text around it can fail a correct one. If it is not there, the
/// outcome is a wrong board of its size, or else a broken one, or else one of another size.
pub fn check_due(text: &str, board: Tiling, reading: Option<Reading>) -> Answer {
    let expected = Expected { k: Some(board.k()), defect: Some(board.defect()), reading };
    let is_right = |verdict: &Verdict| verdict.problems.is_empty();
    let rank = |outcome: &Result<Verdict, Unreadable>| match outcome {
        Ok(verdict) if verdict.k == board.k() => 3 + u8::from(is_right(verdict)),
        Err(Unreadable::EmptyCase { .. }) => 0,
        Ok(_) => 1,
        Err(_) => 2,
    };
    let (mut best, mut has_others, mut count) = (None, false, 0);
    check(text, expected, &mut |outcome| {
        has_others |= outcome.as_ref().is_ok_and(|verdict| {
            let is_sound = verdict.cause.is_some_and(|cause| cause.departure == Departure::Request);
            is_sound && verdict.k == board.k() && verdict.defect != expected.defect
        });
        if best.as_ref().is_none_or(|best| rank(&outcome) >= rank(best)) {
            best = Some(outcome);
        }
        count += 1;
        count < limits::MAX_BOARDS_OF_A_RUN
    });
    let mut outcome = best.expect("BUG: every text gets an answer");
    // A board with no other line around it cannot have been cut wrongly.
    let is_alone = |verdict: &Verdict| {
        verdict.k == board.k() && text.trim().lines().count() == board.side() as usize
    };
    let is_settled = outcome.as_ref().is_ok_and(|verdict| is_right(verdict) || is_alone(verdict));
    if !is_settled && text.len() <= MAX_CHECK_BYTES {
        // Where there is a grid, three numbers are the echoed input and not a piece.
        let may_be_list = matches!(outcome, Err(Unreadable::NoBoard));
        read::candidates(&read::clean(text), board.side() as usize, |candidate| {
            let right = judge::judge(candidate, expected)
                .ok()
                .filter(is_right)
                .filter(|verdict| may_be_list || verdict.reading != Reading::Pieces);
            // The other boards were the same lines, wrongly cut.
            right.map(|verdict| (outcome, has_others) = (Ok(verdict), false)).is_some()
        });
    }
    Answer { outcome, has_others }
}
