//! What can be wrong with an argument.

use std::fmt;

use crate::{Square, size::MAX_K};

/// An argument out of range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// k is not from 1 to [`Tiling::MAX_K`](crate::Tiling::MAX_K).
    Size {
        /// The k asked for.
        k: u32,
    },
    /// A square is not on the board.
    OffBoard {
        /// The square asked for.
        square: Square,
        /// The board's side.
        side: u32,
    },
    /// No piece has this number.
    NoSuchPiece {
        /// The number asked for.
        number: u64,
        /// How many pieces there are.
        count: u64,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Size { k } => write!(f, "k is {k}, but must be from 1 to {MAX_K}"),
            Self::OffBoard { square: Square { row, col }, side } => write!(
                f,
                "row {row}, column {col} is off the board: both must be from 0 to {}",
                side.saturating_sub(1)
            ),
            Self::NoSuchPiece { number, count } => {
                write!(f, "there is no piece {number}: pieces are numbered from 1 to {count}")
            }
        }
    }
}

impl std::error::Error for Error {}
