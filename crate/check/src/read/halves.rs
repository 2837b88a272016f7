//! Half of a board, which looks like two smaller boards one above the other.
//!
//! Each quadrant of a tiled board is tiled except for one square. So `0 2`, `2 2`, `4 1`, `4 4`
//! reads as two correct 2 × 2 boards, but for one thing: the `1` is no defect. It is a square of
//! the centre piece.

use super::{clues, group::Found, sheet::Sheet};
use crate::Unreadable;

/// The boards as they are, or one complaint if two of them are quadrants of a larger board.
pub(super) fn unless_halves(sheet: &Sheet, boards: Vec<Found>) -> Vec<Found> {
    if !boards.windows(2).any(|pair| are_quadrants(sheet, &pair[0], &pair[1])) {
        return boards;
    }
    let lines = boards[0].lines.start..boards[boards.len() - 1].lines.end;
    let (rows, width) = ((boards.len() * boards[0].side) as u32, boards[0].side as u32);
    let line = sheet.number(lines.start);
    vec![Found::broken(lines, Unreadable::BadShape { line, rows, width })]
}

fn are_quadrants(sheet: &Sheet, upper: &Found, lower: &Found) -> bool {
    let second_row = upper.lines.start + upper.lines.len() / upper.side.max(1);
    let stand_apart = sheet.after_break(lower.lines.start) && !sheet.after_break(second_row);
    if stand_apart || upper.side == 0 {
        return false;
    }
    let above: Vec<_> = upper.rows(sheet).skip(upper.side - 2).collect();
    let below: Vec<_> = lower.rows(sheet).take(2).collect();
    let is_only_on = |board: &Found, other: &Found, label: &str| {
        let count =
            |board: &Found| board.rows(sheet).flatten().filter(|&value| value == label).count();
        (count(board), count(other)) == (1, 0)
    };
    [0, upper.side - 1].into_iter().any(|col| {
        match (lone_corner(&above[1], &above[0], col), lone_corner(&below[0], &below[1], col)) {
            (Some(a), Some(b)) => a == b,
            // If the other board marks its defect in the same way, this is a defect too.
            (Some(label), None) => is_only_on(upper, lower, label),
            (None, Some(label)) => is_only_on(lower, upper, label),
            (None, None) => false,
        }
    })
}

/// A piece's label that stands alone in a corner, where a centre piece would leave one.
fn lone_corner<'a>(outer_row: &[&'a str], inner_row: &[&str], col: usize) -> Option<&'a str> {
    let (label, beside) = (outer_row[col], outer_row[if col == 0 { 1 } else { col - 1 }]);
    // A `D` among numbers or small letters is the defect.
    let kind = |label: &str| (clues::is_numeric(label), label.contains(char::is_uppercase));
    (label != beside
        && label != inner_row[col]
        && clues::names_a_piece(label)
        && kind(label) == kind(beside))
    .then_some(label)
}
