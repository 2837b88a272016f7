//! L-trominoes.

use serde::{Deserialize, Serialize};

use crate::{Quadrant, Square};

/// An L-tromino that the recursion places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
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
pub struct Tromino {
    /// As for [`Piece`].
    pub elbow: Square,
    /// As for [`Piece`].
    pub gap: Quadrant,
}

impl Tromino {
    /// The step from the elbow to the gap, as rows down and columns right.
    pub(crate) fn towards_gap(self) -> (i32, i32) {
        (2 * self.gap.down() as i32 - 1, 2 * self.gap.right() as i32 - 1)
    }

    /// The elbow, the square beside it, and the square above or below it.
    pub fn squares(self) -> [Square; 3] {
        let (down, right) = self.towards_gap();
        [self.elbow, self.elbow.moved(0, right), self.elbow.moved(down, 0)]
    }
}

impl From<Piece> for Tromino {
    fn from(Piece { elbow, gap, .. }: Piece) -> Self {
        Self { elbow, gap }
    }
}
