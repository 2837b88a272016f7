//! Textbook programs with one classic bug each, to run beside a student's board.

use tromino_core::{Quadrant, Square, Tiling, piece_count};

use crate::Bug;

/// The two ways in which the program is usually written.
#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// An `if` and an `else` for each quadrant: recurse with the hole, or cover a square first.
    Blocks,
    /// One chain of `else if` finds the hole's quadrant. Each case places a piece and makes 4 calls.
    Cases,
}

#[derive(Clone, Copy)]
pub(super) enum Model {
    Faultless,
    StopsEarly,
    /// The blocks run in `order`. All of them read the shared counter, or `only` one does.
    SharedCounter {
        order: [Quadrant; 4],
        only: Option<Quadrant>,
    },
    /// The whole piece is written after the four calls, with the counter's value by then.
    CounterAfterCalls,
    /// The call is missing. If its whole block is, the piece also lacks its square there.
    Skipped {
        quadrant: Quadrant,
        whole_block: bool,
    },
    /// The call gets the old hole always, or `only` in the case for one quadrant.
    OldHole {
        quadrant: Quadrant,
        only: Option<Quadrant>,
    },
    OffByOne(Slack),
}

/// Both shapes have four `<` tests: row and column for the top left, row for the top right, and
/// column for the bottom left. A 1 turns that test into `<=`.
#[derive(Clone, Copy)]
pub(super) struct Slack(Shape, [u32; 4]);

/// What a model leaves on a square: its piece's number from 1, and the gap of that piece.
pub(super) type Paint = Option<(u32, Quadrant)>;

impl Model {
    pub fn with_bugs() -> impl Iterator<Item = Self> {
        let [tl, tr, bl, br] = Quadrant::ALL;
        let counters = [[tl, tr, bl, br], [tl, tr, br, bl], [tl, bl, tr, br]]
            .map(|order| Self::SharedCounter { order, only: None });
        let by_quadrant = Quadrant::ALL.into_iter().flat_map(|quadrant| {
            // A hole from diagonally across lies beyond the right corner, so it does no harm.
            let beside = |down, right| Some(Quadrant::from_halves(down, right));
            let (down, right) = (quadrant.down(), quadrant.right());
            [
                Self::SharedCounter { order: Quadrant::ALL, only: Some(quadrant) },
                Self::Skipped { quadrant, whole_block: false },
                Self::Skipped { quadrant, whole_block: true },
                Self::OldHole { quadrant, only: None },
                Self::OldHole { quadrant, only: beside(1 - down, right) },
                Self::OldHole { quadrant, only: beside(down, 1 - right) },
            ]
        });
        let one_test = [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]];
        let one_line_or_axis_or_all = [[1, 1, 0, 0], [1, 0, 1, 0], [0, 1, 0, 1], [1; 4]];
        let off_by_one = one_test.into_iter().chain(one_line_or_axis_or_all).flat_map(|tests| {
            [Shape::Blocks, Shape::Cases].map(|shape| Self::OffByOne(Slack(shape, tests)))
        });
        let plain = [Self::StopsEarly, Self::CounterAfterCalls];
        plain.into_iter().chain(counters).chain(by_quadrant).chain(off_by_one)
    }

    pub fn bug(self) -> Bug {
        match self {
            Self::Faultless => Bug::FirstWrongCall,
            Self::StopsEarly => Bug::StopsEarly,
            Self::SharedCounter { .. } | Self::CounterAfterCalls => Bug::SharedCounter,
            Self::Skipped { quadrant, .. } => Bug::QuadrantSkipped { quadrant },
            Self::OldHole { quadrant, .. } => Bug::OldHole { quadrant },
            Self::OffByOne(_) => Bug::OffByOne,
        }
    }

    /// Runs the program, and asks `agrees` about what ends up on each square. No board is stored,
    /// and the first `false` ends the run, so a model that does not fit costs next to nothing.
    pub fn run(self, tiling: Tiling, agrees: impl FnMut(Square, Paint) -> bool) -> bool {
        let mut run = Run { model: self, counter: 0, agrees };
        run.call(Square { row: 0, col: 0 }, tiling.k(), Some(tiling.defect()), [None; 4])
    }

    /// Which quadrants the program believes to hold the hole. `middle` is the first square of the
    /// bottom-right one. With a bug, the hole may lie outside the sub-board.
    fn holders(self, hole: Square, middle: Square) -> [bool; 4] {
        let Slack(shape, slack) =
            if let Self::OffByOne(slack) = self { slack } else { Slack(Shape::Blocks, [0; 4]) };
        let above = |test: usize| hole.row < middle.row + slack[test];
        let left = |test: usize| hole.col < middle.col + slack[test];
        let (below, right) = (hole.row >= middle.row, hole.col >= middle.col);
        if shape == Shape::Blocks {
            return [above(0) && left(1), above(2) && right, below && left(3), below && right];
        }
        let case = [above(0) && left(1), above(2), left(3), true].iter().position(|&test| test);
        [0, 1, 2, 3].map(|quadrant| case == Some(quadrant))
    }
}

struct Run<F> {
    model: Model,
    counter: u32,
    agrees: F,
}

impl<F: FnMut(Square, Paint) -> bool> Run<F> {
    /// One call on a sub-board of 2^k × 2^k. With no `hole`, the program never makes this call.
    /// Callers can only have painted the sub-board's corners, and `corners` is what they left.
    fn call(&mut self, origin: Square, k: u32, hole: Option<Square>, corners: [Paint; 4]) -> bool {
        let model = self.model;
        let hole = hole.filter(|_| !matches!((model, k), (Model::StopsEarly, 1)));
        let half = 1 << (k - 1);
        let middle = origin.moved(half, half);
        let holders = hole.map_or([true; 4], |hole| model.holders(hole, middle));
        let gap = Quadrant::ALL[holders.iter().position(|&holds| holds).unwrap_or(0)];
        self.counter += u32::from(hole.is_some());
        let own = self.counter;
        let order =
            if let Model::SharedCounter { order, .. } = model { order } else { Quadrant::ALL };
        order.into_iter().all(|q| {
            let (down, right) = (q.down() as i32, q.right() as i32);
            let (mut number, mut inner_hole) = (Some(own), Some(middle.moved(down - 1, right - 1)));
            match model {
                Model::SharedCounter { only, .. } if only.is_none_or(|only| only == q) => {
                    number = Some(self.counter);
                }
                Model::CounterAfterCalls => number = Some(own - 1 + piece_count(k) as u32),
                Model::Skipped { quadrant, whole_block: true } if quadrant == q => number = None,
                Model::OldHole { quadrant, only }
                    if quadrant == q && only.is_none_or(|only| only == gap) =>
                {
                    inner_hole = hole;
                }
                _ => {}
            }
            if holders[q as usize] {
                (number, inner_hole) = (None, hole);
            }
            if matches!(model, Model::Skipped { quadrant, .. } if quadrant == q) {
                inner_hole = None;
            }
            let (new, old) = (number.map(|number| (number, gap)), corners[q as usize]);
            let origin = origin.moved(half * down, half * right);
            if k == 1 {
                return (self.agrees)(origin, new.or(old));
            }
            let mut corners = [None; 4];
            (corners[q.opposite() as usize], corners[q as usize]) = (new, old);
            self.call(origin, k - 1, inner_hole, corners)
        })
    }
}
