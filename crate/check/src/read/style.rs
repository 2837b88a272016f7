//! How a board is printed, and whether another line reads as one of its rows.

use super::{
    blanks::has_blanks,
    block::SAMPLE_COLUMNS,
    found::{Found, Layout},
    lines::Lines,
    prose::is_label,
    split::Split,
};
use crate::label::{UNDECODED, is_blank, is_header, is_symbol, is_unset, number};

pub struct Style<'a> {
    pub split: Split,
    pub layout: Layout,
    pub side: usize,
    /// A sample of its values, decoration included.
    pub values: Vec<&'a str>,
    /// Its last line.
    line: &'a str,
}

impl<'a> Style<'a> {
    pub fn of(lines: &Lines<'a>, board: &Found<'a>) -> Option<Self> {
        let block = board.block()?;
        let sample = |row: &'a str| block.split.values(row).take(SAMPLE_COLUMNS);
        let mut values: Vec<_> =
            block.rows.iter().take(4).flat_map(|row| sample(row.text)).collect();
        values.sort_unstable();
        values.dedup();
        let line = lines.text(board.lines.end - 1);
        Some(Self { split: block.split, layout: board.layout, side: block.width, values, line })
    }

    /// With no grid nearby: numbers, `a` to `d`, and, unless there is a list, numbers that run together.
    pub fn usual() -> [Self; 3] {
        let words = (Split::Words, vec!["1", "a", "A", "#", "//"]);
        let styles = [words, (Split::Packed, vec!["a"]), (Split::Symbols, vec!["1"])];
        styles.map(|(split, values)| Self {
            split,
            layout: Layout::Plain,
            side: 0,
            values,
            line: "",
        })
    }

    /// Whether a line is one of its rows although it has fewer values: some are blanks, or fill
    /// their padding and run together.
    pub fn is_short_row(&self, line: &str) -> bool {
        let values = self.split.values(line);
        let runs_together = self.line.starts_with(' ')
            && line.len() == self.line.len()
            && line.bytes().filter(|c| !c.is_ascii_digit() && !b" -".contains(c)).count() < 2
            && values.clone().count() < self.side;
        let is_spread = has_blanks(line, self.line, self.split)
            && values.clone().all(|value| self.has_label(value));
        (runs_together || is_spread) && !is_header(values)
    }

    /// Whether a line starts with the name of one of its rows, such as `Row`.
    pub fn names_a_row(&self, line: &str) -> bool {
        let first = self.split.values(line).next().filter(|first| !is_label(first));
        first.is_some_and(|first| !first.contains(UNDECODED) && self.values.contains(&first))
    }

    /// The sample lacks some labels, so those that are much like one in it count too.
    fn has_label(&self, value: &str) -> bool {
        let is_like = |own: &&str| match (own.as_bytes(), value.as_bytes()) {
            _ if number(own).is_some_and(|own| own > 0) => number(value).is_some(),
            (&[own], &[letter]) if own.is_ascii_alphabetic() => own.abs_diff(letter) < 4,
            (a @ [first, _, ..], b) if first.is_ascii_alphabetic() => a.len() == b.len(),
            _ => *own == value || (is_symbol(own) && is_symbol(value)),
        };
        is_unset(value) || ["*", "x", "X", "--"].contains(&value) || self.values.iter().any(is_like)
    }

    /// Column numbers are no row, and nor is a rule such as `* * * *`.
    pub fn reads(&self, line: &str) -> bool {
        let sample = self.split.values(line).take(SAMPLE_COLUMNS);
        if !sample.clone().all(|value| self.has_label(value)) {
            return false;
        }
        let is_rule = self.layout != Layout::Column
            && sample.clone().all(|value| is_blank(value) && number(value).is_none())
            && sample.clone().zip(sample.clone().skip(1)).all(|(a, b)| a == b);
        !is_header(sample) && (!is_rule || self.side == 2)
    }
}

#[test]
fn a_line_reads_as_a_row_only_in_the_boards_own_labels() {
    let [numbers, letters, _] = Style::usual();
    assert!(letters.reads("aab*") && numbers.reads("2 X 3 3"));
    assert!(!["AC", "Done", "****"].iter().any(|line| letters.reads(line)));
    assert!(!["0 1 2 3", "k = 3 1 2", "aabb"].iter().any(|line| numbers.reads(line)));
}
