//! Which lines belong together as the rows of a table.

use std::ops::Range;

use super::{
    clues,
    sheet::{Kind, Sheet},
    split::{Split, offset},
};
use crate::MAX_CHECK_K;

/// The most values beside a row that are not part of it, as in `// Row 0 * 2 0 3 3 *`.
pub(super) const MAX_MARGINS: usize = 5;
const MAX_WIDTH: usize = (1 << MAX_CHECK_K) + MAX_MARGINS;

/// The side of the largest board that fits in rows of this many values.
pub(super) fn largest_side(width: usize) -> usize {
    1 << width.ilog2()
}

/// The rows from `start` on that have as many values as each other, and how many that is.
pub(super) fn run(sheet: &Sheet, start: usize, split: Split) -> Option<(Range<usize>, usize)> {
    let is_row = |index| sheet.is_row(index, split) && !is_caption(sheet, index, split);
    if !is_row(start) || is_column_header(sheet, start, split) {
        return None;
    }
    let first = sheet.width(start, split);
    let has_blank = |index, other| blank_square(sheet, index, other, split).is_some();
    let width = first + usize::from(has_blank(start, start + 1) && is_row(start + 1));
    if !(2..=MAX_WIDTH).contains(&width) {
        return None;
    }
    let continues = |&index: &usize| {
        let between_boards = (index - start).is_multiple_of(largest_side(width));
        is_row(index)
            && (split.takes_any_label() || is_dressed_alike(sheet, index))
            && !((between_boards || width == 2) && is_column_header(sheet, index, split))
            && match sheet.width(index, split) {
                values if values + 1 == width => {
                    has_blank(index, index - 1) || has_blank(index, index + 1)
                }
                values => values == width,
            }
    };
    let rows = 1 + (start + 1..sheet.len()).take_while(continues).count();
    Some((start..start + rows, width))
}

/// Whether a line can go on with the board above it. `Row 1:` can follow `Row 0:`, and any other
/// prompt starts a new board. So does `| 1 | 0 |` below the plain `1 2`.
fn is_dressed_alike(sheet: &Sheet, index: usize) -> bool {
    let words = |index| sheet.prompt(index).chars().filter(|&c| clues::is_letter(c));
    let is_lettered = |index| words(index).count() == 1;
    let is_boxed = |index| sheet.body(index).trim_start().starts_with(['|', '│', '║', '[']);
    let changes_dress = |plain, boxed| sheet.kind(plain) == Kind::Numbers && is_boxed(boxed);
    !changes_dress(index - 1, index)
        && !changes_dress(index, index - 1)
        && (sheet.prompt(index).is_empty()
            || words(index).eq(words(index - 1))
            || (is_lettered(index) && is_lettered(index - 1)))
}

/// `0 1 2 3`, with or without something in the corner. No first row counts up like that, except
/// on a 2 × 2 board, where only the row numbers below can show that `0 1` is a header.
pub(super) fn is_column_header(sheet: &Sheet, index: usize, split: Split) -> bool {
    let mut values = sheet.sample(index, split);
    values.retain(|value| value.contains(char::is_alphanumeric));
    let above_row_numbers = || {
        let rows = [1, 2].map(|down| sheet.sample(index + down, split));
        let firsts: Vec<_> = rows.iter().filter_map(|row| row.first().copied()).collect();
        rows.iter().any(|row| row.len() == 3) && clues::counts_up(&firsts)
    };
    match values.len() {
        0 | 1 => false,
        2 => clues::counts_up(&values) && above_row_numbers(),
        3 => clues::counts_up(&values[1..]) && !clues::is_numeric(values[0]) && above_row_numbers(),
        4 => clues::counts_up(&values),
        _ => clues::counts_up(&values) || clues::counts_up(&values[1..]),
    }
}

/// `Step 1` has the form of the row `null 1`. It is a caption if a 2 × 2 board next to it is whole
/// without it, and marks its defect in another way.
fn is_caption(sheet: &Sheet, index: usize, split: Split) -> bool {
    let mut values = split.values(sheet.text(index, split));
    let (Some(a), Some(b), None) = (values.next(), values.next(), values.next()) else {
        return false;
    };
    let is_word = |value: &&str| value.chars().filter(|&c| clues::is_letter(c)).count() > 1;
    let Some(word) = [a, b].into_iter().find(is_word).filter(|_| a != b) else { return false };
    let board =
        |first: usize| [first, first.wrapping_add(1)].map(|row| sheet.sample(row, split)).concat();
    let is_whole = |first| clues::odd_one_out(&board(first)).is_some();
    let is_whole_without = |first| is_whole(first) && !board(first).contains(&word);
    is_whole_without(index + 1)
        || is_whole_without(index.wrapping_sub(2))
        || !(sheet.labels_near(index, split).iter().any(|label| [a, b].contains(label)))
}

/// The column of a defect that is printed as a blank, as in `2   3 3` and `2,,3,3`. The row must be
/// one value short of the row `other`, and have more room than it in that place.
pub(super) fn blank_square(
    sheet: &Sheet,
    index: usize,
    other: usize,
    split: Split,
) -> Option<usize> {
    let width = sheet.width(index, split);
    if width > MAX_WIDTH
        || sheet.width(other, split) != width + 1
        || matches!(split, Split::Columns(_))
    {
        return None;
    }
    let spaces = |index| {
        let line = sheet.text(index, split);
        let mut end = 0;
        let mut spaces = Vec::new();
        for value in split.values(line).chain([&line[line.len()..]]) {
            spaces.push(line[end..offset(line, value)].chars().count());
            end = offset(line, value) + value.len();
        }
        spaces
    };
    let (own, mut usual) = (spaces(index), spaces(other));
    usual.remove(width);
    let extra = |&col: &usize| own[col].saturating_sub(usual[col]);
    (0..=width).max_by_key(extra).filter(|col| extra(col) > 0)
}

/// A run is cut at its blank lines and rules, so that a short board never borrows rows from the
/// next. It stays whole if those lie inside boards: between all the rows, or between the quadrants.
pub(super) fn parts(
    sheet: &Sheet,
    run: Range<usize>,
    side: usize,
) -> impl Iterator<Item = Range<usize>> {
    let has_break = |row: usize| sheet.after_break(run.start + row);
    let (between, within) =
        ((side..run.len()).step_by(side), (1..run.len()).filter(|row| row % side > 0));
    // A line of input may stand right above a board whose rows are spaced out.
    let is_spaced =
        (1 + usize::from(run.len() > 4 || !sheet.prompt(run.start).is_empty() && run.len() > 2)
            ..run.len())
            .all(has_break);
    let is_regular = || {
        between.clone().all(has_break)
            || (1..side).any(has_break)
                && within.clone().all(|row| has_break(row) == has_break(row % side))
    };
    let stays_whole = is_spaced || (run.len().is_multiple_of(side) && is_regular());
    let mut start = run.start;
    let ends = (run.start + 1..=run.end)
        .filter(move |&end| end == run.end || (!stays_whole && sheet.after_break(end)));
    ends.map(move |end| std::mem::replace(&mut start, end)..end)
}
