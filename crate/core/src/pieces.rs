//! The recursion as an iterator: the calls still to make wait on a stack of our own.

use crate::{Order, Piece, SubBoard, stencil::Stencil};

pub(crate) struct Pieces {
    // Boxed, so that a loop over the pieces can keep the stencil in registers.
    walk: Box<Walk>,
    stencil: Stencil,
}

impl Pieces {
    pub(crate) fn new(root: SubBoard, order: Order) -> Self {
        let only_level = (order == Order::Level).then_some(1);
        Self {
            walk: Box::new(Walk { root, waiting: vec![root], only_level }),
            stencil: Stencil::default(),
        }
    }
}

impl Iterator for Pieces {
    type Item = Piece;

    #[inline]
    fn next(&mut self) -> Option<Piece> {
        self.stencil.next().or_else(|| {
            let (piece, stencil) = self.walk.next()?;
            self.stencil = stencil;
            Some(piece)
        })
    }
}

struct Walk {
    root: SubBoard,
    waiting: Vec<SubBoard>,
    /// Level order walks the tree once for each level, and turns back at this one.
    only_level: Option<u32>,
}

impl Walk {
    /// The next call's piece, and those of the calls below it if a stencil has them ready.
    fn next(&mut self) -> Option<(Piece, Stencil)> {
        loop {
            let board = self.waiting.pop().or_else(|| self.restart_a_level_deeper())?;
            let below = match self.only_level {
                None => Stencil::below(board),
                Some(level) => (level == board.level).then(Stencil::default),
            };
            if let Some(below) = below {
                return Some((board.piece(), below));
            }
            self.waiting.extend(board.quadrants().rev());
            if self.only_level.is_none() {
                return Some((board.piece(), Stencil::default()));
            }
        }
    }

    fn restart_a_level_deeper(&mut self) -> Option<SubBoard> {
        let level = self.only_level.as_mut().filter(|level| **level < self.root.k)?;
        *level += 1;
        Some(self.root)
    }
}
