//! What the checker has to say, as codes with values.

use std::fmt::Display;

use serde::Serialize;
use tromino_core::{Square, cover::Cover};

use crate::{cause::Cause, grid::Grid};

/// The board that was asked for, as far as it is known.
#[derive(Clone, Copy, Debug, Default)]
pub struct Expected {
    pub k: Option<u32>,
    pub defect: Option<Square>,
    /// The only reading to accept.
    pub reading: Option<Reading>,
}

/// How the labels were understood.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Reading {
    Numbers,
    Orientations,
    Colours,
    Pieces,
}

#[derive(Debug)]
pub struct Verdict {
    pub k: u32,
    pub reading: Reading,
    /// `None` where it cannot be told.
    pub defect: Option<Square>,
    /// Whether the defect was named, has a mark of its own, or is the one square left by a sound
    /// tiling. If not, `defect` is the likeliest square, and the problems rest on that guess.
    pub defect_certain: bool,
    /// Whether the board is tiled, and as the recursion tiles it.
    pub standard: bool,
    /// Empty if the board is correct.
    pub problems: Vec<Problem>,
    /// Why the board is wrong. Every wrong board has one, and no correct board does.
    pub cause: Option<Cause>,
    /// How many unfinished states of this board were printed before it, and not judged.
    pub snapshots: u32,
    /// The pieces that could be made out.
    pub cover: Cover,
    pub(super) grid: Option<Grid>,
}

impl Verdict {
    /// What the program printed on a square, if it printed a grid.
    pub fn label_at(&self, square: Square) -> Option<impl Display> {
        let grid = self.grid.as_ref()?;
        Some(grid.label(grid.at(square)?))
    }

    /// Whether two problems are the same fault of the same label.
    pub fn are_alike(&self, one: Problem, other: Problem) -> bool {
        let label = |problem: Problem| self.grid.as_ref()?.at(problem.square?);
        one.fault == other.fault && label(one) == label(other)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Problem {
    /// `None` for a fault of the whole board, or of a line that names no square of it.
    pub square: Option<Square>,
    pub fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Fault {
    Unfilled,
    StraySquare,
    NotAnL,
    LabelReused,
    LabelNotReused,
    WrongOrientation,
    DefectCovered,
    Overlap { line: u32 },
    OffBoard { line: u32 },
    BadGap { line: u32 },
    WrongSize { expected: u32, found: u32 },
    DefectSwapped { expected: Square },
    DefectFromZero { expected: Square },
    DefectFromBottom { expected: Square },
    DefectFromBottomLeft { expected: Square },
    DefectElsewhere { expected: Square },
    WrongReading { expected: Reading },
}
