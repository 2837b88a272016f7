//! The four quarters of a square area.

use serde::{Deserialize, Serialize};

use crate::Square;

/// A quarter of a sub-board, or a corner of a piece's 2 × 2 box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Quadrant {
    /// Visited first.
    #[serde(rename = "tl")]
    TopLeft,
    /// Visited second.
    #[serde(rename = "tr")]
    TopRight,
    /// Visited third.
    #[serde(rename = "bl")]
    BottomLeft,
    /// Visited last.
    #[serde(rename = "br")]
    BottomRight,
}

impl Quadrant {
    /// In the order the recursion visits them.
    pub const ALL: [Self; 4] = [Self::TopLeft, Self::TopRight, Self::BottomLeft, Self::BottomRight];
}

#[doc(hidden)]
impl Quadrant {
    /// The quadrant in the given halves, each 0 or 1.
    #[inline]
    pub fn from_halves(down: u32, right: u32) -> Self {
        Self::ALL[(2 * down + right) as usize]
    }

    /// 0 in the top half, 1 in the bottom half.
    #[inline]
    pub fn down(self) -> u32 {
        self as u32 / 2
    }

    /// 0 in the left half, 1 in the right half.
    #[inline]
    pub fn right(self) -> u32 {
        self as u32 % 2
    }

    /// The quadrant diagonally across.
    #[inline]
    pub fn opposite(self) -> Self {
        Self::from_halves(1 - self.down(), 1 - self.right())
    }

    /// The outermost square of this quadrant on a board of 2^k × 2^k.
    pub(crate) fn corner(self, k: u32) -> Square {
        let last = (1 << k) - 1;
        Square { row: last * self.down(), col: last * self.right() }
    }

    /// The letter that names a piece with this gap.
    pub fn letter(self) -> u8 {
        b"dcba"[self as usize]
    }
}
