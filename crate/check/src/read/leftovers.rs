//! The lines that no board took. Those that read as rows of a neighbouring board are reported.

use std::ops::Range;

use super::{
    block::SAMPLE_COLUMNS,
    found::{Found, Layout},
    lines::Lines,
    run::runs,
    style::Style,
    table,
};
use crate::{
    label::{is_blank, number},
    limits::MAX_CHECK_BOARDS,
    unreadable::Unreadable,
};

/// Input and closing counts have up to so many values to a line.
const MAX_LOOSE: usize = 3;

/// What is left between the boards, which are in the order of their lines.
pub fn report<'a>(lines: &Lines<'a>, boards: &[Found<'a>]) -> Vec<Found<'a>> {
    let (mut reports, usual) = (Vec::new(), if boards.is_empty() { 3 } else { 2 });
    for next in 0..=boards.len() {
        let (above, below) = (boards[..next].last(), &boards[next..]);
        let start = above.map_or(0, |board| board.lines.end);
        let gap = start..below.first().map_or(lines.all.len(), |board| board.lines.start);
        let beside = above.into_iter().chain(below.first()).filter(|_| !gap.is_empty());
        let mut styles: Vec<_> = beside.filter_map(Style::of).collect();
        styles.extend(Style::usual().into_iter().take(if styles.is_empty() { usual } else { 0 }));
        let style_of = |at: usize| {
            // A packed row is one long word, and any other line with words in it is text.
            let line = lines.text(at);
            let is_text =
                lines.all[at].is_text && line.trim_matches([' ', '/', '#', '|']).contains(' ');
            let is_row = |style: &&Style| {
                style.layout == Layout::Column || style.split.values(line).nth(1).is_some()
            };
            styles.iter().filter(|_| !is_text).filter(is_row).find(|style| style.reads(line))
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
            && rows.all(|at| self.width(at) <= MAX_LOOSE && !self.is_small_row(at))
    }

    /// Whether a line is a row of a 2 × 2 board. `1 1` or `1 0` is input if that is how it would
    /// be typed, and the next board has its defect there, counted from 0 or from 1.
    fn is_small_row(&self, at: usize) -> bool {
        let line = self.lines.text(at);
        let [a, b] = self.style.split.values(line).collect::<Vec<_>>()[..] else { return false };
        let is_piece = |value| !is_blank(value) && number(value).is_none_or(|number| number == 1);
        let next = self.below.first().and_then(Found::block);
        let defect = next.and_then(|next| {
            next.corner().into_iter().position(|label| is_blank(label) || label == "7")
        });
        let is_input =
            matches!((line, defect), ("1 1", Some(0 | 3)) | ("0 1" | "1 0", Some(1 | 2)));
        !is_input && (is_piece(a) || is_piece(b)) && (a == b || is_blank(a) || is_blank(b))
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
