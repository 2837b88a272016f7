//! Judges a student's recursive function against the induction, and names the line that is wrong.
//! The interpreter runs the code, so no compiler is needed and no process is started.
//!
//! | step | module              | what it does                                                      |
//! | ---- | ------------------- | ----------------------------------------------------------------- |
//! | 1    | `find`, `search`    | finds the function, and what its numbers mean: its `start`        |
//! | 2    | `record`            | runs it on one board, and notes its calls and writes              |
//! | 3    | `verdict`           | does that for every board                                         |
//! | 4    | `blame`, `induction`| finds the first event of a failing run that departs from the rule |
//! | 5    | `origin`, `repair`  | follows the wrong value back to the line that made it             |
//!
//! `program` does the last two for a fault in `main`, and `shown` makes the trace that the page plays.
//!
//! ```
//! use tromino_core::{Square, Tiling};
//! use tromino_function::{File, Function, Request};
//!
//! let text = "
//! def cover(top, left, row, col, size):
//!     global count
//!     if size == 1: return
//!     count += 1
//!     piece, half = count, size // 2
//!     for down, right in [(0, 0), (0, 1), (1, 0), (1, 1)]:
//!         r, c = top + half - 1 + down, left + half - 1 + right
//!         if (down, right) == (row >= top + half, col >= left + half): r, c = row, col
//!         else: board[r][c] = piece
//!         cover(top + down * half, left + right * half, r, c, half)
//! ";
//! let files = [File { name: "cover.py".into(), text: text.into() }];
//! let function = Function::find(&Request { files: &files, start: None, ways: &[], ks: 1..=4 }).unwrap();
//! assert_eq!(function.start().unwrap(), "cover(0, 0, row, col, size)");
//! let board = Tiling::new(3, Square { row: 2, col: 5 }).unwrap();
//! assert_eq!(function.judge(&[board], &[]).outcome.status(), "correct");
//! ```

#![allow(missing_docs, reason = "the crate serves the command and the page, and is no public API")]

mod blame;
mod board;
mod code;
mod dependence;
mod event;
mod fault;
mod find;
mod harness;
mod induction;
mod layout;
mod origin;
mod painting;
mod printed;
mod program;
mod record;
mod repair;
mod search;
mod shown;
mod start;
mod trace;
mod untested;
mod verdict;
mod wording;

pub use code::File;
pub use find::{Function, Request, Setting, is_source};
pub use program::{FailedRun, Passes};
pub use record::{Input, program_limits};
pub use shown::{MAX_TRACE_K, Message, Shown};
pub use start::Way;
pub use untested::{NotTested, Reason};
pub use verdict::{Failure, MOST_STEPS, Outcome, Verdict};
pub use wording::{Sentence, ending_sentence};
