//! The size of a board that need not be square.

use serde::{Deserialize, Serialize};

use crate::Square;

pub(crate) const MAX_K: u32 = 30;

/// A number of rows and of columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Size {
    /// Its height, in squares.
    pub rows: u32,
    /// Its width, in squares.
    pub cols: u32,
}

impl Size {
    /// 2^k × 2^k.
    pub fn of_k(k: u32) -> Self {
        Self { rows: 1 << k, cols: 1 << k }
    }

    /// The k of a board that the recursion can cover.
    pub fn k(self) -> Option<u32> {
        self.rows.checked_ilog2().filter(|&k| k > 0 && self == Self::of_k(k))
    }

    pub(crate) fn area(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    pub(crate) fn contains(self, square: Square) -> bool {
        square.row < self.rows && square.col < self.cols
    }

    /// A square's position in reading order.
    pub(crate) fn index(self, square: Square) -> usize {
        (square.row * self.cols + square.col) as usize
    }

    /// In reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Square { row, col }))
    }
}
