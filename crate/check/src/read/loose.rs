//! Loose numbers between boards. They may be echoed input or a closing count, which are harmless, or
//! the start of a board that was cut short, which is not.

use super::{clues::SAMPLE, group::Found, sheet::Sheet};

/// The numbers on some lines in a row, with at most four on each.
pub(super) struct Loose {
    pub values: Vec<i64>,
    pub lines: usize,
    /// How many are on the first line, and on the last.
    pub at_ends: [usize; 2],
    /// Whether the first line is like `(2, 6)`.
    pub is_bracketed: bool,
}

impl Loose {
    pub fn are_harmless(
        &self,
        sheet: &Sheet,
        previous: Option<&Found>,
        following: &[Found],
    ) -> bool {
        match (previous, following.first()) {
            _ if self.values.len() < 2 => self.values.len() == 1,
            (_, Some(next)) => {
                self.are_small(following)
                    && (self.ask_for_one(next.side as i64) || self.list_cases(following))
            }
            (Some(last), None) => self.close(sheet, last),
            // With no board anywhere, that is the thing to say.
            (None, None) => self.values.len() <= 4,
        }
    }

    /// Sizes and squares fit the boards. Only the first number can be large, as a count of cases or
    /// of the previous board's pieces.
    fn are_small(&self, boards: &[Found]) -> bool {
        let sides = boards.iter().take(self.values.len()).map(|board| board.side);
        let largest = sides.fold(SAMPLE, usize::max) as i64;
        self.values[0] >= 0 && self.values[1..].iter().all(|value| (0..=largest).contains(value))
    }

    /// The input for one board. Four numbers must not be laid out like a row.
    fn ask_for_one(&self, side: i64) -> bool {
        let [on_first_line, on_last_line] = self.at_ends;
        match self.values[..] {
            // `3 2 6`
            [_, _] | [_, _, _] => true,
            // `1` above `3 2 6`; `3 2 6` above `8`; `8 8 2 6`
            [first, second, _, last] => {
                on_first_line < 3
                    || (on_last_line == 1 && last == side)
                    || (first == side && second == side && side > 4)
            }
            _ => false,
        }
    }

    /// Each board's size and defect, perhaps after their count: `2`, `3 2 6`, `2 1 1`.
    fn list_cases(&self, boards: &[Found]) -> bool {
        let is_long = self.values.len() > 4;
        let match_boards = |values: &[i64]| {
            // `0` or `0 0 0` may end the input.
            let zeros = values.iter().rev().take_while(|&&value| value == 0).count();
            let (cases, rest) = values[..values.len() - zeros / 3 * 3].as_chunks::<3>();
            matches!(rest, [] | [0])
                && cases.len() <= boards.len()
                && cases.iter().zip(boards).all(|(&[first, _, last], board)| {
                    is_size(first, board) || (is_long && is_size(last, board))
                })
        };
        let is_counted = self.values[0] == self.values.len() as i64 / 3;
        (is_counted && match_boards(&self.values[1..])) || (is_long && match_boards(&self.values))
    }

    /// What may follow the last board.
    fn close(&self, sheet: &Sheet, board: &Found) -> bool {
        let side = board.side as i64;
        let pieces = (side * side - 1) / 3;
        let is_one_line = self.lines == 1;
        match self.values[..] {
            // The zeros that end the input.
            [0, 0] | [0, 0, 0] => is_one_line,
            // Any two numbers could be a row of a 2 × 2 board.
            _ if side <= 2 => false,
            // A square: `(2, 6)`.
            [_, _] if is_one_line && self.is_bracketed => true,
            // The defect, perhaps after the size: `2 6`, `3 2 6`. Most rows start with two equal labels.
            [row, col] if row != col && is_defect(sheet, board, row, col) => true,
            [size, row, col] if size != row && is_size(size, board) => {
                is_defect(sheet, board, row, col)
            }
            // The count of pieces and one more figure: `21 85`.
            [count, other] => count == pieces && (count != other || !is_one_line),
            // The count of each orientation: `5 6 4 6`. On 4 × 4 that would be a whole row.
            [_, _, _, _] => {
                side > 4
                    && self.values.iter().all(|count| (0..=pieces).contains(count))
                    && self.values.iter().sum::<i64>() == pieces
            }
            _ => false,
        }
    }
}

/// Whether a number is a board's side or its k. A list of pieces may have any size.
fn is_size(value: i64, board: &Found) -> bool {
    board.side == 0 || [board.side, board.side.ilog2() as usize].contains(&(value as usize))
}

/// Whether a square, counted from 0 or from 1, has a label that no other square has.
fn is_defect(sheet: &Sheet, board: &Found, row: i64, col: i64) -> bool {
    let label_from = |base: i64| {
        let [row, col] = [row, col].map(|at| usize::try_from(at.checked_sub(base)?).ok());
        board.rows(sheet).nth(row?)?.get(col?).copied()
    };
    let is_alone = |label| board.rows(sheet).flatten().filter(|&other| other == label).count() == 1;
    [0, 1].into_iter().filter_map(label_from).any(is_alone)
}
