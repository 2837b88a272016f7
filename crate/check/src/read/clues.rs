//! What tells a row from the text around it.
//!
//! One fact does most of the work. A piece has two squares side by side, so each label of a row is
//! doubled, as `2` is in `2 2 1 3`, in that row or in one next to it. The words of a sentence are not.

use tromino_core::text;

use super::split::{Split, is_one_glyph};
use crate::label::number;

/// How many values from the start of a line are enough to tell what it is.
pub(super) const SAMPLE: usize = 32;

/// The most values that a prompt or a remark adds to a row.
pub(super) const MAX_GLUED: usize = 80;

/// `7`, `-858993460`, `3.0` and `6.9e-310`, but not a date.
pub(super) fn is_numeric(value: &str) -> bool {
    let digits = |part: &str| {
        let part = part.strip_prefix(['-', '+']).unwrap_or(part);
        part.starts_with(|c: char| c.is_ascii_digit())
            && part.bytes().all(|c| c.is_ascii_digit() || c == b'.')
    };
    value.splitn(2, ['e', 'E']).all(digits)
}

/// A letter of any script, even one in an encoding that cannot be shown.
pub(super) fn is_letter(c: char) -> bool {
    c.is_alphabetic() || text::is_undecoded(c)
}

/// The values that stand beside their like: `2` and `5` in `2 2 1 5 5`.
pub(super) fn doubled<'a>(values: &[&'a str]) -> impl Iterator<Item = &'a str> {
    values.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0])
}

/// In how many columns two rows have the same value. Each piece gives one such pair.
pub(super) fn stacked(above: &[&str], below: &[&str]) -> usize {
    above.iter().zip(below).filter(|(a, b)| a == b).count()
}

/// Of a 2 × 2 board's values, the one that differs from the other three.
pub(super) fn odd_one_out<'a>(values: &[&'a str]) -> Option<&'a str> {
    let count = |value: &str| values.iter().filter(|&&other| other == value).count();
    let is_whole = values.len() == 4 && values.iter().any(|value| count(value) == 3);
    values.iter().copied().find(|value| is_whole && count(value) == 1)
}

/// Whether a value is more likely a piece's label than the defect's: `2` or `NW`, but not `0`, `-1`,
/// `X`, `*`, or the `7` of the `shapes` format.
pub(super) fn names_a_piece(value: &str) -> bool {
    match number(value) {
        Some(number) => number > 0 && number != 7,
        None => {
            (1..=2).contains(&value.len())
                && value.bytes().all(|c| c.is_ascii_alphabetic() && !b"xX".contains(&c))
        }
    }
}

/// The place that a header gives a row or a column: 2 for `2`, `2:`, `V2` and `C`.
pub(super) fn ordinal(value: &str) -> Option<i64> {
    match value.trim_end_matches([':', '.']).as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            Some((letter.to_ascii_lowercase() - b'a').into())
        }
        _ => value.trim_matches(|c: char| !c.is_ascii_digit() && c != '-').parse().ok(),
    }
}

/// Whether the values number some columns: `0 1 2 3`, `[,1] [,2]`, `A B C D`.
pub(super) fn counts_up(values: &[&str]) -> bool {
    let first =
        values.first().and_then(|value| ordinal(value)).filter(|first| matches!(first, 0 | 1));
    // Where there is room for one digit only, 9 is followed by 0.
    let is =
        |value, place| ordinal(value).is_some_and(|found| found == place || found == place % 10);
    values.len() > 1
        && first.is_some_and(|first| (first..).zip(values).all(|(place, value)| is(value, place)))
}

/// Whether a text has four numbers running, two of them alike, as in `4 4 5 5 Case 2`, or
/// doubles its words as in `NW NW NE NE`.
pub(super) fn hides_a_row(text: &str) -> bool {
    let values: Vec<_> = Split::Words.values(text).take(MAX_GLUED).collect();
    let mut numbers = values.split(|value| !is_numeric(value));
    numbers.any(|run| run.len() >= 4 && doubled(run).next().is_some())
        || doubled(&values).any(|value| value.contains(is_letter))
}

/// Whether a text that shares a line with a row is a prompt or a remark, and not more of the row.
pub(super) fn is_prose(text: &str, row: &[&str], split: Split) -> bool {
    let is_word = |word: &str| {
        let letters: Vec<_> = word.chars().filter(char::is_ascii_alphabetic).take(SAMPLE).collect();
        // Packed labels come in pairs, as in `aabb`, so it takes more to make a word of them.
        let changes = letters.windows(2).filter(|pair| pair[0] != pair[1]).count();
        let spelled = if split.is_packed() { 3 * changes >= 2 * letters.len() } else { true };
        (changes > 0 && spelled)
            || word.contains(|c: char| !c.is_ascii() && is_letter(c))
            || word.ends_with([':', '：', '=', '?', '>'])
    };
    let mut words = Split::Words.values(text).take(MAX_GLUED);
    words.any(|word| is_word(word) && !row.contains(&word)) && !hides_a_row(text)
}

/// A board's first or last value, without a word that is glued to it: the `3` of `请输入3`.
pub(super) fn unglued<'a>(value: &'a str, neighbours: [&'a str; 2], text_first: bool) -> &'a str {
    if neighbours.contains(&value) {
        return value;
    }
    let is_rest_text = |label: &&str| {
        let rest = if text_first { value.strip_suffix(label) } else { value.strip_prefix(label) };
        let edge = rest
            .and_then(|rest| if text_first { rest.chars().last() } else { rest.chars().next() });
        !label.is_empty()
            && edge.is_some_and(|c| !c.is_ascii_digit() && c != '-')
            && rest.is_some_and(|rest| !is_one_glyph(rest) && rest.contains(is_letter))
    };
    neighbours.into_iter().chain(["0", "-1"]).find(is_rest_text).unwrap_or(value)
}

/// The last or the first `count` values of a line, if the rest of it is prose.
pub(super) fn beside_prose(
    line: &str,
    split: Split,
    count: usize,
    text_first: bool,
) -> Option<Vec<&str>> {
    let mut values: Vec<_> = split.values(line).take(count + MAX_GLUED + 1).collect();
    let spare = values.len().checked_sub(count).filter(|&spare| spare <= MAX_GLUED)?;
    values.drain(if text_first { 0..spare } else { count..count + spare });
    let at = |value| super::split::offset(line, value);
    let text = if text_first {
        &line[..at(values[0])]
    } else {
        &line[at(values[count - 1]) + values[count - 1].len()..]
    };
    (spare == 0 || is_prose(text, &values, split)).then_some(values)
}
