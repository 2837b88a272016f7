//! How a board is printed, so that a line near it can be told for a row of a broken board, or for text.
//!
//! After a board in numbers, `2 X 3 3` is a row and `k = 3` is text. After a board in letters, `aab*`
//! is a row and `Done` is text.

use super::{
    blanks::has_blanks,
    block::SAMPLE_COLUMNS,
    found::{Found, Layout},
    lines::Lines,
    prose::is_label,
    split::Split,
};
use crate::label::{UNDECODED, is_blank, is_header, is_symbol, is_unset, number};

/// A board's labels are sampled from so many of its rows.
const SAMPLE_ROWS: usize = 4;
/// Letters that stand for the four orientations are next to each other in the alphabet.
const ORIENTATIONS: u8 = 4;
/// Marks for the defect, which a sample of the board is likely to miss.
const DEFECT_MARKS: [&str; 4] = ["*", "x", "X", "--"];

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
            block.rows.iter().take(SAMPLE_ROWS).flat_map(|row| sample(row.text)).collect();
        values.sort_unstable();
        values.dedup();
        let line = lines.text(board.lines.end - 1);
        Some(Self { split: block.split, layout: board.layout, side: block.width, values, line })
    }

    /// What rows are taken to look like where no board shows it: numbers or letters with spaces between
    /// them, letters with none, and digits with none.
    pub fn defaults() -> [Self; 3] {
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

    fn has_label(&self, value: &str) -> bool {
        is_unset(value)
            || DEFECT_MARKS.contains(&value)
            || self.values.iter().any(|label| is_of_same_kind(label, value))
    }

    /// Column numbers are no row, and nor is a rule such as `* * * *`.
    pub fn is_row(&self, line: &str) -> bool {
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

/// Whether a board that has this label could have that value too.
fn is_of_same_kind(label: &str, value: &str) -> bool {
    if number(label).is_some_and(|label| label > 0) {
        return number(value).is_some();
    }
    let is_word = label.starts_with(|c: char| c.is_ascii_alphabetic());
    match (label.as_bytes(), value.as_bytes()) {
        (&[own], &[other]) if is_word => own.abs_diff(other) < ORIENTATIONS,
        // Such as `TL` and `BR`.
        (own, other) if is_word && own.len() > 1 => own.len() == other.len(),
        _ => label == value || (is_symbol(label) && is_symbol(value)),
    }
}

#[test]
fn a_line_reads_as_a_row_only_in_the_boards_own_labels() {
    let [numbers, letters, _] = Style::defaults();
    assert!(letters.is_row("aab*") && numbers.is_row("2 X 3 3"));
    assert!(!["AC", "Done", "****"].iter().any(|line| letters.is_row(line)));
    assert!(!["0 1 2 3", "k = 3 1 2", "aabb"].iter().any(|line| numbers.is_row(line)));
}
