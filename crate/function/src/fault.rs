//! What is wrong with a run, as codes with values. Places are counted as the student's code counts.

use tromino_core::{Quadrant, SubBoard};

use crate::board::Place;

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub fault: Fault,
    /// The line that the sentence is about.
    pub line: u32,
    /// A line that had a part in it.
    pub second: Option<(u32, Part)>,
    /// Its place among the run's events. A run that halts has none for that, so it may be their count.
    pub event: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Guard,
    Helper,
    EarlierCall,
    EarlierWrite,
    FirstTest,
    /// One small change to it makes the function pass.
    Mend,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// `arguments` are those that give the corner and the size, with their names.
    NotAQuadrant {
        caller: SubBoard,
        arguments: String,
    },
    QuadrantTwice {
        quadrant: Quadrant,
    },
    WrongHole {
        quadrant: Quadrant,
        due: Place,
        given: String,
    },
    WrongSquare {
        place: Place,
        why: Misplaced,
    },
    /// The squares of one piece have two labels.
    MixedLabels {
        place: Place,
        label: i64,
        other: i64,
    },
    /// `other` is a square of an earlier piece.
    SharedLabel {
        place: Place,
        label: i64,
        other: Place,
    },
    /// The call ends without its square of the centre piece in a quadrant that it has entered.
    SquareSkipped {
        quadrant: Quadrant,
        place: Place,
    },
    SquareLeft {
        side: u32,
        place: Place,
    },
    QuadrantLeft {
        side: u32,
        quadrant: Quadrant,
    },
    SplitsOneSquare,
    TooDeep {
        calls: u32,
    },
    TooMuchWork,
    Unset {
        name: String,
    },
    DivisionByZero,
    FractionAsIndex,
    OutsideRow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misplaced {
    OffBoard,
    OnDefect,
    Again,
    /// These are the squares of the call's centre piece.
    NotCentre([Place; 3]),
    InNoPiece,
}

impl Fault {
    /// Its name in JSON.
    pub fn code(&self) -> &'static str {
        use Fault::*;
        match self {
            NotAQuadrant { .. } => "not-a-quadrant",
            QuadrantTwice { .. } => "quadrant-twice",
            WrongHole { .. } => "wrong-hole",
            WrongSquare { .. } | FractionAsIndex => "wrong-square",
            MixedLabels { .. } | SharedLabel { .. } => "wrong-label",
            SquareSkipped { .. } | SquareLeft { .. } | QuadrantLeft { .. } => "returns-early",
            SplitsOneSquare | TooDeep { .. } | TooMuchWork => "endless",
            Unset { .. } | DivisionByZero | OutsideRow => "crash",
        }
    }
}

impl Finding {
    /// At most two, the likelier first.
    pub fn lines(&self) -> Vec<u32> {
        let lines = match self.second {
            Some((second, Part::Mend)) => [second, self.line],
            second => [self.line, second.map_or(0, |(line, _)| line)],
        };
        lines.into_iter().filter(|&line| line > 0).collect()
    }
}
