//! What is printed on a square.

use std::fmt;

/// What languages print for a square that was never set.
const NO_VALUE: [&str; 7] = ["None", "null", "NULL", "nil", "nan", "NaN", "undefined"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Label {
    Number(i64),
    Word(Box<str>),
}

/// Reads `3`, `03`, `3.` and `3.0` alike.
#[inline]
pub(super) fn number(value: &str) -> Option<i64> {
    // The short cut for nearly every value. Up to 18 digits always fit.
    let digit = |number, c: u8| c.is_ascii_digit().then(|| 10 * number + i64::from(c - b'0'));
    let plain = (1..=18).contains(&value.len()).then(|| value.bytes().try_fold(0, digit));
    plain.flatten().or_else(|| signed_or_float(value))
}

fn signed_or_float(value: &str) -> Option<i64> {
    let (whole, fraction) = value.split_once('.').unwrap_or((value, ""));
    fraction.bytes().all(|digit| digit == b'0').then(|| whole.parse().ok())?
}

impl Label {
    /// Whether programs use this kind of label for "no piece here": `0`, `-1`, `.`, `*`, `None`.
    pub fn is_mark(&self) -> bool {
        match self {
            Self::Number(number) => *number <= 0,
            Self::Word(word) => {
                word.bytes().all(|c| c.is_ascii_punctuation()) || NO_VALUE.contains(&&**word)
            }
        }
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Word(word) => f.write_str(&tromino_core::text::excerpt(word)),
        }
    }
}
