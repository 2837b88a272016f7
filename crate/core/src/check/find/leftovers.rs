//! What is left when the grids are taken: boards on one line, and boards that are broken.

use std::ops::Range;

use super::{Claim, Finder, Shape, Syntax, prose, syntax::MAX_VALUES};
use crate::check::{MAX_CHECK_K, Unreadable};

impl<'a> Finder<'a> {
    pub(super) fn find_leftovers(&mut self, syntax: Syntax) {
        for (run, widths) in self.runs(syntax, |a, b| a.abs_diff(b) <= a.max(b).div_ceil(4)) {
            for part in self.parts(run.clone(), syntax, prose::is_heading, false) {
                let widths = &widths[part.start - run.start..part.end - run.start];
                // Lines that make half of a board or more are its rows, however they would fold.
                let few =
                    2 * part.len() <= widths[0] as usize || part.len() > 2 * widths[0] as usize;
                let folded =
                    part.clone().filter(|&index| few && self.claim_one_line(index, syntax)).count();
                if folded == 0 {
                    self.claim_broken(part, widths, syntax);
                }
            }
        }
        // A board on one line may have looked like a heading, or like a row among others.
        for index in 0..self.lines.len() {
            self.claim_one_line(index, syntax);
        }
    }

    fn claim_one_line(&mut self, index: usize, syntax: Syntax) -> bool {
        let line = self.unclaimed(index);
        let (shape, tiny) = match fold(line, syntax) {
            _ if line.len() >= MAX_VALUES && syntax.values(line).len() == MAX_VALUES => {
                (Shape::Broken(Unreadable::BoardTooLarge), false)
            }
            Some(values) => (Shape::OneLine, values.len() == 4),
            None => return false,
        };
        self.claim(Claim { lines: index..index + 1, syntax, shape, tiny });
        true
    }

    pub(super) fn one_line_values(&self, claim: &Claim) -> Vec<&'a str> {
        fold(self.lines[claim.lines.start].text, claim.syntax)
            .expect("BUG: the line was claimed as a board")
    }

    fn claim_broken(&mut self, lines: Range<usize>, widths: &[u32], syntax: Syntax) {
        if lines.len() < 2 || !prose::holds_together(&self.sample(lines.clone(), syntax)) {
            return;
        }
        let mut sorted = widths.to_vec();
        let width = *sorted.select_nth_unstable(widths.len() / 2).1;
        let line = |row: usize| self.lines[lines.start + row].number;
        let cause = match widths.iter().position(|&values| values != width) {
            _ if width > 1 << MAX_CHECK_K => Unreadable::BoardTooLarge,
            Some(row) => Unreadable::RaggedRow { line: line(row), values: widths[row], width },
            None => Unreadable::BadShape { line: line(0), rows: lines.len() as u32, width },
        };
        let tiny = lines.len() == 2 && width < 4;
        self.claim(Claim { lines, syntax, shape: Shape::Broken(cause), tiny });
    }
}

/// The 4^k values of a board that is printed on one line, perhaps beside some text.
fn fold(line: &str, syntax: Syntax) -> Option<Vec<&str>> {
    [None, Some(true), Some(false)].into_iter().find_map(|text_first| {
        let values = text_first
            .map_or_else(|| syntax.values(line), |first| syntax.values_with_text(line, first));
        let side = 1 << values.len().checked_ilog(4).filter(|&k| k > 0)?;
        let exact = values.len() == side * side;
        let mut values = prose::without_text(values, side * side, text_first.unwrap_or(true))?;
        values[0] = prose::unglued(values[0], [values[1], values[side]]);
        // Every piece has one square above another. A long row cut into lengths has next to none.
        let stacked = values.iter().zip(&values[side..]).filter(|(a, b)| a == b).count();
        let rows: Vec<_> = values.chunks(side).take(16).map(<[_]>::to_vec).collect();
        // Four values are a board only on a line of their own, and not if they spell one number.
        let enough = side > 2 || (exact && line.trim().parse::<u32>().is_err());
        (enough && 5 * stacked >= values.len() && prose::holds_together(&rows)).then_some(values)
    })
}
