//! A small board on which pieces lie anywhere, as a student or a student's program put them.

use serde::{Deserialize, Serialize};

use crate::{Order, Quadrant, Size, Square, Tiling, Tromino};

/// Why a piece cannot lie somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Obstacle {
    Edge,
    Defect,
    Piece,
}

/// Pieces that are on the board and overlap neither each other nor a defect.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Cover {
    size: Size,
    pub defects: Vec<Square>,
    /// Row by row, a byte each, so that the largest board passes between threads as one array.
    #[serde(with = "serde_bytes")]
    #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
    squares: Vec<u8>,
}

/// A square's byte holds its piece's gap in two bits, and above them which of the piece's three
/// squares it is, from 1. The lowest four bits are 0 where there is no piece.
const PART: u8 = 0b1100;
const FAULTY: u8 = 0b1_0000;

impl Cover {
    pub fn new(size: Size, defects: impl IntoIterator<Item = Square>) -> Self {
        Self { size, defects: defects.into_iter().collect(), squares: vec![0; size.area()] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The defect, if there is exactly one.
    pub fn defect(&self) -> Option<Square> {
        if let [defect] = self.defects[..] { Some(defect) } else { None }
    }

    /// What stands in a piece's way, if anything.
    pub fn obstacle(&self, piece: Tromino) -> Option<Obstacle> {
        let any = |test: &dyn Fn(Square) -> bool| piece.squares().into_iter().any(test);
        if any(&|square| !self.size.contains(square)) {
            Some(Obstacle::Edge)
        } else if any(&|square| self.defects.contains(&square)) {
            Some(Obstacle::Defect)
        } else {
            any(&|square| !self.is_free(square)).then_some(Obstacle::Piece)
        }
    }

    /// Places a piece if nothing is in its way, and says whether it did.
    pub fn place(&mut self, piece: Tromino) -> bool {
        let fits = piece.squares().iter().all(|&square| self.is_free(square));
        if fits {
            for (part, square) in (1..).zip(piece.squares()) {
                self.squares[self.size.index(square)] |= part << 2 | piece.gap as u8;
            }
        }
        fits
    }

    /// Whether a square is on the board and still to be covered.
    #[inline]
    pub fn is_free(&self, square: Square) -> bool {
        self.size.contains(square)
            && self.squares[self.size.index(square)] & PART == 0
            && self.defects.iter().all(|&defect| defect != square)
    }

    pub fn free_squares(&self) -> impl Iterator<Item = Square> {
        self.size.squares().filter(|&square| self.is_free(square))
    }

    pub fn piece_at(&self, square: Square) -> Option<Tromino> {
        let byte = self.size.contains(square).then(|| self.squares[self.size.index(square)])?;
        let (gap, part) =
            (Quadrant::ALL[usize::from(byte % 4)], ((byte & PART) >> 2).checked_sub(1)?);
        // An arm is one step from the elbow, so the elbow is one step the other way from the arm.
        let elbow = Tromino { elbow: square, gap: gap.opposite() }.squares()[usize::from(part)];
        Some(Tromino { elbow, gap })
    }

    pub fn pieces(&self) -> impl Iterator<Item = Tromino> {
        self.size.squares().filter_map(|at| self.piece_at(at).filter(|piece| piece.elbow == at))
    }

    /// Has a square drawn in the colour of faults.
    pub fn mark_faulty(&mut self, square: Square) {
        self.squares[self.size.index(square)] |= FAULTY;
    }

    pub fn is_faulty(&self, square: Square) -> bool {
        self.squares[self.size.index(square)] & FAULTY != 0
    }

    pub(crate) fn faults(&self) -> impl Iterator<Item = Square> {
        self.size.squares().filter(|&square| self.is_faulty(square))
    }

    /// What the recursion does with the same board.
    pub fn tiling(&self) -> Option<Tiling> {
        Tiling::new(self.size.k()?, self.defect()?).ok()
    }

    /// Whether every piece of the recursive tiling is here.
    pub fn is_standard(&self) -> bool {
        self.tiling().is_some_and(|tiling| {
            tiling
                .pieces(Order::Depth)
                .all(|piece| self.piece_at(piece.elbow) == Some(piece.into()))
        })
    }
}
