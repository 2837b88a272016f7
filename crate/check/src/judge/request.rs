//! Is this the board that was asked for? If not, what was the likely slip?

use tromino_core::Square;

use crate::{Expected, Fault, Problem, Reading};

impl Expected {
    /// The defect that was asked for, if it can apply to a board of 2^k × 2^k.
    pub(super) fn defect_on(self, k: u32) -> Option<Square> {
        self.defect.filter(|square| square.is_on(k) && self.k.is_none_or(|wanted| wanted == k))
    }
}

pub(super) fn mismatches(
    k: u32,
    reading: Reading,
    defect: Option<Square>,
    expected: Expected,
) -> Vec<Problem> {
    let whole_board = |fault| Problem { square: None, fault };
    let size = (expected.k.filter(|&wanted| wanted != k))
        .map(|expected| whole_board(Fault::WrongSize { expected, found: k }));
    let defect = (defect.zip(expected.defect).filter(|(found, wanted)| found != wanted))
        .map(|(found, wanted)| Problem { square: Some(found), fault: slip(k, found, wanted) });
    let reading = (expected.reading.filter(|&wanted| wanted != reading))
        .map(|expected| whole_board(Fault::WrongReading { expected }));
    size.or(defect).into_iter().chain(reading).collect()
}

fn slip(k: u32, found: Square, expected: Square) -> Fault {
    let swapped = |Square { row, col }| Square { row: col, col: row };
    let flipped = |Square { row, col }| Square { row: (1 << k) - 1 - row, col };
    if swapped(found) == expected {
        Fault::DefectSwapped { expected }
    } else if found == expected.moved(1, 1) || found == expected.moved(-1, -1) {
        Fault::DefectFromZero { expected }
    } else if flipped(found) == expected {
        Fault::DefectFromBottom { expected }
    } else if k > 1 && [swapped(flipped(found)), flipped(swapped(found))].contains(&expected) {
        // Either the program took a row and a column for x and y, or the other way round. On 2 × 2,
        // any other square would fit.
        Fault::DefectFromBottomLeft { expected }
    } else {
        Fault::DefectElsewhere { expected }
    }
}
