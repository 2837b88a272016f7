//! What is printed on a square.

use std::fmt;

/// What languages print for a square that was never set.
const NO_VALUE: [&str; 7] = ["None", "null", "NULL", "nil", "nan", "NaN", "undefined"];

/// What stands in a text for bytes that were not in its encoding.
pub const UNDECODED: char = char::REPLACEMENT_CHARACTER;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Label {
    Number(i64),
    Word(Box<str>),
}

/// Reads `3`, `03`, `3.` and `3.0` alike.
#[inline]
pub fn number(value: &str) -> Option<i64> {
    // The short cut for nearly every value. Up to 18 digits always fit.
    let digit = |number, c: u8| c.is_ascii_digit().then(|| 10 * number + i64::from(c - b'0'));
    let plain = (1..=18).contains(&value.len()).then(|| value.bytes().try_fold(0, digit));
    plain.flatten().or_else(|| signed_or_float(value))
}

fn signed_or_float(value: &str) -> Option<i64> {
    value.bytes().next().filter(|c| matches!(c, b'0'..=b'9' | b'-' | b'+'))?;
    let (whole, fraction) = value.split_once('.').unwrap_or((value, ""));
    fraction.bytes().all(|digit| digit == b'0').then(|| whole.parse().ok())?
}

/// Whether programs print this for "no piece here": `0`, `-1`, `.`, `*`, `None`.
pub fn is_mark(value: &str) -> bool {
    let is_sign = || value.bytes().all(|c| c.is_ascii_punctuation());
    number(value).map_or_else(|| is_sign() || NO_VALUE.contains(&value), |number| number <= 0)
}

/// Whether a square that no piece covers could be shown so: a mark, `X`, `o` or `⬜`, but not `3` or `c`.
pub fn is_blank(value: &str) -> bool {
    is_mark(value)
        || !value.contains(char::is_alphanumeric)
        || ["o", "O", "x", "X", "空"].contains(&value)
}

/// Whether values number rows or columns: `0 1 2`, `8: 7: 6:` or `a b c`.
pub fn counts<'a>(values: impl Iterator<Item = &'a str>) -> bool {
    let mut places = values.map(|value| match value.trim_end_matches(':').as_bytes() {
        &[letter] if letter.is_ascii_alphabetic() => Some(i64::from(letter % 32)),
        _ => value.split(|c: char| !c.is_ascii_digit()).find_map(number),
    });
    let (Some(Some(first)), Some(Some(second))) = (places.next(), places.next()) else {
        return false;
    };
    let step = second - first;
    let starts = (step == 1 && first <= 1) || (step == -1 && first > 2);
    starts && places.zip(2..).all(|(place, at)| place == Some(first + at * step))
}

/// Whether the values of a line number the columns, perhaps in a frame or after a corner.
pub fn is_header<'a>(values: impl Iterator<Item = &'a str>) -> bool {
    let names = values.take(32).filter(|value| !is_blank(value) || number(value).is_some());
    let names: Vec<_> = names.take(8).collect();
    (0..2).any(|corner| names.len() > corner + 3 && counts(names[corner..].iter().copied()))
}

/// Whether a defect could be shown so. It is 7 in the `shapes` format, and MS is a missing square.
pub fn is_defect(value: &str) -> bool {
    is_blank(value) || value == "7" || value == "MS"
}

/// Whether a value is such as `┌` or an emoji.
pub fn is_symbol(value: &str) -> bool {
    !value.is_ascii() && !value.contains(char::is_alphabetic)
}

/// Whether a square that was never filled could show this.
pub fn is_unset(value: &str) -> bool {
    ["0", ".", "_", "-", " ", ""].iter().chain(&NO_VALUE).any(|unset| *unset == value)
}

impl Label {
    pub fn is_mark(&self) -> bool {
        match self {
            Self::Number(number) => *number <= 0,
            Self::Word(word) => is_mark(word),
        }
    }

    /// Whether a square that was never filled could have it.
    pub fn could_be_unset(&self) -> bool {
        match self {
            Self::Number(number) => *number == 0,
            Self::Word(word) => &**word != "0" && is_unset(word),
        }
    }

    /// Whether two labels could belong to one series, as `3` and `99` or `G` and `X` could.
    pub fn is_like(&self, other: &Self) -> bool {
        let kind = |word: &str| {
            [char::is_uppercase, char::is_lowercase].map(|case| word.starts_with(case))
        };
        match (self, other) {
            (Self::Number(a), Self::Number(b)) => (*a < 0) == (*b < 0),
            (Self::Word(a), Self::Word(b)) => kind(a) == kind(b),
            _ => false,
        }
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Word(word) => f.write_str(&tromino_core::shown::excerpt(word)),
        }
    }
}
