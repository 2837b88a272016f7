//! A board as it was printed: what the reader hands to the judge.

use tromino_core::piece_count;

use crate::{grid::Grid, limits::MAX_CHECK_K};

pub enum Printed {
    /// A label for each square.
    Grid(Grid),
    List(List),
}

/// A piece to a line, each with the number of its line.
pub enum List {
    /// The `pieces` format: the elbow's row and column, and the gap.
    Elbows(Vec<(u32, [i32; 3])>),
    /// The row and column of each of three squares.
    Squares(Vec<(u32, [i32; 6])>),
}

impl List {
    pub fn len(&self) -> usize {
        match self {
            Self::Elbows(pieces) => pieces.len(),
            Self::Squares(pieces) => pieces.len(),
        }
    }
}

/// The k of the board that exactly so many pieces cover.
pub fn whole_k(pieces: usize) -> Option<u32> {
    (1..=MAX_CHECK_K).find(|&k| piece_count(k) == pieces as u64)
}
