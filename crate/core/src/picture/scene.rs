//! The walk over the pieces in view.
//!
//! Zooming out is exact. Group the squares into blocks of 2^j × 2^j: the first k − j levels of the
//! recursion then tile the board of blocks, and each of those coarse Ls is made of 4^j whole pieces.

use super::{Viewport, viewport::Area};
use crate::{Call, Order, Quadrant, SubBoard, Tiling, Tromino, piece_count};

/// A tiling after `step` pieces.
#[derive(Clone, Copy, Debug)]
pub struct Scene {
    pub tiling: Tiling,
    pub order: Order,
    pub step: u64,
}

/// How many of the real pieces in an L are placed: none, some or all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fill {
    Empty,
    Started,
    Solid,
}

/// One L of a picture, positioned in cells.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub tromino: Tromino,
    pub fill: Fill,
    /// `None` for a piece that the recursion did not place.
    pub level: Option<u32>,
    pub number: Option<u64>,
}

impl From<Tromino> for Mark {
    fn from(tromino: Tromino) -> Self {
        Self { tromino, fill: Fill::Solid, level: None, number: None }
    }
}

pub(super) trait Visitor {
    /// May deal with a whole sub-board at once, and say so to skip the walk through it.
    fn take_whole(&mut self, _call: Call, _area: Area) -> bool {
        false
    }

    /// Gets a call's L, after those of its quadrants.
    fn mark(&mut self, mark: Mark);
}

impl Visitor for Vec<Mark> {
    fn mark(&mut self, mark: Mark) {
        if mark.fill != Fill::Empty {
            self.push(mark);
        }
    }
}

impl Scene {
    /// The finished board.
    pub fn finished(tiling: Tiling) -> Self {
        Self { tiling, order: Order::Depth, step: tiling.count() }
    }

    /// The Ls that are in view and at least started.
    pub fn marks(self, viewport: Viewport) -> Vec<Mark> {
        let mut marks = Vec::new();
        self.walk(self.tiling.root(), viewport, &mut marks);
        marks.retain(|mark| viewport.touches(mark.tromino));
        marks
    }

    pub(super) fn walk(self, call: Call, viewport: Viewport, visitor: &mut impl Visitor) {
        let shift = viewport.shift;
        let coarse = SubBoard {
            origin: call.board.origin.coarse(shift),
            hole: call.board.hole.coarse(shift),
            k: call.board.k - shift,
            ..call.board
        };
        let area = viewport.area(coarse.origin, coarse.side());
        if !viewport.shows(area) || visitor.take_whole(call, area) {
            return;
        }
        if coarse.k > 1 {
            for quadrant in Quadrant::ALL {
                self.walk(call.child(quadrant), viewport, visitor);
            }
        }
        visitor.mark(Mark {
            tromino: coarse.piece().into(),
            fill: self.fill(call, shift),
            level: Some(coarse.level),
            number: (shift == 0).then(|| call.number(self.order)),
        });
    }

    /// A coarse L starts with the call's own piece and ends with the last of its three blocks.
    fn fill(self, call: Call, shift: u32) -> Fill {
        if call.number(self.order) > self.step {
            return Fill::Empty;
        }
        let last = match call.board.piece().gap {
            Quadrant::BottomRight => Quadrant::BottomLeft,
            _ => Quadrant::BottomRight,
        };
        let mut block = call.child(last);
        while block.board.k > shift {
            block = block.child(last.opposite());
        }
        let finished = block.placed(self.step, self.order) == piece_count(shift);
        if finished { Fill::Solid } else { Fill::Started }
    }
}
