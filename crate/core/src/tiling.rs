//! Questions about a tiled board, each answered by one walk down from the root.

use std::iter::successors;

use serde::Serialize;

use crate::{Call, Error, Order, Piece, Square, SubBoard, piece_count, pieces::Pieces};

/// The recursive tiling of a 2^k × 2^k board with one defect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Tiling {
    k: u32,
    defect: Square,
}

impl Tiling {
    /// The largest k: a board of about a billion squares a side.
    pub const MAX_K: u32 = crate::size::MAX_K;

    /// Fails if k is not from 1 to 30, or the defect is off the board.
    pub fn new(k: u32, defect: Square) -> Result<Self, Error> {
        if !(1..=Self::MAX_K).contains(&k) {
            return Err(Error::Size { k });
        }
        let tiling = Self { k, defect };
        tiling.require(defect)?;
        Ok(tiling)
    }

    /// The number of levels.
    pub fn k(self) -> u32 {
        self.k
    }

    /// The board's width and height, 2^k.
    pub fn side(self) -> u32 {
        1 << self.k
    }

    /// The square that stays uncovered.
    pub fn defect(self) -> Square {
        self.defect
    }

    /// The number of pieces, (4^k − 1)/3.
    pub fn count(self) -> u64 {
        piece_count(self.k)
    }

    /// The whole board, where the recursion starts.
    pub fn board(self) -> SubBoard {
        SubBoard { origin: Square { row: 0, col: 0 }, k: self.k, hole: self.defect, level: 1 }
    }

    /// Every piece, in the given order.
    pub fn pieces(self, order: Order) -> impl Iterator<Item = Piece> {
        Pieces::new(self.board(), order)
    }

    /// Piece `number`, counting from 1.
    pub fn piece(self, number: u64, order: Order) -> Result<Piece, Error> {
        let call = self.calls(number, order)?.last().expect("BUG: a path starts at the root");
        Ok(call.board.piece())
    }

    /// The piece that covers a square, or `None` on the defect.
    pub fn piece_at(self, square: Square) -> Result<Option<Piece>, Error> {
        self.require(square)?;
        Ok(self.call_covering(square).map(|call| call.board.piece()))
    }

    /// The number of the piece that covers a square, or 0 on the defect.
    pub fn number_at(self, square: Square, order: Order) -> Result<u64, Error> {
        self.require(square)?;
        Ok(self.call_covering(square).map_or(0, |call| call.number(order)))
    }

    /// The call stack as piece `step` is placed, from the whole board down. Empty at step 0.
    pub fn stack(self, step: u64, order: Order) -> Result<Vec<SubBoard>, Error> {
        if step == 0 {
            return Ok(Vec::new());
        }
        Ok(self.calls(step, order)?.map(|call| call.board).collect())
    }

    /// The calls from the root down to the one that places piece `number`.
    #[doc(hidden)]
    pub fn calls(self, number: u64, order: Order) -> Result<impl Iterator<Item = Call>, Error> {
        if !(1..=self.count()).contains(&number) {
            return Err(Error::NoSuchPiece { number, count: self.count() });
        }
        Ok(successors(Some(self.root()), move |call| {
            (call.number(order) != number).then(|| call.child_towards(number, order))
        }))
    }

    pub(crate) fn root(self) -> Call {
        Call::root(self.board())
    }

    /// The calls whose sub-boards hold a square of the board, from the root down to a 2 × 2.
    pub(crate) fn calls_over(self, square: Square) -> impl Iterator<Item = Call> {
        successors(Some(self.root()), move |call| {
            (call.board.k > 1).then(|| call.child(call.board.quadrant_of(square)))
        })
    }

    pub(crate) fn call_covering(self, square: Square) -> Option<Call> {
        self.calls_over(square).find(|call| call.board.piece().squares().contains(&square))
    }

    fn require(self, square: Square) -> Result<(), Error> {
        if square.is_on(self.k) {
            Ok(())
        } else {
            Err(Error::OffBoard { square, side: self.side() })
        }
    }
}
