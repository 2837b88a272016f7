//! Why a board is wrong, in terms of the recursion.

use serde::Serialize;
use tromino_core::{Piece, Quadrant, Square, SubBoard};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Cause {
    pub bug: Bug,
    /// The first call in depth order that went wrong. `departure` says how, or why there is none.
    pub call: Option<SubBoard>,
    /// The piece that belongs at the centre of `call`.
    pub due: Option<Piece>,
    /// The defect that the recursion was run with.
    pub defect: Square,
    /// Whether that is only a guess, on which the bug, the call and its hole then rest.
    pub assumed: bool,
    pub departure: Departure,
}

/// A classic bug is named only if a program with that bug prints exactly the board's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Bug {
    /// None of the classic bugs.
    FirstWrongCall,
    /// The recursion returns from a 2 × 2 board without placing its piece.
    #[serde(rename = "stops-at-2x2")]
    StopsEarly,
    /// The piece's number is read from a shared counter after inner calls have changed it.
    SharedCounter,
    /// The call on this quadrant is never made.
    QuadrantSkipped { quadrant: Quadrant },
    /// The call on this quadrant gets its caller's hole, instead of a square of the new piece.
    OldHole { quadrant: Quadrant },
    /// The test for the hole's quadrant has `<=` for `<`.
    OffByOne,
}

/// How a wrong board departs from the recursion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "kebab-case")]
pub enum Departure {
    /// The piece that was due at the centre of the call is not there.
    Piece,
    /// Every piece is in its place, but the label of the call's piece is wrong.
    Label,
    /// Every piece is in its place, but the call's piece touches another that has its label.
    Touching,
    /// Every piece is in its place, but something more was printed. There is no call to blame.
    Surplus,
    /// The board does not follow the recursion at all, so there is no call to blame.
    Method,
    /// The tiling is sound, but its size or defect is not the one asked for. The first problem
    /// names the likely slip, and says more than the call does, if there is one.
    Request,
}
