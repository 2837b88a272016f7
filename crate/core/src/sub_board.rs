//! The whole algorithm: one piece at the centre, and four smaller boards with a hole each.

use serde::Serialize;

use crate::{Piece, Quadrant, Square};

/// Covers a sub-board, handing each piece to `place`.
///
/// This is the algorithm as one would write it on a blackboard. The rest of the crate finds the
/// same pieces faster, or without running it, and is tested against it.
pub fn tile(board: SubBoard, place: &mut impl FnMut(Piece)) {
    place(board.piece());
    for quadrant in board.quadrants() {
        tile(quadrant, place);
    }
}

/// The area of one recursive call: at least 2 × 2, with exactly one hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SubBoard {
    pub(crate) origin: Square,
    /// The side is 2^k.
    pub(crate) k: u32,
    pub(crate) hole: Square,
    pub(crate) level: u32,
}

impl SubBoard {
    /// Its top-left square.
    pub fn origin(self) -> Square {
        self.origin
    }

    /// Its width and height, in squares.
    #[inline]
    pub fn side(self) -> u32 {
        1 << self.k
    }

    /// Its one unavailable square: the defect, or a square of an earlier piece.
    pub fn hole(self) -> Square {
        self.hole
    }

    /// The piece at the centre. Its gap faces the hole, so it reaches into the other quadrants.
    #[inline]
    pub fn piece(self) -> Piece {
        let gap = self.quadrant_of(self.hole);
        Piece { elbow: self.centre_square(gap.opposite()), gap, level: self.level }
    }

    /// The four smaller problems. A 2 × 2 board has none: its 1 × 1 quadrants are all hole.
    #[inline]
    pub fn quadrants(self) -> impl DoubleEndedIterator<Item = Self> {
        let left_to_cover = if self.k > 1 { &Quadrant::ALL[..] } else { &[] };
        left_to_cover.iter().map(move |&quadrant| self.quadrant(quadrant))
    }

    /// One quadrant keeps the hole. Each of the others gets a square of the centre piece instead.
    #[inline]
    #[doc(hidden)]
    pub fn quadrant(self, quadrant: Quadrant) -> Self {
        let half = self.side() / 2;
        let keeps_hole = quadrant == self.quadrant_of(self.hole);
        Self {
            origin: Square {
                row: self.origin.row + half * quadrant.down(),
                col: self.origin.col + half * quadrant.right(),
            },
            k: self.k - 1,
            hole: if keeps_hole { self.hole } else { self.centre_square(quadrant) },
            level: self.level + 1,
        }
    }

    /// The quadrant that holds one of this sub-board's squares.
    #[inline]
    pub(crate) fn quadrant_of(self, square: Square) -> Quadrant {
        let half = self.side() / 2;
        Quadrant::from_halves(
            (square.row - self.origin.row >= half).into(),
            (square.col - self.origin.col >= half).into(),
        )
    }

    /// The square of a quadrant that touches the centre.
    #[inline]
    #[doc(hidden)]
    pub fn centre_square(self, quadrant: Quadrant) -> Square {
        let half = self.side() / 2;
        Square {
            row: self.origin.row + half - 1 + quadrant.down(),
            col: self.origin.col + half - 1 + quadrant.right(),
        }
    }
}
