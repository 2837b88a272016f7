//! The rules of the modes in which students place the pieces.

mod fringes;
mod predict;
mod puzzle;
mod search;

pub use predict::{Miss, judge_guess};
pub use puzzle::{MAX_PUZZLE_SIDE, Outlook, Puzzle, Reason};
