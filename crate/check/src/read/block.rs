//! Rows that are split in the same way, and the one rule that makes them a board.

use super::split::Split;
use crate::label::{counts, is_blank};

/// So many rows show which columns are decoration, and so many columns whether labels touch.
const SAMPLE_ROWS: usize = 8;
pub const SAMPLE_COLUMNS: usize = 32;

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub text: &'a str,
    /// The column of a defect that is printed as a blank.
    pub blank: Option<usize>,
}

impl<'a> Row<'a> {
    pub fn whole(text: &'a str) -> Self {
        Self { text, blank: None }
    }

    fn values(self, split: Split, most: usize) -> Vec<&'a str> {
        let mut values = Vec::with_capacity(most + 1);
        values.extend(split.values(self.text).take(most));
        if let Some(col) = self.blank.filter(|&col| col <= values.len()) {
            values.insert(col, " ");
        }
        values
    }
}

pub struct Block<'a> {
    pub rows: Vec<Row<'a>>,
    pub split: Split,
    /// How many labels a row has.
    pub width: usize,
    /// The columns that hold them, if there are others.
    pub columns: Option<Vec<usize>>,
}

impl<'a> Block<'a> {
    pub fn plain(rows: Vec<Row<'a>>, split: Split, width: usize) -> Self {
        Self { rows, split, width, columns: None }
    }

    /// The block with as many labels to a row as it has rows, if its other columns are decoration:
    /// the row numbers, and frames, walls and comment marks, which are the same all the way down.
    pub fn squared(self) -> Option<Self> {
        let (side, surplus) = (self.rows.len(), self.width - self.rows.len());
        if surplus == 0 {
            return Some(self);
        }
        let rows: Vec<_> = self.labels(self.width).take(SAMPLE_ROWS).collect();
        let column = |col: usize| rows.iter().map(move |row| row[col]);
        let is_constant = |col: usize| column(col).all(|value| value == rows[0][col]);
        let counter = (0..self.width).find(|&col| counts(column(col)));
        // Letters may name a row, as in `Row 3`, or be what is left of a box that was not decoded.
        let may_have_letters = counter.is_some() || self.rows[0].text.contains('\u{FFFD}');
        let is_frame = |&col: &usize| {
            let has_letters = rows[0][col].contains(char::is_alphanumeric);
            is_constant(col)
                && !rows[0][col].contains(char::is_numeric)
                && (may_have_letters || !has_letters)
        };
        let mut dropped: Vec<_> = (0..self.width).filter(is_frame).chain(counter).collect();
        dropped.get(surplus - 1)?;
        // A column of one label is constant too, but that label is also found elsewhere.
        let varying = (0..self.width).filter(|&col| !is_constant(col)).take(SAMPLE_COLUMNS);
        let labels: Vec<_> = varying.flat_map(column).collect();
        let uses = |&col: &usize| {
            labels.iter().filter(|&&label| Some(col) != counter && label == rows[0][col]).count()
        };
        dropped.sort_by_cached_key(uses);
        dropped.truncate(surplus);
        dropped.last().filter(|col| uses(col) < 2)?;
        dropped.sort_unstable();
        let columns = (0..self.width).filter(|col| dropped.binary_search(col).is_err()).collect();
        Some(Self { width: side, columns: Some(columns), ..self })
    }

    /// Up to `most` labels of each row.
    pub fn labels(&self, most: usize) -> impl Iterator<Item = Vec<&'a str>> {
        let most = most.min(self.width);
        let reach = self.columns.as_ref().map_or(most, |columns| columns[most - 1] + 1);
        self.rows.iter().map(move |row| {
            let mut values = row.values(self.split, reach);
            values.resize(reach, " ");
            let Some(columns) = &self.columns else { return values };
            columns[..most].iter().map(|&col| values[col]).collect()
        })
    }

    /// How many Ls of one label there are in the first `most` columns.
    pub fn ls(&self, most: usize) -> usize {
        let (mut count, mut above) = (0, Vec::new());
        for row in self.labels(most) {
            let boxes = above.windows(2).zip(row.windows(2));
            count += boxes.filter(|(top, bottom)| holds_an_l(top, bottom)).count();
            above = row;
        }
        count
    }

    /// The rule: the labels of a board mostly come in touching groups, so its Ls cover half of it.
    /// Column numbers are not its first row.
    pub fn looks_tiled(&self) -> bool {
        2 * 3 * self.ls(SAMPLE_COLUMNS) >= self.rows.len() * self.width.min(SAMPLE_COLUMNS)
            && (self.width == 2 || !counts(self.labels(4).take(1).flatten()))
    }

    /// The four labels at the top left.
    pub fn corner(&self) -> Vec<&'a str> {
        self.labels(2).take(2).flatten().collect()
    }

    /// Four values are an L by chance too, as in `Enter k 1` above `1 1`. So this asks that they
    /// have a defect, and that it is not marked as a row, a column or a name would be.
    pub fn has_marked_defect(&self) -> bool {
        let values = self.corner();
        let is_lone = |value| values.iter().filter(|&other| other == value).count() == 1;
        let mut lone = values.iter().filter(|&value| is_lone(value));
        let (Some(&mark), None) = (lone.next(), lone.next()) else { return false };
        // 7 is the defect of the `shapes` format.
        is_blank(mark) && !mark.contains([')', '）']) || mark == "7"
    }
}

fn holds_an_l(top: &[&str], bottom: &[&str]) -> bool {
    let [a, b, c, d] = [top[0], top[1], bottom[0], bottom[1]];
    (a == d && (a == b || a == c)) || (b == c && (b == a || b == d))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn block(text: &str) -> Block<'_> {
        let rows: Vec<_> = text.lines().map(Row::whole).collect();
        let width = Split::Words.values(rows[0].text).count();
        Block::plain(rows, Split::Words, width)
    }

    #[test]
    fn only_decoration_is_dropped() {
        let labels = |text| Some(block(text).squared()?.corner().concat());
        assert_eq!(labels("# ┌ # ┌ #\n# ┌ # ■ #").unwrap(), "┌┌┌■");
        assert_eq!(labels("Row 0: 1 1\nRow 1: 1 0").unwrap(), "1110");
        assert_eq!(labels("0 1 1\n0 1 0"), None);
        assert_eq!(labels("put 1 1\nput 1 0"), None);
    }

    #[test]
    fn labels_must_touch_both_across_and_down() {
        assert!(block("2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 9").looks_tiled());
        assert!(!block("1 2 3 4\n1 2 3 4\n1 2 3 4\n1 2 3 4").looks_tiled());
    }
}
