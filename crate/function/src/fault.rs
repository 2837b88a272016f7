//! What is wrong with a run, as codes with values. Places are counted as the student's code counts.

use tromino_core::{Quadrant, SubBoard};
use tromino_interpreter::{Location, Problem};

use crate::{
    board::Storage,
    event::{Lines, Place},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub fault: Fault,
    /// The line on which it shows.
    pub line: Location,
    /// A line that had a part in it.
    pub second: Option<(Location, Part)>,
    /// Its place among the run's events. A run that halts has none for that, so it may be their count.
    pub event: usize,
    /// Its place among the run's dependences.
    pub statement: usize,
    /// Whether one small change to its first line makes the run pass.
    pub is_repaired: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    Guard,
    Helper,
    EarlierCall,
    EarlierWrite,
    FirstTest,
    /// What a call did before it returned too soon.
    LastStatement,
    /// A variable that the statement used got its value there.
    Operand(String),
    /// One small change to it makes the run pass, or it is a blank that was just filled in.
    Slip,
    /// The variable of this name got its value there.
    Origin(String),
    /// A recursive call changed the variable of this name there, and its caller then used it.
    Shared(String),
    /// The array of this name was made there.
    Array(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// `given` has the numbers that give the corner and the size, each with its place among all.
    NotAQuadrant {
        caller: SubBoard,
        given: Vec<(usize, i64)>,
        /// Those of them that no quadrant would get.
        strays: Vec<i64>,
    },
    QuadrantTwice {
        quadrant: Quadrant,
    },
    WrongHole {
        quadrant: Quadrant,
        due: Place,
        given: Place,
    },
    WrongSquare {
        place: Place,
        why: Misplaced,
    },
    /// The squares of one piece have two labels.
    MixedLabels {
        place: Place,
        label: String,
        other: String,
    },
    /// `other` is a square of an earlier piece.
    SharedLabel {
        place: Place,
        label: String,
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
        calls: usize,
    },
    TooMuchWork,
    Storage(Storage),
    Crash(Problem),
    /// The function is right, but the program starts it with this as the number in this place.
    WrongStart(usize, i64),
    /// The function is right, but what the program prints is not.
    WrongOutput,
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
            WrongSquare { .. } | Storage(_) => "wrong-square",
            MixedLabels { .. } | SharedLabel { .. } => "wrong-label",
            SquareSkipped { .. } | SquareLeft { .. } | QuadrantLeft { .. } => "returns-early",
            SplitsOneSquare | TooDeep { .. } | TooMuchWork => "endless",
            Crash(_) => "crash",
            WrongStart(..) | WrongOutput => "wrong-program",
        }
    }
}

impl Finding {
    /// Unless another line is named, the second is the helper's that did it, or the test that led there.
    pub fn new(fault: Fault, lines: Lines, second: Option<(Location, Part)>, event: usize) -> Self {
        let line = if lines.own.line > 0 { lines.own } else { lines.innermost };
        let others = [(lines.innermost, Part::Helper), (lines.guard, Part::Guard)];
        let second = second.into_iter().chain(others).find(|(it, _)| it.line > 0 && *it != line);
        Self { fault, line, second, event, statement: lines.statement, is_repaired: false }
    }

    /// The line that is likelier to be wrong than the one on which the fault shows.
    pub fn cause(&self) -> Option<&(Location, Part)> {
        use Part::*;
        self.second.as_ref().filter(|(_, it)| matches!(it, Slip | Origin(_) | Shared(_) | Array(_)))
    }

    /// At most two, the likelier first.
    pub fn lines(&self) -> Vec<Location> {
        let mut lines = vec![self.line];
        lines.extend(self.second.iter().map(|(line, _)| *line));
        lines.rotate_left(self.cause().is_some().into());
        lines.retain(|at| at.line > 0);
        lines
    }
}
