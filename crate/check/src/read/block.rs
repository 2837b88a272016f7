//! Rows that are split in the same way, and what their labels can say where their shape is not enough.

use super::{prose::word_in, split::Split};
use crate::label::{UNDECODED, counts, is_defect, is_mark, is_unset, number};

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
        let may_have_letters = counter.is_some() || self.rows[0].text.contains(UNDECODED);
        let is_frame = |&col: &usize| {
            let has_letters = rows[0][col].contains(char::is_alphanumeric);
            is_constant(col)
                && !is_unset(rows[0][col])
                && !rows[0][col].contains(char::is_numeric)
                && (may_have_letters || !has_letters)
        };
        // Of equals the first are dropped, and a letter is the likeliest to be a label.
        let is_sign = |&col: &usize| !rows[0][col].contains(char::is_alphabetic);
        let (signs, letters): (Vec<_>, Vec<_>) =
            (0..self.width).filter(is_frame).partition(is_sign);
        let mut dropped: Vec<_> = signs.into_iter().chain(counter).chain(letters).collect();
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

    /// Whether the rows could as well be text: they have a word at one place, as the lines of a log
    /// do, are several words cut into characters, or are fields that cut through padding.
    pub fn could_be_text(&self) -> bool {
        let rows: Vec<_> = self.labels(SAMPLE_COLUMNS).take(SAMPLE_ROWS).collect();
        let is_kept = |col: usize| rows.iter().all(|row| row[col] == rows[0][col]);
        let is_lettered =
            |col: usize| is_kept(col) && rows[0][col].starts_with(char::is_alphabetic);
        // A label that fills a column is found in other columns too.
        let is_word = |col: usize| {
            let (word, all) = (rows[0][col], rows.iter().flatten());
            word_in(word).is_some()
                && !is_mark(word)
                && all.filter(|&&it| it == word).count() == rows.len()
                && is_kept(col)
        };
        let mut columns = 0..rows[0].len();
        match self.split {
            Split::Words | Split::Spaces => columns.any(is_word),
            Split::Packed | Split::Symbols => {
                let is_row = |word| self.split.values(word).count() >= self.width;
                !self.rows.iter().take(SAMPLE_ROWS).any(|row| row.text.split(' ').any(is_row))
                    || columns.skip(1).any(|col| is_lettered(col - 1) && is_lettered(col))
            }
            Split::Fields(_) => {
                let is_padded = self.rows.iter().any(|row| row.text.contains(' '));
                let is_cut = |label: &&str| label.is_empty() || label.contains(' ');
                self.columns.is_some() || !is_padded || rows.concat().iter().any(is_cut)
            }
        }
    }

    /// Breaks a tie: the labels of a board mostly come in touching groups, so its Ls cover half of it.
    /// Column numbers are not its first row.
    pub fn looks_tiled(&self) -> bool {
        2 * 3 * self.ls(SAMPLE_COLUMNS) >= self.rows.len() * self.width.min(SAMPLE_COLUMNS)
            && (self.width == 2 || !counts(self.labels(4).take(1).flatten()))
    }

    /// Whether it is 2 × 2, and has two squares of a piece beside two marks.
    pub fn has_two_of_a_piece(&self) -> bool {
        let labels = self.corner();
        // Numbers above the four orientations are more likely input.
        let is_piece = |label: &str| {
            let is_twice = labels.iter().filter(|&&other| other == label).count() == 2;
            is_twice && !is_mark(label) && number(label).is_none_or(|number| number < 5)
        };
        let marks: Vec<_> = labels.iter().filter(|label| !is_piece(label)).collect();
        self.width == 2
            && marks.len() == 2
            && marks.iter().all(|mark| is_defect(mark))
            && marks.iter().any(|mark| is_unset(mark))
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
        is_defect(mark) && !mark.contains([')', '）'])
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
    fn words_that_are_cut_into_characters_are_text() {
        let is_text = |text: &str| {
            Block::plain(text.lines().map(Row::whole).collect(), Split::Symbols, 4).could_be_text()
        };
        assert!(is_text("1,2 N\n3,2 S\n1,4 N\n3,4 W"));
        assert!(!is_text("1,22\n3,22\n1,44\n3,44"));
    }

    #[test]
    fn labels_must_touch_both_across_and_down() {
        assert!(block("2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 9").looks_tiled());
        assert!(!block("1 2 3 4\n1 2 3 4\n1 2 3 4\n1 2 3 4").looks_tiled());
    }
}
