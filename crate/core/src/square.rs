//! One square of the board.

use serde::{Deserialize, Serialize};

/// A square's position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Square {
    /// From 0 at the top.
    pub row: u32,
    /// From 0 at the left.
    pub col: u32,
}

#[doc(hidden)]
impl Square {
    /// The squares of a small board of 2^k × 2^k, in reading order.
    pub fn all(k: u32) -> impl Iterator<Item = Self> {
        (0..1 << (2 * k)).map(move |index| Self { row: index >> k, col: index % (1 << k) })
    }

    /// The four squares that share a side with this one. Some may be off the board.
    pub fn neighbours(self) -> [Self; 4] {
        [self.moved(-1, 0), self.moved(0, -1), self.moved(0, 1), self.moved(1, 0)]
    }

    /// The block of 2^shift × 2^shift squares that holds this one.
    pub(crate) fn coarse(self, shift: u32) -> Self {
        Self { row: self.row >> shift, col: self.col >> shift }
    }

    /// Where this square is inside its block of 2^k × 2^k squares.
    pub(crate) fn within(self, k: u32) -> Self {
        Self { row: self.row % (1 << k), col: self.col % (1 << k) }
    }

    /// Its place when a small board of 2^k × 2^k is stored row by row.
    pub fn index(self, k: u32) -> usize {
        (self.row << k | self.col) as usize
    }

    /// A step off the top or left edge wraps to a square that is on no board.
    pub fn moved(self, down: i32, right: i32) -> Self {
        Self { row: self.row.wrapping_add_signed(down), col: self.col.wrapping_add_signed(right) }
    }

    /// Whether the square is on a board of 2^k × 2^k.
    pub fn is_on(self, k: u32) -> bool {
        (self.row | self.col) >> k == 0
    }
}
