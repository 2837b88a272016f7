//! A board as a grid of sub-boards, of which at most five differ: one for a hole in each corner,
//! and the defect's own.

use crate::{Call, Order, Piece, Square, Tiling};

/// Blocks are 128 × 128: rows long enough to copy at full speed, and quick to work out.
const K: u32 = 7;

/// What one row of the board has inside one block.
pub(super) struct Run<'a, T> {
    pub squares: &'a [T],
    /// The number of the block's centre piece, in depth order.
    pub first_number: u32,
    /// If the block's hole is on this row: its index, and the outside call that covers it.
    pub hole: Option<(usize, Option<Call>)>,
}

impl<T> Run<'_, T> {
    /// The index of the defect, which is the one hole that no call covers.
    pub fn defect(&self) -> Option<usize> {
        self.hole.filter(|(_, cover)| cover.is_none()).map(|(index, _)| index)
    }
}

struct Block {
    pattern: usize,
    first_number: u32,
    hole: Square,
}

pub(super) struct Blocks<T, F> {
    tiling: Tiling,
    k: u32,
    blank: T,
    value: F,
    /// A value for each square of a block, by where the hole is in the block.
    patterns: Vec<(Square, Vec<T>)>,
    /// The blocks that the current row runs through.
    band: Vec<Block>,
}

impl<T: Copy, F: Fn(u32, Piece, Square) -> T> Blocks<T, F> {
    /// `value` gets the count of a block's earlier pieces, a piece, and one of its squares.
    pub fn new(tiling: Tiling, blank: T, value: F) -> Self {
        Self { tiling, k: tiling.k().min(K), blank, value, patterns: Vec::new(), band: Vec::new() }
    }

    /// Rows must be asked for from the top down.
    pub fn row(&mut self, row: u32) -> impl Iterator<Item = Run<'_, T>> {
        let side = 1 << self.k;
        let start = row as usize % side * side;
        if start == 0 {
            let cols = (0..self.tiling.side()).step_by(side);
            self.band = cols.map(|col| self.block(Square { row, col })).collect();
        }
        let (tiling, patterns) = (self.tiling, &self.patterns);
        self.band.iter().map(move |block| Run {
            squares: &patterns[block.pattern].1[start..start + side],
            first_number: block.first_number,
            hole: (block.hole.row == row)
                .then(|| (block.hole.col as usize % side, tiling.call_covering(block.hole))),
        })
    }

    fn block(&mut self, origin: Square) -> Block {
        let call = self.tiling.calls_over(origin).find(|call| call.board.k == self.k);
        let call = call.expect("BUG: a block is no larger than the board");
        let hole = call.board.hole;
        let pattern = self.pattern(hole.within(self.k));
        Block { pattern, first_number: call.number(Order::Depth) as u32, hole }
    }

    fn pattern(&mut self, hole: Square) -> usize {
        if let Some(known) = self.patterns.iter().position(|(known, _)| *known == hole) {
            return known;
        }
        let block = Tiling::new(self.k, hole).expect("BUG: a hole is inside its block");
        let mut squares = vec![self.blank; 1 << (2 * self.k)];
        for (earlier, piece) in (0..).zip(block.pieces(Order::Depth)) {
            for square in piece.squares() {
                squares[square.index(self.k)] = (self.value)(earlier, piece, square);
            }
        }
        self.patterns.push((hole, squares));
        self.patterns.len() - 1
    }
}
