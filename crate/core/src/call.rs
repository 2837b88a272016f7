//! Numbering the calls without running them.

use crate::{Order, Quadrant, SubBoard};

/// How many pieces cover a board of 2^k × 2^k: (4^k − 1)/3.
pub fn piece_count(k: u32) -> u64 {
    ((1 << (2 * k)) - 1) / 3
}

/// A sub-board together with its place in both orders.
#[derive(Clone, Copy, Debug)]
pub struct Call {
    /// The area to cover.
    pub board: SubBoard,
    /// Pieces placed before this call's, in depth order.
    earlier: u64,
    /// Calls before this one on its own level.
    index: u64,
}

impl Call {
    pub(crate) fn root(board: SubBoard) -> Self {
        Self { board, earlier: 0, index: 0 }
    }

    /// A call places its own piece, then each quadrant places the same number of pieces.
    pub(crate) fn child(self, quadrant: Quadrant) -> Self {
        let q = quadrant as u64;
        Self {
            board: self.board.quadrant(quadrant),
            earlier: self.earlier + 1 + q * piece_count(self.board.k - 1),
            index: 4 * self.index + q,
        }
    }

    /// The calls this one makes that have something to cover.
    pub fn children(self) -> impl Iterator<Item = Self> {
        Quadrant::ALL.into_iter().filter(move |_| self.board.k > 1).map(move |q| self.child(q))
    }

    /// All four of its quadrants, even if they are 1 × 1.
    pub fn quadrants(self) -> [SubBoard; 4] {
        Quadrant::ALL.map(|quadrant| self.board.quadrant(quadrant))
    }

    /// Which quadrant of its caller this is. The whole board has no caller.
    pub fn quadrant(self) -> Option<Quadrant> {
        (self.board.level > 1).then(|| Quadrant::ALL[(self.index % 4) as usize])
    }

    /// The number of the piece at this call's centre.
    pub fn number(self, order: Order) -> u64 {
        match order {
            Order::Depth => self.earlier + 1,
            Order::Level => self.before_layer(0) + 1,
        }
    }

    /// How many pieces inside this sub-board are down after `step` pieces.
    pub fn placed(self, step: u64, order: Order) -> u64 {
        match order {
            Order::Depth => step.saturating_sub(self.earlier).min(piece_count(self.board.k)),
            Order::Level => (0..self.board.k)
                .map(|below| step.saturating_sub(self.before_layer(below)).min(1 << (2 * below)))
                .sum(),
        }
    }

    /// The child under which piece `number` is placed. That piece is somewhere below this call.
    pub(crate) fn child_towards(self, number: u64, order: Order) -> Self {
        let q = match order {
            Order::Depth => (number - self.earlier - 2) / piece_count(self.board.k - 1),
            // Written in base 4, a piece's index on its level is the path to it.
            Order::Level => {
                let level = level_of(number);
                let index = number - 1 - piece_count(level - 1);
                (index >> (2 * (level - self.board.level - 1))) % 4
            }
        };
        self.child(Quadrant::ALL[q as usize])
    }

    /// In level order, the pieces placed before this call's descendants `below` levels down.
    fn before_layer(self, below: u32) -> u64 {
        piece_count(self.board.level + below - 1) + (self.index << (2 * below))
    }
}

/// The level of piece `number` in level order: the least l with number ≤ (4^l − 1)/3.
fn level_of(number: u64) -> u32 {
    (3 * number).ilog(4) + 1
}
