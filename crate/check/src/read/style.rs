//! How a board is printed, and whether another line reads as one of its rows.

use super::{
    block::SAMPLE_COLUMNS,
    found::{Found, Layout},
    split::Split,
};
use crate::label::{counts, is_blank, number};

pub struct Style<'a> {
    pub split: Split,
    pub layout: Layout,
    pub side: usize,
    /// A sample of its values, decoration included.
    values: Vec<&'a str>,
}

impl<'a> Style<'a> {
    pub fn of(board: &Found<'a>) -> Option<Self> {
        let block = board.block()?;
        let sample = |row: &'a str| block.split.values(row).take(SAMPLE_COLUMNS);
        let mut values: Vec<_> =
            block.rows.iter().take(4).flat_map(|row| sample(row.text)).collect();
        values.sort_unstable();
        values.dedup();
        Some(Self { split: block.split, layout: board.layout, side: block.width, values })
    }

    /// With no grid nearby: numbers, `a` to `d`, and, unless there is a list, numbers that run together.
    pub fn usual() -> [Self; 3] {
        let words = (Split::Words, vec!["1", "a", "A", "#", "//"]);
        let styles = [words, (Split::Packed, vec!["a"]), (Split::Symbols, vec!["1"])];
        styles.map(|(split, values)| Self { split, layout: Layout::Plain, side: 0, values })
    }

    /// The sample lacks some labels, so those that are much like one in it count too.
    fn has_label(&self, value: &str) -> bool {
        let is_symbol = |value: &str| !value.is_ascii() && !value.contains(char::is_alphabetic);
        let is_like = |own: &&str| match (own.as_bytes(), value.as_bytes()) {
            _ if number(own).is_some_and(|own| own > 0) => number(value).is_some(),
            (&[own], &[letter]) if own.is_ascii_alphabetic() => own.abs_diff(letter) < 4,
            (a @ [first, _, ..], b) if first.is_ascii_alphabetic() => a.len() == b.len(),
            _ => *own == value || (is_symbol(own) && is_symbol(value)),
        };
        ["0", "*", "x", "X", "--", "None", "null"].contains(&value)
            || self.values.iter().any(is_like)
    }

    /// Column numbers are no row, and nor is a rule such as `* * * *`.
    pub fn reads(&self, line: &str) -> bool {
        let sample = self.split.values(line).take(SAMPLE_COLUMNS);
        if !sample.clone().all(|value| self.has_label(value)) {
            return false;
        }
        let names =
            sample.clone().filter(|value| !is_blank(value) || number(value).is_some()).take(8);
        let is_header = |names: &[&str]| names.len() > 3 && counts(names.iter().copied());
        match &names.collect::<Vec<_>>()[..] {
            [] => !sample.clone().zip(sample.skip(1)).all(|(a, b)| a == b) || self.side == 2,
            names @ [_, after_corner @ ..] => !is_header(names) && !is_header(after_corner),
        }
    }
}

#[test]
fn a_line_reads_as_a_row_only_in_the_boards_own_labels() {
    let [numbers, letters, _] = Style::usual();
    assert!(letters.reads("aab*") && numbers.reads("2 X 3 3"));
    assert!(!["AC", "Done", "****"].iter().any(|line| letters.reads(line)));
    assert!(!["0 1 2 3", "k = 3 1 2", "aabb"].iter().any(|line| numbers.reads(line)));
}
