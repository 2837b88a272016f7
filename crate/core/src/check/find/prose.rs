//! Telling rows from the text around them.
//!
//! One fact does most of the work: a square of a piece has a neighbour with the same label, and a
//! word of a sentence does not.

use crate::check::label::number;

/// The most words, or characters, that share a line with a row.
const MAX_TEXT: usize = 40;

/// Rows of values, not necessarily of one length.
pub(super) type Rows<'a> = [Vec<&'a str>];

fn has_twin(rows: &Rows, row: usize, col: usize) -> bool {
    let around =
        [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)];
    around.iter().any(|&(r, c)| rows.get(r).and_then(|other| other.get(c)) == Some(&rows[row][col]))
}

/// The share of the values that pass a test.
fn share(rows: &Rows, test: impl Fn(usize, usize) -> bool) -> f64 {
    let positions =
        || rows.iter().enumerate().flat_map(|(r, row)| (0..row.len()).map(move |c| (r, c)));
    positions().filter(|&(row, col)| test(row, col)).count() as f64 / positions().count() as f64
}

/// Whether the values mostly come in groups, as pieces do.
pub(super) fn holds_together(rows: &Rows) -> bool {
    share(rows, |row, col| has_twin(rows, row, col)) >= 0.6
}

/// Whether the values could be a board's, even a very wrong one.
pub(super) fn resembles_board(rows: &Rows) -> bool {
    share(rows, |row, col| has_twin(rows, row, col) || number(rows[row][col]).is_some()) >= 0.6
}

/// Whether the middle one of three lines is a heading, such as `Case 2:`.
pub(super) fn is_heading(rows: &Rows) -> bool {
    let line = &rows[1];
    // A short row's twins may be out of line, after a prompt.
    let nearby = |value| line.len() <= 16 && (rows[0].contains(value) || rows[2].contains(value));
    let lone = |&col: &usize| {
        number(line[col]).is_none() && !has_twin(rows, 1, col) && !nearby(&line[col])
    };
    let lone: Vec<_> = (0..line.len()).filter(lone).map(|col| line[col]).collect();
    // In a row of two, half the values may well be the defect.
    2 * lone.len() >= line.len() && (line.len() > 2 || lone.iter().any(|value| is_text(value)))
}

/// Whether it is a heading even though a word may mark the defect: nothing in it fits the rows.
pub(super) fn is_certain_heading(rows: &Rows) -> bool {
    is_heading(rows) && !(0..rows[1].len()).any(|col| has_twin(rows, 1, col))
}

fn is_text(value: &str) -> bool {
    number(value).is_none() && (value.len() > 1 || ":=?>".contains(value))
}

/// The last or first `count` values of a line, if the rest is text and not more of the same row.
pub(super) fn without_text(
    mut values: Vec<&str>,
    count: usize,
    text_first: bool,
) -> Option<Vec<&str>> {
    let spare = values.len().checked_sub(count).filter(|&spare| spare <= MAX_TEXT)?;
    let text: Vec<_> =
        values.drain(if text_first { 0..spare } else { count..count + spare }).collect();
    let word = text.iter().any(|value| is_text(value) && !values.contains(value));
    (text.is_empty() || word).then_some(values)
}

/// A board's first value, without a prompt that is glued to it.
pub(super) fn unglued<'a>(first: &'a str, neighbours: [&'a str; 2]) -> &'a str {
    let after_prompt = |label: &&str| {
        first.strip_suffix(label).is_some_and(|prompt| {
            !prompt.is_empty()
                && is_text(prompt)
                && !prompt.ends_with(|c: char| c.is_ascii_digit() || c == '-')
        })
    };
    if neighbours.contains(&first) {
        return first;
    }
    neighbours.into_iter().chain(["0", "-1"]).find(after_prompt).unwrap_or(first)
}
