//! Boards printed a row to a line: 2^k lines of 2^k values.

use std::{ops::Range, slice};

use super::{Claim, Finder, Shape, Split, Syntax, prose, syntax::words};
use crate::check::{MAX_CHECK_K, Unreadable};

impl<'a> Finder<'a> {
    pub(super) fn find_grids(&mut self, syntax: Syntax) {
        for (run, widths) in self.runs(syntax, |a, b| a == b) {
            let side = widths[0] as usize;
            if !side.is_power_of_two() || !self.suits(syntax, run.clone(), side) {
                continue;
            }
            // Boards of one size may follow each other with or without something in between.
            let split = |test, at_breaks| self.parts(run.clone(), syntax, test, at_breaks);
            let mut splits = vec![split(prose::is_heading, true), split(prose::is_heading, false)];
            if side == 2 {
                splits.push(split(prose::is_certain_heading, false));
            }
            // Best is a split into whole boards, then the coarsest that drops headings.
            let whole = splits
                .iter()
                .find(|parts| !parts.is_empty() && parts.iter().all(|part| part.len() % side == 0));
            for parts in [whole.unwrap_or(&splits[1]), slice::from_ref(&run), &splits[0]] {
                if parts.iter().filter(|&part| self.claim_grids(part.clone(), side, syntax)).count()
                    > 0
                {
                    break;
                }
            }
        }
    }

    /// Fixed columns are the reading only where padding shows and some numbers have run together.
    fn suits(&self, syntax: Syntax, run: Range<usize>, side: usize) -> bool {
        let counts = || run.clone().map(|index| words(self.unclaimed(index)).count());
        !matches!(syntax.split, Split::Columns(_))
            || (side >= 8 && counts().any(|count| count > 1) && counts().any(|count| count < side))
    }

    /// Claims the lines if they are whole boards, perhaps with the help of the lines on either side.
    fn claim_grids(&mut self, rows: Range<usize>, side: usize, syntax: Syntax) -> bool {
        let missing = (side - rows.len() % side) % side;
        let glued =
            |index, first| missing <= 2 && self.glued_row(index, side, syntax, first).is_some();
        let (above, below) =
            (|| glued(rows.start.wrapping_sub(1), true), || glued(rows.end, false));
        let lines = match missing {
            0 => rows,
            1 if above() => rows.start - 1..rows.end,
            1 if below() => rows.start..rows.end + 1,
            2 if above() && below() => rows.start - 1..rows.end + 1,
            _ => return false,
        };
        let shape = if side >> MAX_CHECK_K > 1 {
            Shape::Broken(Unreadable::BoardTooLarge)
        } else {
            Shape::Grid
        };
        let mut any = false;
        for start in lines.step_by(side) {
            let claim = Claim { lines: start..start + side, syntax, shape, tiny: side == 2 };
            let sample: Vec<_> = self.rows(&claim).take(16).collect();
            if prose::resembles_board(&sample) && (missing == 0 || prose::holds_together(&sample)) {
                self.claim(claim);
                any = true;
            }
        }
        any
    }

    /// A row that shares its line with a prompt before it, or a closing remark after it.
    pub(super) fn glued_row(
        &self,
        index: usize,
        width: usize,
        syntax: Syntax,
        text_first: bool,
    ) -> Option<Vec<&'a str>> {
        let values = syntax.values_with_text(self.unclaimed(index), text_first);
        prose::without_text(values, width, text_first)
    }

    /// The row on a line that was found to hold one.
    pub(super) fn row(
        &self,
        index: usize,
        width: usize,
        syntax: Syntax,
        text_first: bool,
    ) -> Vec<&'a str> {
        let text = self.lines[index].text;
        let values = syntax.values(text);
        if values.len() == width {
            return values;
        }
        prose::without_text(syntax.values_with_text(text, text_first), width, text_first)
            .expect("BUG: the line was claimed as a row")
    }

    fn rows(&self, claim: &Claim) -> impl Iterator<Item = Vec<&'a str>> {
        let Claim { ref lines, syntax, .. } = *claim;
        lines.clone().map(move |index| self.row(index, lines.len(), syntax, index == lines.start))
    }

    pub(super) fn grid_values(&self, claim: &Claim) -> Vec<&'a str> {
        let mut values: Vec<_> = self.rows(claim).flatten().collect();
        values[0] = prose::unglued(values[0], [values[1], values[claim.lines.len()]]);
        values
    }
}
