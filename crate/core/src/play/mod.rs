//! The rules of the modes in which students place the pieces.

mod predict;
mod puzzle;
mod search;

pub use predict::{Miss, judge_guess};
pub use puzzle::{MAX_PUZZLE_K, Outlook, Puzzle};
