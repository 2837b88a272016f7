//! The checker's codes in English, for the command. Squares count from 1 here.

use std::fmt;

use tromino_core::{Quadrant, Square};

use super::{
    Bug, Cause, Departure, Fault, MAX_CHECK_BOARDS, MAX_CHECK_BYTES, MAX_CHECK_K, MAX_CHECK_LINES,
    Problem, Reading, Unreadable, Verdict,
};

fn position(Square { row, col }: Square) -> String {
    format!("row {}, column {}", row + 1, col + 1)
}

fn size(k: u32) -> String {
    format!("{0} × {0}", 1u64 << k)
}

impl Verdict {
    /// What is wrong, with the label that it is wrong with. Like faults get the same words.
    pub fn describe(&self, Problem { square, fault }: Problem) -> String {
        let Some(label) = square.and_then(|square| self.label_at(square)) else {
            return fault.to_string();
        };
        match fault {
            Fault::StraySquare => format!("label {label} does not match the piece around it"),
            Fault::NotAnL => format!("the squares with label {label} do not form an L of three"),
            Fault::LabelReused => format!("label {label} is on more than one piece"),
            Fault::LabelNotReused => {
                format!("label {label} is on one piece only; the others repeat")
            }
            Fault::WrongOrientation => format!("label {label} belongs to another orientation"),
            Fault::DefectCovered => format!("this is the defect, but label {label} covers it"),
            Fault::Unfilled => format!("not covered by any piece, and still {label}"),
            _ => fault.to_string(),
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |quadrant: Quadrant| {
            ["top-left", "top-right", "bottom-left", "bottom-right"][quadrant as usize]
        };
        let diagnosis = match (self.bug, self.departure) {
            (Bug::StopsEarly, _) => "the recursion stops at 2 × 2, one level too early".into(),
            (Bug::SharedCounter, _) => {
                "the piece's number is read from a shared counter after inner calls have changed it"
                    .into()
            }
            (Bug::QuadrantSkipped { quadrant }, _) => {
                format!("the {} quadrant is never entered", name(quadrant))
            }
            (Bug::OldHole { quadrant }, _) => format!(
                "the call on the {} quadrant is handed the old hole, not the square just covered",
                name(quadrant)
            ),
            (Bug::OffByOne, _) => "the test for the hole's quadrant has <= where it needs <".into(),
            (_, Departure::Piece) => "a piece is not where the recursion puts it".into(),
            (_, Departure::Label) => "every piece is in its place, but a label is wrong".into(),
            (_, Departure::Surplus) => "every piece is in its place, but there is more".into(),
            (_, Departure::Method) => "the board does not follow the recursion".into(),
            (_, Departure::Request) => "the tiling is sound, but not the one asked for".to_string(),
        };
        f.write_str(&diagnosis)?;
        let Some((call, due)) = self.call.zip(self.due) else { return Ok(()) };
        let mut squares = due.squares();
        squares.sort_unstable();
        let [a, b, c] = squares.map(|square| format!("({}, {})", square.row + 1, square.col + 1));
        write!(
            f,
            "; the first wrong call is on the {side} × {side} board at {}: its hole is at {}, \
             so a piece was due on {a}, {b} and {c}",
            position(call.origin()),
            position(call.hole()),
            side = call.side(),
        )
    }
}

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
            Self::DefectFromBottomLeft { expected } => misplaced(
                expected,
                ": row and column look mixed up with x and y from the bottom left",
            ),
            Self::DefectElsewhere { expected } => misplaced(expected, ""),
            Self::Unfilled => write!(f, "no piece covers this square"),
            Self::StraySquare => {
                write!(f, "this square's label does not match the piece around it")
            }
            Self::NotAnL => write!(f, "the squares with this label do not form an L of three"),
            Self::LabelReused => write!(f, "this label is on more than one piece"),
            Self::LabelNotReused => write!(f, "this label is on one piece only; the others repeat"),
            Self::WrongOrientation => write!(f, "this piece has another orientation's label"),
            Self::DefectCovered => {
                write!(f, "this square is the defect, but it has a piece's label")
            }
            Self::WrongReading { expected: Reading::Pieces } => {
                write!(f, "this is a grid, but a list of pieces was asked for")
            }
            Self::WrongReading { .. } => {
                write!(f, "this is a list of pieces, but a grid was asked for")
            }
            Self::Overlap { line } => write!(f, "line {line} covers a square already covered"),
            Self::OffBoard { line } => write!(f, "the piece on line {line} is not on the board"),
            Self::BadGap { line } => write!(f, "the last value on line {line} must be from 1 to 4"),
            Self::WrongSize { expected, found } => {
                write!(f, "the board is {}, but {} was asked for", size(found), size(expected))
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
                "from line {line} there are {rows} rows of {}, \
                 but a board is square, with a side of 2, 4, 8, 16 and so on",
                some_values(width)
            ),
            Self::RaggedRow { line, values, width } => {
                write!(
                    f,
                    "line {line} has {}, but the rows around it have {width}",
                    some_values(values)
                )
            }
            Self::PartOfBoard { line } => {
                write!(f, "line {line} looks like part of a board, but no whole board is there")
            }
            Self::EmptyCase { line } => {
                write!(f, "the heading on line {line} has no board under it")
            }
            Self::TooManyLabels => {
                write!(f, "the board has far more labels than it has room for pieces")
            }
            Self::TooManyBoards => {
                write!(f, "files are read up to {MAX_CHECK_BOARDS} boards, and this one has more")
            }
            Self::TooManyLines => {
                write!(f, "files are read up to {MAX_CHECK_LINES} lines, and this one has more")
            }
            Self::OneLabel => write!(
                f,
                "one label is on the whole board: nothing was placed, or pieces cannot be told apart"
            ),
            Self::BoardTooLarge => {
                write!(f, "boards are read up to {}, and this one is larger", size(MAX_CHECK_K))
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

fn some_values(count: u32) -> String {
    format!("{count} {}", if count == 1 { "value" } else { "values" })
}
