//! L-trominoes.

use serde::{Deserialize, Serialize};

use crate::{Quadrant, Square};

/// An L-tromino that the recursion places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Piece {
    /// The middle one of its three squares.
    pub elbow: Square,
    /// The corner of its 2 × 2 box that it leaves open.
    pub gap: Quadrant,
    /// The depth of the call that places it, from 1.
    pub level: u32,
}

impl Piece {
    /// The elbow, the square beside it, and the square above or below it.
    pub fn squares(self) -> [Square; 3] {
        Tromino::from(self).squares()
    }
}

/// An L-tromino anywhere at all, such as one a student has placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Tromino {
    /// As for [`Piece`].
    pub elbow: Square,
    /// As for [`Piece`].
    pub gap: Quadrant,
}

impl Tromino {
    /// The four pieces that have their elbow on a square.
    pub fn around(elbow: Square) -> [Self; 4] {
        Quadrant::ALL.map(|gap| Self { elbow, gap })
    }

    /// The piece that covers exactly these squares, given in any order.
    pub fn covering(squares: &[Square]) -> Option<Self> {
        let mut pieces = squares.iter().copied().flat_map(Self::around);
        pieces
            .find(|piece| squares.len() == 3 && piece.squares().iter().all(|s| squares.contains(s)))
    }

    /// The piece with this gap whose first square in reading order is `first`.
    pub fn starting_at(first: Square, gap: Quadrant) -> Self {
        let elbow = match gap {
            Quadrant::TopLeft | Quadrant::TopRight => first.moved(1, 0),
            Quadrant::BottomLeft => first.moved(0, 1),
            Quadrant::BottomRight => first,
        };
        Self { elbow, gap }
    }

    /// The elbow, the square beside it, and the square above or below it.
    pub fn squares(self) -> [Square; 3] {
        let (down, right) = (2 * self.gap.down() as i32 - 1, 2 * self.gap.right() as i32 - 1);
        [self.elbow, self.elbow.moved(0, right), self.elbow.moved(down, 0)]
    }
}

impl From<Piece> for Tromino {
    fn from(Piece { elbow, gap, .. }: Piece) -> Self {
        Self { elbow, gap }
    }
}
