//! The lines that no board took. Those that read as rows of a neighbouring board are reported.

use std::ops::Range;

use super::{
    block::SAMPLE_COLUMNS,
    found::{Found, Layout},
    lines::Lines,
    run::runs,
    split::Split,
    style::Style,
    table,
};
use crate::{
    label::{is_defect, number},
    limits::MAX_CHECK_BOARDS,
    unreadable::Unreadable,
};

/// Input and closing counts have up to so many values to a line.
const MAX_LOOSE: usize = 3;

/// What is left between the boards, which are in the order of their lines.
pub fn report<'a>(lines: &Lines<'a>, boards: &[Found<'a>]) -> Vec<Found<'a>> {
    // Beside a list of pieces, digits with nothing between them are a count and not a row.
    let (mut reports, usual) = (Vec::new(), if boards.is_empty() { 3 } else { 2 });
    for next in 0..=boards.len() {
        let (above, below) = (boards[..next].last(), &boards[next..]);
        let start = above.map_or(0, |board| board.lines.end);
        let gap = start..below.first().map_or(lines.all.len(), |board| board.lines.start);
        let beside = above.into_iter().chain(below.first()).filter(|_| !gap.is_empty());
        let mut styles: Vec<_> = beside.filter_map(|board| Style::of(lines, board)).collect();
        styles.extend(Style::defaults().into_iter().take(if styles.is_empty() {
            usual
        } else {
            0
        }));
        let style_of = |at: usize| {
            // A packed row is one long word, and any other line with words in it is text.
            let line = lines.text(at);
            let mut words = Split::Words.values(line.trim_matches([' ', '/', '#']));
            let is_text = lines.all[at].is_text && words.nth(1).is_some();
            let is_row = |style: &&Style| {
                let has_values =
                    style.layout == Layout::Column || style.split.values(line).nth(1).is_some();
                style.is_short_row(line) || (has_values && style.is_row(line))
            };
            styles.iter().filter(|style| !is_text || style.names_a_row(line)).find(is_row)
        };
        for rows in lines.stretches(gap, |at| style_of(at).is_some()) {
            let style = style_of(rows.start).expect("BUG: it reads as a row");
            let adjoins = above.is_some() && rows.start == start && !lines.all[start].after_break;
            reports.extend(Leftover { lines, style, adjoins, below }.account_for(rows));
            if reports.len() > MAX_CHECK_BOARDS {
                return reports;
            }
        }
    }
    reports
}

struct Leftover<'l, 'a> {
    lines: &'l Lines<'a>,
    style: &'l Style<'a>,
    /// Whether it is right under a board.
    adjoins: bool,
    below: &'l [Found<'a>],
}

impl<'a> Leftover<'_, 'a> {
    fn width(&self, at: usize) -> usize {
        self.style.split.values(self.lines.text(at)).count()
    }

    /// Rows that make a square are a board, however wrong. Others are input, or are broken.
    fn account_for(&self, mut rows: Range<usize>) -> Vec<Found<'a>> {
        // Input may stand just above a board's rows.
        rows.start =
            rows.clone().take(2).find(|&at| self.width(at) > MAX_LOOSE).unwrap_or(rows.start);
        let last = runs(self.lines, rows.clone(), self.style.split).last();
        let boards =
            last.map_or(Vec::new(), |run| table::boards(&run, |found| !found.is_doubtful()));
        let taken: usize = boards.iter().map(|board| board.lines.len()).sum();
        if taken > 0 && taken + usize::from(self.width(rows.start) <= MAX_LOOSE) >= rows.len() {
            return boards;
        }
        if self.is_input(rows.clone()) { Vec::new() } else { vec![self.broken(rows)] }
    }

    /// A line of a few values may be a count, and there may be one of input for each board to come.
    fn is_input(&self, mut rows: Range<usize>) -> bool {
        if self.style.layout == Layout::Column {
            return rows.map(|at| self.width(at)).sum::<usize>() <= MAX_LOOSE + 1;
        }
        let most = if self.lines.all[rows.start].is_plain { self.below.len() } else { 1 };
        rows.len() <= most.max(1)
            && !(self.adjoins && self.width(rows.start) == self.style.side)
            && rows.all(|at| self.could_be_typed(at) && !self.is_small_row(at))
    }

    /// Input and counts are a few numbers, perhaps in a comment.
    fn could_be_typed(&self, at: usize) -> bool {
        let line = self.lines.text(at);
        let is_typed = |c: char| c.is_ascii_digit() || " \t-,.()[]".contains(c);
        self.width(at) <= MAX_LOOSE
            && line.trim_start_matches([' ', '/', '#']).chars().all(is_typed)
            && !self.style.is_short_row(line)
    }

    /// Whether a line is a row of a 2 × 2 board. `1 1` or `1 0` is input if that is how it would be
    /// typed, and it stands just above a larger board, or the next board has its defect there.
    fn is_small_row(&self, at: usize) -> bool {
        let line = self.lines.text(at);
        let values: Vec<_> = self.style.split.values(line).filter_map(number).collect();
        let next = self.below.first();
        let defect = next.and_then(|next| next.block()?.corner().into_iter().position(is_defect));
        let is_above = next.is_some_and(|next| {
            next.lines.start <= at + 2 && next.block().is_none_or(|block| block.width > 2)
        });
        let is_input = match line {
            "1 1" => is_above || matches!(defect, Some(0 | 3)),
            "0 1" | "1 0" => is_above || matches!(defect, Some(1 | 2)),
            _ => false,
        };
        let may_mark_with_7 =
            self.style.side == 2 && (next.is_none() || self.style.values.contains(&"7"));
        let is_mark = |value| value <= 0 || (value == 7 && may_mark_with_7);
        !is_input && matches!(values[..], [1, other] | [other, 1] if other == 1 || is_mark(other))
    }

    fn broken(&self, rows: Range<usize>) -> Found<'a> {
        let mut widths: Vec<_> =
            rows.clone().take(SAMPLE_COLUMNS).map(|at| self.width(at) as u32).collect();
        widths.sort_unstable();
        let width = widths[widths.len() / 2];
        let ragged = rows.clone().find(|&at| self.width(at) as u32 != width);
        let line = self.lines.all[ragged.unwrap_or(rows.start)].number;
        let cause = match ragged {
            Some(at) => Unreadable::RaggedRow { line, values: self.width(at) as u32, width },
            None if rows.len() == 1 => Unreadable::PartOfBoard { line },
            None => Unreadable::BadShape { line, rows: rows.len() as u32, width },
        };
        Found::broken(rows, cause)
    }
}

#[test]
fn input_is_passed_over_and_broken_rows_are_not() {
    let reports = |text| report(&Lines::new(text).unwrap(), &[]).len();
    assert_eq!(["3 2 6\nKilled", "k = 3\n8\n"].map(reports), [0; 2]);
    assert_eq!(["1 1\nTime: 1 ms", "3 2 6\n2 2 3 3\n2 1 3\n"].map(reports), [1; 2]);
}
