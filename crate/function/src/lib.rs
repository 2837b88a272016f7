//! Takes a student's recursive function out of a C, C++, Java or Python source, runs it on every
//! defect, and names the line that is wrong. It needs no compiler, and starts no process.
//!
//! | step | module      | from                   | to                                        |
//! | ---- | ----------- | ---------------------- | ----------------------------------------- |
//! | 1    | `token`     | text                   | tokens                                    |
//! | 2    | `outline`   | tokens                 | the function and its helpers              |
//! | 3    | `read`      | their tokens           | one syntax tree                           |
//! | 4    | `run`       | the tree and a `start` | a board, and events                       |
//! | 5    | `induction` | events                 | the first that departs from the algorithm |
//!
//! `verdict` does that for every board, and `study` adds the trace that the page plays.
//!
//! ```
//! use tromino_function::{Function, Outcome};
//!
//! let source = "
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
//! let function = Function::read(source, None).unwrap();
//! assert_eq!(function.start(), "cover(0, 0, row, col, size)");
//! assert!(matches!(function.judge().outcome, Outcome::Correct));
//! ```

#![allow(missing_docs, reason = "the crate serves the command and the page, and is no public API")]

mod blame;
mod board;
mod event;
mod fault;
mod induction;
mod layout;
mod mend;
mod obstacle;
mod outline;
mod painting;
mod read;
mod run;
mod search;
mod start;
mod study;
mod token;
mod trace;
mod tree;
mod value;
mod verdict;
mod wording;

pub use obstacle::Obstacle;
pub use read::MAX_SOURCE_BYTES;
pub use study::{MAX_TRACE_K, Status, Study, is_source, study};
pub use token::Language;
pub use verdict::{Failure, Function, Outcome, Verdict, boards};
pub use wording::Sentence;
