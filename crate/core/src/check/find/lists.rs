//! The `pieces` format: lines of three numbers.

use std::ops::Range;

use super::{Claim, Finder, Shape, Syntax, prose};
use crate::check::label::number;

fn numbers(values: &[&str]) -> Option<[i64; 3]> {
    let [row, col, gap] = values else { return None };
    Some([number(row)?, number(col)?, number(gap)?])
}

/// Whether this many pieces cover some board.
fn is_whole(pieces: usize) -> bool {
    let squares = 3 * pieces + 1;
    squares.is_power_of_two() && squares.trailing_zeros().is_multiple_of(2)
}

impl Finder<'_> {
    pub(super) fn find_lists(&mut self, syntax: Syntax) {
        let mut start = 0;
        let mut gaps = 0;
        for index in 0..=self.lines.len() {
            let piece = numbers(&syntax.values(self.unclaimed(index)));
            let next_list = piece.is_some()
                && self.lines[index].after_break
                && index - start > 1
                && is_whole(index - start);
            if piece.is_none() || next_list {
                if 2 * gaps > index - start {
                    let lines = self.with_glued_line(start..index, syntax);
                    self.claim(Claim { tiny: lines.len() < 4, lines, syntax, shape: Shape::List });
                }
                (start, gaps) = (index + usize::from(!next_list), 0);
            }
            gaps += usize::from(piece.is_some_and(|[.., gap]| (0..=4).contains(&gap)));
        }
    }

    /// A list that is one piece short may have that piece on the line of the prompt.
    fn with_glued_line(&self, lines: Range<usize>, syntax: Syntax) -> Range<usize> {
        let above = self.glued_row(lines.start.wrapping_sub(1), 3, syntax, true);
        let glued = is_whole(lines.len() + 1) && above.is_some_and(|row| piece(row).is_some());
        lines.start - usize::from(glued)..lines.end
    }

    pub(super) fn list_values(&self, claim: &Claim) -> Vec<(u32, [i64; 3])> {
        let line = |index: usize| {
            let piece = piece(self.row(index, 3, claim.syntax, true));
            (self.lines[index].number, piece.expect("BUG: the line was claimed as a piece"))
        };
        claim.lines.clone().map(line).collect()
    }
}

/// Three numbers, of which the first may have a prompt glued to it.
fn piece(mut values: Vec<&str>) -> Option<[i64; 3]> {
    let first = values[0];
    let digits = &first[first.trim_end_matches(|c: char| c.is_ascii_digit()).len()..];
    values[0] = prose::unglued(first, [digits; 2]);
    numbers(&values)
}
