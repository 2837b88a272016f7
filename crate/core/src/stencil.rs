//! A fast path for the piece iterator, which without it takes twice as long as a plain recursion.
//!
//! Off the defect's path every hole is in a corner, so there are only four 16 × 16 sub-boards.
//! Their pieces are listed once and then read back, moved into place.

use std::{slice, sync::LazyLock};

use crate::{Piece, Quadrant, Square, SubBoard, tile};

const K: u32 = 4;

/// By the hole's corner: the pieces below the centre one, relative to the sub-board.
static PIECES: LazyLock<[Vec<Piece>; 4]> = LazyLock::new(|| {
    Quadrant::ALL.map(|corner| {
        let mut pieces = Vec::new();
        let origin = Square { row: 0, col: 0 };
        let board = SubBoard { origin, k: K, hole: corner.corner(K), level: 0 };
        tile(board, &mut |piece| pieces.push(piece));
        pieces.split_off(1)
    })
});

#[derive(Default)]
pub(crate) struct Stencil {
    pieces: slice::Iter<'static, Piece>,
    top: u32,
    left: u32,
    level: u32,
}

impl Stencil {
    /// The pieces of a sub-board after its centre one, if it is one of the four.
    pub(crate) fn below(board: SubBoard) -> Option<Self> {
        let SubBoard { origin, k, hole, level } = board;
        let corner = board.quadrant_of(hole);
        (k == K && hole.within(K) == corner.corner(K)).then(|| Self {
            pieces: PIECES[corner as usize].iter(),
            top: origin.row,
            left: origin.col,
            level,
        })
    }

    #[inline]
    pub(crate) fn next(&mut self) -> Option<Piece> {
        let &Piece { elbow, gap, level } = self.pieces.next()?;
        let elbow = Square { row: self.top + elbow.row, col: self.left + elbow.col };
        Some(Piece { elbow, gap, level: self.level + level })
    }
}
