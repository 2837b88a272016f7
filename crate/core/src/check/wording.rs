//! The checker's codes in English, for the command. Squares count from 1 here.

use std::fmt;

use super::{Fault, MAX_CHECK_BYTES, MAX_CHECK_K, Unreadable};
use crate::Square;

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut misplaced = |Square { row, col }, slip| {
            write!(f, "the defect should be at row {}, column {}{slip}", row + 1, col + 1)
        };
        match *self {
            Self::DefectSwapped { expected } => {
                misplaced(expected, ": row and column look swapped")
            }
            Self::DefectFromZero { expected } => {
                misplaced(expected, ": it is one off both ways, as if counted from 0")
            }
            Self::DefectFromBottom { expected } => {
                misplaced(expected, ": rows look counted from the bottom")
            }
            Self::DefectElsewhere { expected } => misplaced(expected, ""),
            Self::Unfilled => write!(f, "no piece covers this square"),
            Self::StraySquare => {
                write!(f, "this square's label does not match the piece around it")
            }
            Self::NotAnL => write!(f, "the squares with this label do not form an L of three"),
            Self::LabelReused => write!(f, "this label is on more than one piece"),
            Self::LabelNotReused => write!(f, "this label is on one piece only; the others repeat"),
            Self::WrongOrientation => write!(f, "this piece has another orientation's label"),
            Self::Overlap { line } => write!(f, "line {line} covers a square already covered"),
            Self::OffBoard { line } => write!(f, "the piece on line {line} is not on the board"),
            Self::BadGap { line } => write!(f, "the last value on line {line} must be from 1 to 4"),
            Self::WrongSize { expected, found } => {
                write!(f, "the board has k = {found}, but k = {expected} was asked for")
            }
        }
    }
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Empty => write!(f, "the text is empty"),
            Self::NoBoard => write!(f, "there is no board in the text"),
            Self::BadShape { line, rows, width } => write!(
                f,
                "from line {line} there are {rows} rows of {width} values, \
                 but a board is square, with a side of 2, 4, 8, 16 and so on"
            ),
            Self::RaggedRow { line, values, width } => {
                write!(f, "line {line} has {values} values, but the rows around it have {width}")
            }
            Self::OneLabel => write!(
                f,
                "one label is on the whole board: nothing was placed, or pieces cannot be told apart"
            ),
            Self::BoardTooLarge => {
                write!(f, "boards are read up to k = {MAX_CHECK_K}, and this one is larger")
            }
            Self::FileTooLarge => {
                write!(
                    f,
                    "files are read up to {} MiB, and this one is larger",
                    MAX_CHECK_BYTES >> 20
                )
            }
        }
    }
}
