//! Is this program output a correct tiling?
//!
//! `read` picks the boards out of the text around them. `judge` then lays pieces on an empty
//! [`Cover`](tromino_core::cover::Cover) as the labels say. A board is correct only if no square is left over,
//! so a mistake in reading can fail a good board but cannot pass squares that are not tiled.

#![allow(missing_docs, reason = "the crate serves the command and the page, and is no public API")]

mod cause;
mod judge;
mod label;
mod lang;
mod read;
mod verdict;
mod wording;

pub use cause::{Bug, Cause, Departure};
pub use judge::faults_of;
pub use lang::Lang;
pub use verdict::{Expected, Fault, Problem, Reading, Unreadable, Verdict};

use tromino_core::text;

pub const MAX_CHECK_K: u32 = 11;
pub const MAX_CHECK_BYTES: usize = 64 << 20;
pub const MAX_CHECK_BOARDS: usize = 100_000;
/// Not counting blank ones. The largest board, printed a value to a line, has 4,194,304.
pub const MAX_CHECK_LINES: usize = 5_000_000;

/// Hands `report` a verdict on each board in a text, until it returns `false`.
/// A text with no board gets one call, with the cause.
pub fn check(
    bytes: &[u8],
    expected: Expected,
    report: &mut dyn FnMut(Result<Verdict, Unreadable>) -> bool,
) {
    check_each(bytes, &|| expected, report);
}

/// As [`check`], for boards that answer different requests. `expected` is asked before each board.
pub fn check_each(
    bytes: &[u8],
    expected: &dyn Fn() -> Expected,
    report: &mut dyn FnMut(Result<Verdict, Unreadable>) -> bool,
) {
    if bytes.len() > MAX_CHECK_BYTES {
        report(Err(Unreadable::FileTooLarge));
        return;
    }
    let text = read::without_escapes(text::decode(bytes));
    let boards = match read::boards(&text) {
        Ok(boards) => boards,
        Err(cause) => {
            report(Err(cause));
            return;
        }
    };
    let mut any = false;
    for found in boards {
        any = true;
        let verdict = found.and_then(|(board, snapshots)| {
            judge::judge(board, expected()).map(|verdict| Verdict { snapshots, ..verdict })
        });
        if !report(verdict) {
            return;
        }
    }
    if !any {
        report(Err(if text.trim().is_empty() { Unreadable::Empty } else { Unreadable::NoBoard }));
    }
}
