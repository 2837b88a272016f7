//! Step 6: accounting for the lines that no board took.
//!
//! Each is text, or a few numbers that can be explained, or else it is reported. A file must never
//! pass because its broken part was skipped.

use std::ops::Range;

use super::{
    clues::{MAX_GLUED, SAMPLE},
    group::Found,
    looks::{Look, Neighbour},
    loose::Loose,
    sheet::Sheet,
    split::Split,
};
use crate::{MAX_CHECK_BOARDS, MAX_CHECK_K, Unreadable};

/// The lines between two boards.
pub(super) struct Leftovers<'a, 'b> {
    pub sheet: &'b Sheet<'a>,
    pub lines: Range<usize>,
    pub neighbours: Vec<Neighbour<'a>>,
    before: &'b [Found],
    pub after: &'b [Found],
}

/// The boards, and among them a complaint about each stretch of lines that looks like part of one.
pub(super) fn with_complaints(sheet: &Sheet, boards: &[Found]) -> Vec<Found> {
    let mut found = Vec::new();
    for place in 0..=boards.len() {
        let (before, after) = boards.split_at(place);
        let start = before.last().map_or(0, |board| board.lines.end);
        let end = after.first().map_or(sheet.len(), |board| board.lines.start);
        if start < end {
            let around = before.last().into_iter().chain(after.first());
            let neighbours = around.filter_map(|board| Neighbour::new(sheet, board)).collect();
            Leftovers { sheet, lines: start..end, neighbours, before, after }.complain(&mut found);
        }
        found.extend(after.first().cloned());
    }
    found
}

impl Leftovers<'_, '_> {
    fn complain(&self, found: &mut Vec<Found>) {
        let mut looks = self.lines.clone().map(|index| (index, self.look(index))).peekable();
        while let Some((start, look)) = looks.next().filter(|_| found.len() <= MAX_CHECK_BOARDS) {
            if look == Look::Text {
                continue;
            }
            // A blank line ends a stretch, unless there is one after every row. Loose numbers are
            // taken together, so that a broken board cannot pass as many pieces of input.
            let spaced = self.sheet.after_break(start + 1);
            let (mut end, mut row) = (start + 1, look);
            while let Some((index, look)) = looks.next_if(|&(index, look)| {
                let are_numbers = (row, look) == (Look::Numbers, Look::Numbers);
                look != Look::Text && (spaced || are_numbers || !self.sheet.after_break(index))
            }) {
                (end, row) = (index + 1, if row == Look::Numbers { look } else { row });
            }
            let split = match row {
                Look::Row(split) => split,
                _ if self.is_input_or_count(start..end) => continue,
                _ => Split::Words,
            };
            found.push(Found::broken(start..end, self.cause(start..end, split)));
        }
    }

    /// Whether lines of a few numbers are echoed input before a board, or a remark after the last.
    fn is_input_or_count(&self, lines: Range<usize>) -> bool {
        let numbers = |index| self.numbers(index).unwrap_or_default();
        let first = self.sheet.whole(lines.start).trim();
        let loose = Loose {
            values: lines.clone().flat_map(numbers).take(4 * MAX_CHECK_BOARDS).collect(),
            lines: lines.len(),
            at_ends: [lines.start, lines.end - 1].map(|index| numbers(index).len()),
            is_bracketed: first.starts_with('(') && first.ends_with(')'),
        };
        loose.are_harmless(self.sheet, self.before.last(), self.after)
    }

    /// What is wrong with the shape of some rows.
    fn cause(&self, lines: Range<usize>, split: Split) -> Unreadable {
        let width = |index| self.sheet.width(index, split);
        let line = self.sheet.number(lines.start);
        let mut widths: Vec<_> = lines.clone().take(SAMPLE).map(width).collect();
        widths.sort_unstable();
        let usual = widths[widths.len() / 2];
        let is_square = lines.len() == usual && usual.is_power_of_two();
        let longest =
            if lines.len() == 1 { (1 << (2 * MAX_CHECK_K)) + MAX_GLUED } else { 1 << MAX_CHECK_K };
        match lines.clone().find(|&index| width(index) != usual) {
            _ if usual > longest => Unreadable::BoardTooLarge,
            Some(index) => {
                let (line, values) = (self.sheet.number(index), width(index) as u32);
                Unreadable::RaggedRow { line, values, width: usual as u32 }
            }
            None if lines.len() == 1 || is_square => Unreadable::PartOfBoard { line },
            None => Unreadable::BadShape { line, rows: lines.len() as u32, width: usual as u32 },
        }
    }
}
