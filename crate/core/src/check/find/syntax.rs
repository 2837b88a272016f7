//! The ways a line splits into values.

use crate::{
    check::{MAX_CHECK_K, label::number},
    text,
};

/// A line is not split further than the largest board, with some words around it.
pub(super) const MAX_VALUES: usize = (1 << (2 * MAX_CHECK_K)) + 1024;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Split {
    /// At separators and brackets.
    Words,
    /// Each character is a value.
    Chars,
    /// Numbers padded to one width, which the long ones fill: ` 9 91010`.
    Columns(usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Syntax {
    pub split: Split,
    /// Whether each row starts with a comment mark.
    pub commented: bool,
}

pub(super) fn is_separator(c: char) -> bool {
    text::is_separator(c)
        || matches!(c, ';' | '；' | '|' | '│' | '"' | '\'' | '[' | ']' | '(' | ')' | '{' | '}')
}

pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter(|word| !word.is_empty()).take(MAX_VALUES)
}

fn chars(word: &str) -> impl Iterator<Item = &str> {
    word.split_inclusive(|_| true).take(MAX_VALUES)
}

impl Syntax {
    /// A line's values, or none if it is not written this way.
    pub fn values(self, line: &str) -> Vec<&str> {
        let line = self.body(line);
        match self.split {
            Split::Words => words(line).collect(),
            Split::Chars => {
                // One row, or a whole board as a list of strings.
                let rows: Vec<_> = words(line).collect();
                let square = rows.iter().all(|row| row.chars().count() == rows.len());
                let rows = if rows.len() == 1 || square { &rows[..] } else { &[] };
                rows.iter().flat_map(|row| chars(row)).take(MAX_VALUES).collect()
            }
            Split::Columns(width) => columns(line.trim_end(), width).unwrap_or_default(),
        }
    }

    /// The values of a line that has other text before its row, or else after it.
    pub fn values_with_text(self, line: &str, text_first: bool) -> Vec<&str> {
        let mut values: Vec<_> = words(self.body(line)).collect();
        if self.split == Split::Chars && !values.is_empty() {
            let row = if text_first { values.len() - 1 } else { 0 };
            values.splice(row..=row, chars(values[row]));
        }
        values
    }

    fn body(self, line: &str) -> &str {
        if !self.commented {
            return line;
        }
        let marks = ["///", "//", "/*", "--", "#", "*", "%", ">", "!"];
        marks.iter().find_map(|mark| line.trim_start().strip_prefix(mark)).unwrap_or("")
    }
}

fn columns(line: &str, width: usize) -> Option<Vec<&str>> {
    let mut values = Vec::new();
    let mut marks = 0;
    for start in (0..line.len()).step_by(width).take(MAX_VALUES) {
        let value = line.get(start..line.len().min(start + width))?.trim();
        marks += usize::from(number(value).is_none());
        if marks > 1 || value.is_empty() || value.contains(is_separator) {
            return None;
        }
        values.push(value);
    }
    Some(values)
}
